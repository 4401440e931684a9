//! How each rule is put in words. A word stands for its plural and its other endings too.

use super::statement::Topic;
use crate::board::ClueKind::*;

pub struct Phrasing {
    pub topic: Topic,
    /// Any of these says it alone.
    pub names: &'static str,
    /// Otherwise it needs a word of each of these.
    pub needs: &'static [&'static str],
    /// The other words that it may have.
    pub others: &'static str,
    /// The numbers that it may have, where 0 stands for the highest digit.
    pub numbers: &'static [u32],
    pub has_value: bool,
    pub negation: Negation,
    /// Whether a clause with only its other words explains it, and adds no rule.
    pub has_glosses: bool,
}

/// What "not" does in a clause on the topic.
#[derive(PartialEq)]
pub enum Negation {
    /// It has none, though it may say that digits can repeat.
    Never,
    /// It may forbid repeats.
    OfRepeats,
    /// The rule is that digits are not the same, or are different.
    OfSameness,
    /// The rule is that something is not so.
    Once,
    Any,
}

const fn on(
    topic: Topic,
    names: &'static str,
    needs: &'static [&'static str],
    others: &'static str,
) -> Phrasing {
    Phrasing {
        topic,
        names,
        needs,
        others,
        numbers: &[],
        has_value: false,
        negation: Negation::Never,
        has_glosses: false,
    }
}

/// Words that any of them may have.
pub const COMMON: &str = "a an the this that these those each every all any it its they their them
    themselves there of in on at to by from for with within inside into along and or is are be been
    being must will should shall do does have has having contain hold which where whenever wherever when
    whose if as so then digit number value cell clue normal standard classic regular usual default
    typical sudoku rule ruleset apply applies constraint grid place placed put written shown given give
    indicate mark show denote draw drawn here puzzle may can could also additionally line thin thick
    thinner thicker bold wide light dark lighter darker colour color coloured colored s such always
    need call known usually follow ie etc you use respective corresponding provided located
    numerical numerically single individual particular integer present label specified note type";

const SUMS: &str = "sum total add";
const TOUCHING: &str =
    "adjacent neighbour neighbor neighbouring neighboring orthogonal orthogonally
    touch connected edge horizontally vertically";

pub const PHRASINGS: &[Phrasing] = &[
    Phrasing {
        has_value: true,
        negation: Negation::OfRepeats,
        ..on(Topic::Clue(Cage), "cage killer", &[], "sum total add up small little top upper left corner
            topleft hand dashed dotted outline outlined border printed equal exactly region area
            distinct unique different once displayed where they")
    },
    Phrasing {
        numbers: &[1, 0],
        negation: Negation::OfRepeats,
        ..on(Topic::Clue(ExtraRegion), "windoku hyper", &["extra window shade shaded grey gray highlighted
            blue green red yellow orange purple pink coloured colored", "repeat once 1 distinct unique"],
            "region area group set box zone exactly appear among through complete full 3x3 square")
    },
    on(Topic::Clue(Odd), "odd", &[], "circle circled shade shaded filled opaque solid square spot disc only"),
    on(Topic::Clue(Even), "even", &[], "square shade shaded filled opaque solid circle box only"),
    on(Topic::Clue(Max), "fortress max maximum", &["greater larger higher bigger", TOUCHING], "shade shaded
        unshaded white than then non outside arrow chevron sign point facing outward outwards out around
        square directly share compared other wall"),
    on(Topic::Clue(Min), "min minimum", &["less smaller lower", TOUCHING], "shade shaded unshaded white than
        then arrow chevron sign point facing inward inwards around square directly share compared other"),
    on(Topic::Clue(Thermo), "thermo thermometer", &["increase increasing ascend rise", "bulb"], "strictly
        start begin beginning end tip round rounded circle circular shape move moving away read reading
        towards toward up ascending order other stem get larger go"),
    Phrasing {
        numbers: &[2, 3],
        has_glosses: true,
        ..on(Topic::Clue(Arrow), "arrow", &[], "sum total add up circle circled attached connected
            connecting pill oval bulb base equal associated adjoining emerge originate body shaft path
            read left right top bottom multi point out constitute downwards start their tail lie")
    },
    Phrasing {
        has_value: true,
        ..on(Topic::Clue(Whisper), "whisper", &["differ difference apart gap", "least more minimum greater higher"],
            "german dutch adjacent neighbour neighbor neighbouring neighboring consecutive successive
            sequential next connected joined pair between absolute stripe directly other than equal black white")
    },
    Phrasing {
        negation: Negation::OfRepeats,
        has_glosses: true,
        ..on(Topic::Clue(Renban), "renban", &["consecutive", "set sequence anyorder run repeat string group series pair"],
            "form appear arranged make up distinct unique different consist comprise come black white stripe")
    },
    Phrasing {
        has_glosses: true,
        ..on(Topic::Clue(Palindrome), "palindrome palindromic", &["read", "same identically"], "form both either
            direction end forward forwards backward backwards sequence way reverse black white")
    },
    on(Topic::Clue(RegionSum), "regionsum sumline segment", &["sum total add", "same equal", "box region section"],
            "3x3 2x3 3x2 2x2 2x4 4x2 border boundary boundaries divide break split cut separate separately
            pass through visit enter exit reenter re time n up small part piece cross travel new
            different vary between several multiple create black white equally identical"),
    on(Topic::Clue(Between), "betweenline", &["between inbetween", "circle circled end endpoint bulb"],
            "strictly attached connected connect connecting lie fall either both filled empty non black white
            join joining range"),
    Phrasing {
        numbers: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 123, 456, 789],
        has_glosses: true,
        ..on(Topic::Clue(Entropic), "entropic entropy", &["low 123", "high 789"], "medium middle mid set group run
            sequence string trio adjacent consecutive contiguous sequential successive consist include
            alternate between same continuous order exactly 456 rank band cause pattern")
    },
    Phrasing {
        numbers: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 147, 258, 369],
        has_glosses: true,
        ..on(Topic::Clue(Modular), "modular modulo mod remainder residue 147", &["4", "7", "set"], "group run sequence
            string trio adjacent consecutive contiguous sequential successive consist include alternate
            between same continuous order exactly complete different divided 0 258 369")
    },
    Phrasing {
        numbers: &[1, 2],
        has_value: true,
        ..on(Topic::Clue(WhiteDot), "", &["dot white", "consecutive differ difference apart"], "kropki pair separate
            join connect between either side adjacent neighbouring neighboring domino sit small smaller
            circle form mean exactly link edge place orthogonally those")
    },
    Phrasing {
        numbers: &[1, 2],
        has_value: true,
        ..on(Topic::Clue(BlackDot), "", &["dot black", "ratio double twice half"], "kropki pair separate join connect
            between either side adjacent neighbouring neighboring domino sit small smaller circle other
            another mean exactly link edge orthogonally those times")
    },
    on(Topic::Kropki, "kropki", &[], "dot pair white black"),
    Phrasing {
        numbers: &[2, 5, 10],
        ..on(Topic::Clue(X), "xv x xs xes", &[], "v vs sum total add summing up pair separate join connect between
            either side adjacent neighbouring neighboring domino respectively those equal letter link edge orthogonally")
    },
    Phrasing {
        numbers: &[2, 5],
        ..on(Topic::Clue(V), "v vs", &[], "sum total add summing up pair separate join connect between either side
            adjacent neighbouring neighboring domino those equal letter link edge orthogonally")
    },
    Phrasing {
        numbers: &[1, 2],
        ..on(Topic::Clue(GreaterThan), "inequality inequalities", &["sign symbol chevron compared", "point", "smaller lower lesser less"],
            "between towards toward than greaterthan adjacent separate")
    },
    Phrasing {
        numbers: &[2, 3, 4, 5],
        ..on(Topic::Clue(Clone), "clone cloned", &[], "shade shaded area region shape exact exactly other same
            identical relative position appear occur")
    },
    Phrasing {
        numbers: &[1, 2, 4],
        has_glosses: true,
        ..on(Topic::Clue(Quadruple), "quadruple quad", &["circle circled intersection corner", "surround surrounding touch touching around 4 2x2"],
            "white appear once least somewhere immediately large small big meet anyorder twice many times
            listed overlap adjacent square dot found among")
    },
    on(Topic::Clue(LittleKiller), "littlekiller", &["diagonal", SUMS], "outside arrow point pointed up next
        direction equal represent tell small side beside edge"),
    Phrasing {
        numbers: &[1, 0],
        ..on(Topic::Clue(Sandwich), "sandwich", &[SUMS, "between sandwiched", "1"], "outside row column appear
            appearing lie lying strictly represent tell found up equal relevant positioned excluding exclusive")
    },
    Phrasing { has_glosses: true, ..on(Topic::Clue(XSum), "xsum", &[SUMS, "first nearest", "x n"], "outside row column closest direction count
            counting start side edge seen look adjacent next tell represent equal including itself up")
    },
    Phrasing {
        has_glosses: true,
        ..on(Topic::Clue(Skyscraper), "skyscraper building", &[], "outside row column represent height taller higher
            larger smaller shorter lower obscure block hide view ones how many visible seen look across
            direction point tell behind side count them equal vantage tall before")
    },
    Phrasing {
        numbers: &[1, 2],
        negation: Negation::OfSameness,
        ..on(Topic::Clue(AntiKnight), "antiknight", &["knight"], "move chess apart away separate seperated other another
            appear see itself pair connected equal leap")
    },
    Phrasing {
        numbers: &[1, 2],
        negation: Negation::OfSameness,
        ..on(Topic::Clue(AntiKing), "antiking", &["king diagonally"], "move chess apart away separate seperated other
            another appear see itself pair connected equal touch adjacent")
    },
    Phrasing {
        numbers: &[1, 2, 9],
        negation: Negation::OfSameness,
        ..on(Topic::DisjointGroups, "disjoint", &["position", "box region"], "group set relative 3x3 2x3 appear
            occupy occupying share multiple other another through across")
    },
    Phrasing {
        numbers: &[1, 2],
        negation: Negation::Once,
        ..on(Topic::Clue(NonConsecutive), "nonconsecutive", &["consecutive", TOUCHING], "share side next other appear pair")
    },
    Phrasing {
        numbers: &[2, 5, 10],
        negation: Negation::Once,
        ..on(Topic::Clue(XvNegative), "", &["5", "10", TOUCHING], "sum total add up share either pair domino")
    },
    Phrasing {
        numbers: &[1, 2],
        negation: Negation::Once,
        ..on(Topic::Clue(BlackDotNegative), "", &["ratio double", TOUCHING], "share pair other")
    },
    on(Topic::AllGiven, "", &["all every", "given shown marked drawn indicated"], "possible dot white black kropki
        x xs xes v vs xv pair both existing"),
    Phrasing {
    numbers: &[1, 2, 5, 10],
    negation: Negation::Any,
    ..on(Topic::NotAllGiven, "nonegative notall", &[], "possible necessarily dot white black kropki x xs xes v vs xv
        pair both existing symbol partial other adjacent consecutive ratio sum still potential sign circle either appear")
},
];

/// An unknown word beside a rule's own is taken to leave it as it is, but none of these.
pub const WARNINGS: &str = "except unless however instead both either neither multiple prime square double
    doubled doubler halved half average mean median product multiply more less fewer greater smaller
    larger higher lower highest lowest largest smallest decrease slow same different equal odd even hidden
    unknown deduce deduced determine determined lie liar lying wrong false incorrect off consecutive
    consecutively order count sum total differ difference repeat once exactly only some own but parity
    distance centre center middle negative cipher coded letter multiplied least most unique distinct
    increase between ratio cage arrow thermo thermometer dot diagonal row column box loop path fog anti";
