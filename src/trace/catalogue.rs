//! The table of techniques.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::facts::Note::{self, *};
use super::facts::{Cost, Facts, Family};
use super::level::Level;
use crate::text::label;

macro_rules! catalogue {
    ($(
        $variant:ident $id:literal $level:ident $family:ident $effort:literal $cost:ident
        [$($note:expr),*] $(aka $($alias:literal)+)?,
    )*) => {
        /// A named way to make progress. Techniques sort from the easiest to the hardest.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &by_effort([$(Self::$variant),*]);

            pub(crate) const fn facts(self) -> &'static Facts {
                match self {
                    $(Self::$variant => &Facts {
                        id: $id,
                        title: concat!("technique-", $id),
                        level: Level::$level,
                        family: Family::$family,
                        effort: $effort,
                        cost: Cost::$cost,
                        notes: &[$($note),*],
                        aliases: &[$($($alias),+)?],
                    }),*
                }
            }
        }
    };
}

// A new row goes at the end, so that the others keep their discriminants. Its effort places it in
// the order, after any others of that effort.
catalogue! {
    // variant         id                    level   family  effort cost    notes
    FullHouse          "full-house"          Easy    Singles      0 Pattern []
        aka "last digit" "last free cell" "open single",
    HiddenSingle       "hidden-single"       Easy    Singles      1 Pattern []
        aka "cross-hatching" "scanning" "pinned digit",
    NakedSingle        "naked-single"        Easy    Singles      2 Pattern []
        aka "sole candidate" "lone single" "forced digit",
    Pointing           "pointing"            Medium  Locked       3 Pattern [InsideNets]
        aka "pointing pair" "pointing triple" "locked candidates" "box/line"
            "intersection removal",
    Claiming           "claiming"            Medium  Locked       4 Pattern [InsideNets]
        aka "box/line reduction" "locked candidates" "box/line" "intersection removal",
    NakedPair          "naked-pair"          Medium  Subsets      5 Pattern [InsideNets]
        aka "locked pair" "obvious pair" "naked twins" "naked subset",
    HiddenPair         "hidden-pair"         Medium  Subsets      6 Pattern [InsideNets]
        aka "hidden twins" "hidden subset",
    NakedTriple        "naked-triple"        Medium  Subsets      7 Pattern []
        aka "locked triple" "obvious triple" "naked subset",
    HiddenTriple       "hidden-triple"       Medium  Subsets      8 Pattern []
        aka "hidden subset",
    XWing              "x-wing"              Hard    Fish         9 Pattern [InsideNets],
    Swordfish          "swordfish"           Hard    Fish        10 Pattern [],
    Skyscraper         "skyscraper"          Hard    SingleDigit 11 Pattern [],
    TwoStringKite      "two-string-kite"     Hard    SingleDigit 12 Pattern []
        aka "kite" "2-string kite",
    TurbotFish         "turbot-fish"         Hard    SingleDigit 13 Pattern []
        aka "crane",
    EmptyRectangle     "empty-rectangle"     Hard    SingleDigit 14 Pattern []
        aka "hinge" "rectangle elimination",
    XyWing             "xy-wing"             Hard    Wings       15 Pattern []
        aka "y-wing" "bent triple",
    XyzWing            "xyz-wing"            Hard    Wings       16 Pattern [],
    WWing              "w-wing"              Hard    Wings       17 Pattern [],
    UniqueRectangle    "unique-rectangle"    Hard    Uniqueness  18 Pattern []
        aka "ur" "deadly pattern" "deadly rectangle",
    HiddenRectangle    "hidden-rectangle"    Hard    Uniqueness  19 Pattern []
        aka "hidden unique rectangle" "hidden ur",
    AvoidableRectangle "avoidable-rectangle" Hard    Uniqueness  20 Pattern [],
    UniqueLoop         "unique-loop"         Hard    Uniqueness  21 Pattern []
        aka "deadly loop",
    Bug                "bug"                 Hard    Uniqueness  22 Pattern []
        aka "bug+1" "bivalue universal grave",
    NakedQuad          "naked-quad"          Hard    Subsets     23 Pattern []
        aka "naked quadruple" "naked subset",
    HiddenQuad         "hidden-quad"         Hard    Subsets     24 Pattern []
        aka "hidden quadruple" "hidden subset",
    Jellyfish          "jellyfish"           Hard    Fish        25 Pattern [],
    FinnedXWing        "finned-x-wing"       Hard    Fish        26 Pattern []
        aka "sashimi x-wing" "finned fish" "sashimi fish",
    LawOfLeftovers     "law-of-leftovers"    Hard    Jigsaw      27 Pattern [RestsOnCover]
        aka "leftovers" "lol" "innies and outies",
    RemotePair         "remote-pair"         Hard    Coloring    28 Pattern [],
    SimpleColoring     "simple-coloring"     Hard    Coloring    29 Pattern []
        aka "singles chain" "color trap" "color wrap",
    FinnedSwordfish    "finned-swordfish"    Expert  Fish        30 Chain   []
        aka "sashimi swordfish" "finned fish" "sashimi fish",
    FinnedJellyfish    "finned-jellyfish"    Expert  Fish        31 Chain   []
        aka "sashimi jellyfish" "finned fish" "sashimi fish",
    MultiColoring      "multi-coloring"      Expert  Coloring    32 Chain   []
        aka "multi-colors" "color wing",
    Medusa             "3d-medusa"           Expert  Coloring    33 Chain   []
        aka "medusa" "advanced coloring",
    XChain             "x-chain"             Expert  Chains      34 Chain   []
        aka "x-cycle" "fishy cycle",
    XyChain            "xy-chain"            Expert  Chains      35 Chain   []
        aka "y-chain" "bivalue chain",
    Aic                "aic"                 Expert  Chains      36 Chain   [Workhorse(2)]
        aka "alternating inference chain" "nice loop" "continuous loop" "discontinuous loop",
    GroupedAic         "grouped-aic"         Expert  Chains      37 Chain   [Workhorse(3)]
        aka "grouped nice loop" "grouped x-cycle" "grouped chain",
    WxyzWing           "wxyz-wing"           Expert  Als         38 Chain   [WithinEarlier]
        aka "bent quad",
    SueDeCoq           "sue-de-coq"          Expert  Als         39 Chain   [WithinEarlier]
        aka "two-sector disjoint subsets",
    AlsXz              "als-xz"              Expert  Als         40 Chain   [WithinEarlier]
        aka "als xz rule",
    AlsXyWing          "als-xy-wing"         Expert  Als         41 Chain   [WithinEarlier],
    AlsChain           "als-chain"           Expert  Als         42 Chain   [LastResort, WithinEarlier]
        aka "als xy-chain",
    DeathBlossom       "death-blossom"       Expert  Als         43 Chain   [LastResort],
    AlignedExclusion   "aligned-exclusion"   Expert  Als         44 Chain   [LastResort, WithinEarlier]
        aka "aligned pair exclusion" "aligned triple exclusion" "ape" "subset exclusion",
    FrankenFish        "franken-fish"        Expert  Fish        45 Chain   [LastResort],
    MutantFish         "mutant-fish"         Expert  Fish        46 Chain   [LastResort],
    Nishio             "nishio"              Extreme Forcing     47 Chain   [],
    ForcingChain       "forcing-chain"       Extreme Forcing     48 Chain   [RestsOnLinks]
        aka "cell forcing chain" "unit forcing chain" "region forcing chain" "kraken",
    ForcingNet         "forcing-net"         Extreme Forcing     49 Chain   [Workhorse(1)]
        aka "dynamic forcing chain" "dynamic chain",
    NestedForcingNet   "nested-forcing-net"  Extreme Forcing     50 Nested  [LastResort, OnRequest]
        aka "nested chain" "nested forcing chain",
    CageCombinations "cage-combinations" Easy Cages 2 Pattern [NeedsClues] aka "killer combinations" "cage sum",
    Thermometer "thermometer" Easy Lines 2 Pattern [NeedsClues] aka "thermo",
    KropkiDot "kropki-dot" Easy Pairs 2 Pattern [NeedsClues] aka "kropki" "white dot" "black dot",
    XvPair "xv-pair" Easy Pairs 2 Pattern [NeedsClues] aka "xv",
    EqualCells "equal-cells" Easy Lines 2 Pattern [NeedsClues] aka "palindrome" "clone",
    NegativeConstraint "negative-constraint" Easy Pairs 2 Pattern [NeedsClues] aka "non-consecutive",
    Whisper "whisper" Easy Lines 2 Pattern [NeedsClues] aka "german whisper" "dutch whisper" "polarity",
    Renban "renban" Easy Lines 2 Pattern [NeedsClues],
    ArrowSum "arrow-sum" Easy Lines 2 Pattern [NeedsClues] aka "arrow",
    EqualSums "equal-sums" Easy Lines 2 Pattern [NeedsClues] aka "region sum",
    SumBounds "sum-bounds" Easy Cages 2 Pattern [NeedsClues] aka "min-max" "little killer",
    ClueCandidates "clue-candidates" Easy Clues 2 Pattern [NeedsClues] aka "sandwich" "x-sum" "quadruple" "between line",
    RuleOf45 "rule-of-45" Easy Cages 2 Pattern [NeedsClues] aka "45 rule" "innie" "outie",
    RequiredDigit "required-digit" Medium Cages 4 Pattern [NeedsClues] aka "cage pointing" "must contain",
    CommonPeer "common-peer" Medium Clues 4 Pattern [NeedsClues] aka "anti-knight" "anti-king" "common peer elimination",
    LockedInClue "locked-in-clue" Medium Cages 6 Pattern [NeedsClues] aka "cage claiming" "hidden cage digit",
    PairRun "pair-run" Medium Pairs 6 Pattern [NeedsClues] aka "dot run",
    InniesOuties "innies-outies" Medium Cages 8 Pattern [NeedsClues] aka "hidden cage" "innie-outie difference",
    CombinationConflict "combination-conflict" Hard Cages 9 Pattern [NeedsClues] aka "killer pair" "blocked combination",
    ClueOverlap "clue-overlap" Hard Clues 14 Pattern [NeedsClues] aka "two clues",
    LongInniesOuties "long-innies-outies" Hard Cages 14 Pattern [NeedsClues],
    ClueChain "clue-chain" Expert Chains 33 Chain [NeedsClues] aka "variant chain",
}

impl Technique {
    /// The name used in flags and in JSON.
    pub fn id(self) -> &'static str {
        self.facts().id
    }

    /// The name as a heading.
    pub fn name(self) -> &'static str {
        label(self.facts().title)
    }

    /// Other names for the technique, or for a group that it belongs to.
    pub fn aliases(self) -> &'static [&'static str] {
        self.facts().aliases
    }

    /// The group of related techniques.
    pub fn belongs_to(self) -> Family {
        self.facts().family
    }

    /// The id of the group of related techniques.
    pub fn family(self) -> &'static str {
        self.belongs_to().id()
    }

    /// How hard it is.
    pub fn level(self) -> Level {
        self.facts().level
    }

    /// Whether it places a digit. Every other technique only removes candidates.
    pub fn is_single(self) -> bool {
        self.belongs_to() == Family::Singles
    }

    /// Whether it holds only in a puzzle that is proved to have no second solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.belongs_to() == Family::Uniqueness
    }

    /// Whether it applies only to a variant, with [clues](crate::board::Clue).
    pub fn needs_clues(self) -> bool {
        self.has(NeedsClues)
    }

    /// Whether it can apply in a grid with plain boxes and no clues.
    pub fn is_classic(self) -> bool {
        !self.needs_clues() && self.belongs_to() != Family::Jigsaw
    }

    pub(crate) fn has(self, note: Note) -> bool {
        self.facts().notes.contains(&note)
    }
}

/// A stable insertion sort, since the standard ones cannot make a constant.
const fn by_effort<const N: usize>(mut all: [Technique; N]) -> [Technique; N] {
    let mut sorted = 1;
    while sorted < N {
        let mut at = sorted;
        while at > 0 && all[at - 1].facts().effort > all[at].facts().effort {
            all.swap(at - 1, at);
            at -= 1;
        }
        sorted += 1;
    }
    all
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |technique: &Self| (technique.facts().effort, *technique as usize);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
