//! Clauses that say a rule is absent, such as "No cages or arrows today".

use super::applied::Applied;
use super::ordinary::BOXES;
use super::words::{NEGATIONS, PAUSE, WordList};

/// What a puzzle is plain without. "No consecutive digits" and "no knight's move" are rules.
static ABSENT: WordList = WordList::new(
    "added additional antiking antiknight arrow arrows bifurcation cage cages catch constraint
    constraints diagonal diagonals dot dots else extra extras fancy fog further gimmick gimmicks
    guess guesses guessing guesswork jigsaw killer killers kropki lines more other palindromes
    renban renbans restriction restrictions sandwich sandwiches shading special surprises thermo
    thermometer thermometers thermos trick tricks twist twists variant variants variation
    variations whisper whispers windoku xv",
);
static AROUND: WordList = WordList::new(
    "a all an any are at clues do does for grid has have here in involved is it necessary needed
    negative of one or present puzzle required rule rules s sudoku sums the there this time today
    used whatsoever",
);
static VERBS: WordList = WordList::new("applies apply");
static ADDED: WordList = WordList::new("additional extra other irregular");

pub fn is_denial(words: &[&str], applied: &Applied) -> bool {
    let is_negation = |word: &str| NEGATIONS.has(word) || word == "nothing";
    let may_lack_regions = applied.is_latin_square() || ADDED.has_any(words);
    let is_absent = |word: &str| ABSENT.has(word) || BOXES.has(word) && may_lack_regions;
    let is_known = |word: &str| {
        is_negation(word) || is_absent(word) || AROUND.has(word) || VERBS.has(word) || word == PAUSE
    };
    // In "No cages, anti-knight applies" the denial ends at the comma.
    let is_one_denial = !words.contains(&PAUSE)
        || words.iter().rfind(|word| [PAUSE, "or", "nor"].contains(word)) != Some(&PAUSE);
    words.iter().all(|word| is_known(word))
        && words.iter().any(|word| is_negation(word))
        && words.iter().any(|word| is_absent(word))
        && is_one_denial
}
