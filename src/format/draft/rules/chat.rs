//! Clauses that are no rule at all: links, credits, greetings and messages on solving.

use super::ordinary::{BOXES, LINES};
use super::words::{LINK, PAUSE, RULE_WORDS, Vocabulary};
use crate::board::Cell;

/// None of these speaks of digits or of where they go.
static CHAT: Vocabulary = Vocabulary::new(
    "a about advanced again all am an and anniversary another any anyone appreciated approachable
    are as at available be beginner beginners being best birthday bit blog both but by can
    challenge challenging channel check cheers christmas comment comments completed completing
    congrats congratulations copyright correct daily day days dear did difficult difficulty discord
    do done easier easy enjoy enjoyed enjoying estimated ever everybody everyone exactly excellent
    expert fairly feedback feel fiendish find finished first folks follow for found free friends
    from fun gentle get give go good got great had happy hard harder has have hello help here hey hi
    holidays hope how i if in instagram is it its job just know leave let level like liked link
    links ll logic logical logically love luck m made many me medium merry minute minutes more
    morning much my new next nice note of on one online original originally our out page patreon
    play playing please published puzzle puzzles quite rate rated rating really relax reserved
    right rights s see series share site so solution solutions solvable solve solved solver solvers
    solving some soon source star stars stuck subscribe sudoku sudokus support take techniques
    testers testing thank thanks that the there think this time to today tomorrow too tough tricky
    try twitter unique us ve very video videos visit walkthrough warm was watch we website week
    weekend welcome well what will wishes with wonderful year yet you your youtube
    ages alone also answer answers app aimed attempt attempts before beware book break brilliant cake
    called careful checker checking classic click coffee contest could couple cracked cracking
    cryptic debut deduction deductions does doing earlier email enabled
    especially evening event fan fans favorite favourite few fish friend further gas genuinely
    glad going hand happily hardest helpful hint hints hour hours human humanly idea
    intended intermediate introduction jellyfish keep known learn learning little long look
    lot lots lovely maybe medal might monday tuesday wednesday thursday friday saturday sunday
    month need needed needs news newsletter now old or over pack paper part patience patient
    pencil people perfect perhaps pleasant posted practice prepared pretty print printable probably
    quick re reddit relaxing remember require required requires say send setting should show simple
    slightly something sorry start stream strategies strategy suitable sure swordfish tea
    technique tell than them then things those though tip tips took tournament training
    truly tutorial until up version want way were when who win wing wings work worth would
    wow yay yesterday yourself
    buena suerte gracias disfruta diviertete bona sort gracies bonne chance merci amusez vous bien
    viel spaß spass gluck erfolg danke beim losen buona fortuna buon divertimento grazie boa sorte
    veel plezier succes удачи",
);
/// A name may follow these.
static CREDITS: Vocabulary = Vocabulary::new(
    "author authors constructed constructor copyright courtesy created creator credit credits
    dedicated designed edited exported featured generated inspired made published set setter source tested
    thank thanks title written birthday autor auteur",
);
static BEFORE_NAME: Vocabulary = Vocabulary::new("by to from on in at of with");
/// A name is none of these.
static OF_THE_GRID: Vocabulary = Vocabulary::new(
    "cell cells digit digits number numbers must not no only never repeat rule rules line lines
    circle circles contain contains differ equal same each every are is has have hold holds",
);
/// A number beside these is no digit.
static MEASURES: Vocabulary = Vocabulary::new(
    "book day difficulty hours level minutes pack part rated rating series stars week",
);
const MOST_WORDS_IN_NAMES: usize = 6;

pub fn is_chat(words: &[&str]) -> bool {
    let is_cell = |word: &str| word.parse::<Cell>().is_ok();
    let is_number = |word: &str| word.chars().all(|c| c.is_ascii_digit());
    let is_year = |word: &str| word.len() == 4 && word.starts_with("20") && is_number(word);
    let is_known = |word: &str| {
        is_year(word)
            || CHAT.has(word)
            || CREDITS.has(word)
            || BEFORE_NAME.has(word)
            || [PAUSE, LINK].contains(&word)
    };
    let opens_credit = |at: usize| CREDITS.has(words[at]) || words[at] == "by";
    let credit = (0..words.len()).find(|&at| opens_credit(at)).unwrap_or(words.len());
    let (greeting, names) = words.split_at(credit);
    let has_measure = MEASURES.has_any(words);
    let has_names = !names.iter().all(|word| is_known(word));
    let is_of_grid = [&RULE_WORDS, &OF_THE_GRID, &LINES, &BOXES].iter().any(|l| l.has_any(names));
    greeting.iter().all(|word| is_known(word) || has_measure && is_number(word))
        && names.iter().filter(|word| !is_known(word)).count() <= MOST_WORDS_IN_NAMES
        && !names.iter().any(|word| is_cell(word))
        && !(has_names && is_of_grid)
}
