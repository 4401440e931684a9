//! The phrases that sentences are built from.

use itertools::Itertools;

use crate::board::{Candidate, Cell, Digit, DigitSet, Geometry, Grid, House, Rule, Symbols};
use crate::text::{list, plural};

/// Speaks of one grid in one alphabet.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub grid: &'a Grid,
    pub symbols: &'a Symbols,
}

impl Voice<'_> {
    pub fn digit(&self, digit: Digit) -> &str {
        &self.symbols[digit]
    }

    /// "2, 5 and 7", with `word` before the last.
    pub fn digits(&self, digits: DigitSet, word: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), word)
    }

    /// "r3c7 (2 or 4)"
    pub fn cell_with_candidates(&self, cell: Cell) -> String {
        format!("{cell} ({})", self.digits(self.grid.candidates(cell), "or"))
    }

    pub fn candidates_in(&self, cells: &[Cell]) -> Vec<Candidate> {
        cells.iter().flat_map(|&cell| self.grid.options(Rule::Cell(cell))).collect()
    }

    /// "r3c7 is 4", or for a group "4 is in r3c7 or r3c8".
    pub fn is(&self, group: &[Candidate]) -> String {
        self.claim(group, "is")
    }

    /// "r3c7 is not 4", or for a group "4 is not in r3c7 or r3c8".
    pub fn is_not(&self, group: &[Candidate]) -> String {
        self.claim(group, "is not")
    }

    fn claim(&self, group: &[Candidate], verb: &str) -> String {
        match (self.digit(group[0].digit), group) {
            (digit, [only]) => format!("{} {verb} {digit}", only.cell),
            (digit, _) => format!("{digit} {verb} in {}", cells(group, "or")),
        }
    }

    /// "r3c7=4 or r5c1=2", with `word` before the last.
    pub fn assignments(&self, candidates: &[Candidate], word: &str) -> String {
        list(candidates.iter().map(|&candidate| self.assignment(candidate)), word)
    }

    /// "Supposing r3c7=4 and r5c1=2", if anything is assumed.
    pub fn premise(&self, assumptions: &[Candidate]) -> Option<String> {
        (!assumptions.is_empty())
            .then(|| format!("Supposing {}", self.assignments(assumptions, "and")))
    }

    /// "r3c7=4"
    pub fn assignment(&self, candidate: Candidate) -> String {
        format!("{}={}", candidate.cell, self.digit(candidate.digit))
    }
}

/// The cells of some candidates, each once, with `word` before the last.
pub(super) fn cells(candidates: &[Candidate], word: &str) -> String {
    list(candidates.iter().map(|candidate| candidate.cell).unique(), word)
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// "columns 6 and 8", or "row 1, box 2 and box 5".
pub(crate) fn houses(houses: &[House]) -> String {
    let (kinds, numbers): (Vec<_>, Vec<_>) =
        houses.iter().map(|house| house.kind_and_number()).unzip();
    match houses {
        [first, _, ..] if kinds.iter().all_equal() && !matches!(first, House::Diagonal(_)) => {
            format!(
                "{} {}",
                plural(&crate::say!("house-kind", kind = kinds[0])),
                list(numbers, "and")
            )
        }
        _ => list(houses, "and"),
    }
}

/// "row, column and box", with `word` before the last.
pub(crate) fn house_kinds(geometry: &Geometry, word: &str) -> String {
    let houses = geometry.houses().map(|(house, _)| house).sorted_by_key(|house| !house.is_line());
    list(
        houses.map(|house| crate::say!("house-kind", kind = house.kind_and_number().0)).unique(),
        word,
    )
}

/// A count in words, which cannot be taken for a digit of the puzzle.
pub(super) fn spelled(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// Raises a first word, but not a cell's name or a one-letter symbol.
pub(crate) fn capitalized(mut sentence: String) -> String {
    let starts_with_a_word = sentence.bytes().take(2).filter(u8::is_ascii_lowercase).count() == 2;
    if starts_with_a_word {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}
