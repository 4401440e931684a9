//! Clauses that are no rule at all: links, credits, greetings and messages on solving.

use super::ordinary::{BOXES, LINES};
use super::words::{LINK, PAUSE, RULE_WORDS, WordList};
use crate::board::Cell;

/// None of these speaks of digits or of where they go.
static CHAT: WordList = WordList::new(
    "a about advanced again ages aimed all alone also am an and anniversary another answer answers
    any anyone app appreciated approachable are as at attempt attempts available be before beginner
    beginners being best beware birthday bit blog book both break brilliant but by cake called can
    careful challenge challenging channel check checker checking cheers christmas classic click
    coffee comment comments completed completing congrats congratulations contest copyright correct
    could couple cracked cracking cryptic daily day days dear debut deduction deductions did
    difficult difficulty discord do does doing done earlier easier easy email enabled enjoy enjoyed
    enjoying especially estimated evening event ever everybody everyone exactly excellent expert
    fairly fan fans favorite favourite feedback feel few fiendish find finished first fish folks
    follow for found free friday friend friends from fun further gas gentle genuinely get give glad
    go going good got great had hand happily happy hard harder hardest has have hello help helpful
    here hey hi hint hints holidays hope hour hours how human humanly i idea if in instagram
    intended intermediate introduction is it its jellyfish job just keep know known learn learning
    leave let level like liked link links little ll logic logical logically long look lot lots love
    lovely luck m made many maybe me medal medium merry might minute minutes monday month more
    morning much my need needed needs new news newsletter next nice note now of old on one online or
    original originally our out over pack page paper part patience patient patreon pencil people
    perfect perhaps play playing pleasant please posted practice prepared pretty print printable
    probably published puzzle puzzles quick quite rate rated rating re really reddit relax relaxing
    remember require required requires reserved right rights s saturday say see send series setting
    share should show simple site slightly so solution solutions solvable solve solved solver
    solvers solving some something soon sorry source star stars start strategies strategy stream
    stuck subscribe sudoku sudokus suitable sunday support sure swordfish take tea technique
    techniques tell testers testing than thank thanks that the them then there things think this
    those though thursday time tip tips to today tomorrow too took tough tournament training tricky
    truly try tuesday tutorial twitter unique until up us ve version very video videos visit
    walkthrough want warm was watch way we website wednesday week weekend welcome well were what
    when who will win wing wings wishes with wonderful work worth would wow yay year yesterday yet
    you your yourself youtube
    buena suerte gracias disfruta diviertete bona sort gracies bonne chance merci amusez vous bien
    viel spaß spass gluck erfolg danke beim losen buona fortuna buon divertimento grazie boa sorte
    veel plezier succes удачи",
);
/// A name may follow these.
static CREDITS: WordList = WordList::new(
    "author authors constructed constructor copyright courtesy created creator credit credits
    dedicated designed edited exported featured generated inspired made published set setter source
    tested thank thanks title written birthday autor auteur",
);
static BEFORE_NAME: WordList = WordList::new("by to from on in at of with");
/// A name is none of these.
static OF_THE_GRID: WordList = WordList::new(
    "cell cells digit digits number numbers must not no only never repeat rule rules line lines
    circle circles contain contains differ equal same each every are is has have hold holds",
);
/// A number beside these is no digit.
static MEASURES: WordList = WordList::new(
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
