//! The names and claims that sentences quote.

use itertools::Itertools;

use crate::board::{Candidate, Cell, Clash, Digit, DigitSet, Geometry, Grid, House, Rule, Symbols};
use crate::say;
use crate::text::{and, nor, or};

/// Speaks of one grid in one alphabet.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub grid: &'a Grid,
    pub symbols: &'a Symbols,
}

impl<'a> Voice<'a> {
    pub fn digit(&self, digit: Digit) -> &'a str {
        &self.symbols[digit]
    }

    pub fn digits(&self, digits: DigitSet) -> impl Iterator<Item = &str> {
        digits.iter().map(|digit| self.digit(digit))
    }

    /// "r3c7 (2 or 4)"
    pub fn cell_with_candidates(&self, cell: Cell) -> String {
        format!("{} ({})", cell.name(), or(self.digits(self.grid.candidates(cell))))
    }

    pub fn candidates_in(&self, cells: &[Cell]) -> Vec<Candidate> {
        cells.iter().flat_map(|&cell| self.grid.options(Rule::Cell(cell))).collect()
    }

    /// "r3c7 is 4", or for a group "4 is in r3c7 or r3c8".
    pub fn is(&self, group: &[Candidate]) -> String {
        let digit = self.digit(group[0].digit);
        say!("claim-is", digit, cells = or(cells(group)), count = group.len())
    }

    /// "r3c7 is not 4", or for a group "4 is not in r3c7 or r3c8".
    pub fn is_not(&self, group: &[Candidate]) -> String {
        let digit = self.digit(group[0].digit);
        say!("claim-is-not", digit, cells = nor(cells(group)), count = group.len())
    }

    /// "r3c7 is not 4 and r5c1 is not 2"
    pub fn denials(&self, candidates: &[Candidate]) -> String {
        and(candidates.iter().map(|&candidate| self.is_not(&[candidate])))
    }

    /// "4 is in r1c1 or r5c5", "r1c1 is 4 or 7", "r1c1 is 4, or r1c5 is 7".
    pub fn either(&self, a: &[Candidate], b: &[Candidate]) -> String {
        let both = a.iter().chain(b).copied().sorted().dedup().collect_vec();
        match (&both[..], digits_of(&both)) {
            (_, digits) if digits.len() == 1 => self.is(&both),
            ([a, b], digits) if a.cell == b.cell => {
                say!("claim-is-either", cell = a.cell, digits = or(self.digits(digits)))
            }
            _ => say!("claim-either", first = self.is(a), second = self.is(b)),
        }
    }

    /// "r3c7 must be 2 or 4", or "the 4 of row 3 must be in r3c7 or r3c8".
    pub fn options(&self, rule: Rule) -> String {
        match rule {
            Rule::Cell(cell) => {
                let digits = or(self.digits(self.grid.candidates(cell)));
                say!("claim-cell-options", cell, digits)
            }
            Rule::Place(house, digit) => {
                let cells = or(self.grid.options(rule).map(|option| option.cell));
                say!("claim-house-options", digit = self.digit(digit), house, cells)
            }
        }
    }

    /// "r3c7 has no digit left"
    pub fn emptied(&self, rule: Rule) -> String {
        match rule {
            Rule::Cell(cell) => say!("claim-empty-cell", cell),
            Rule::Place(house, digit) => {
                say!("claim-empty-house", house, digit = self.digit(digit))
            }
        }
    }

    /// "Supposing r3c7=4 and r5c1=2", if anything is assumed.
    pub fn premise(&self, assumed: &[Candidate]) -> Option<String> {
        let premise = || say!("claim-supposing", assumptions = and(self.assignments(assumed)));
        (!assumed.is_empty()).then(premise)
    }

    pub fn assignment(&self, candidate: Candidate) -> String {
        self.symbols.assignment(candidate)
    }

    pub fn assignments(&self, candidates: &[Candidate]) -> impl Iterator<Item = String> {
        candidates.iter().map(|&candidate| self.assignment(candidate))
    }
}

impl Symbols {
    /// "r3c7=4"
    pub(crate) fn assignment(&self, candidate: Candidate) -> String {
        format!("{}={}", candidate.cell.name(), &self[candidate.digit])
    }
}

impl Clash {
    /// "r1c1 and r1c2 are both 1, in row 1"
    pub fn describe(&self, symbols: &Symbols) -> String {
        let [first, second] = self.cells;
        say!("claim-clash", first, second, digit = &symbols[self.digit], house = self.house)
    }
}

/// The cells of some candidates, each once.
pub(super) fn cells(candidates: &[Candidate]) -> impl Iterator<Item = Cell> {
    let is_first = |&(index, it): &(usize, &Candidate)| {
        candidates[..index].iter().all(|earlier| earlier.cell != it.cell)
    };
    candidates.iter().enumerate().filter(is_first).map(|(_, candidate)| candidate.cell)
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
            say!("house-several", kind = kinds[0], numbers = and(numbers))
        }
        _ => and(houses),
    }
}

/// The name of each kind of house that there is, rows and columns first.
pub(crate) fn house_kinds(geometry: &Geometry) -> impl Iterator<Item = String> {
    let houses = geometry.houses().map(|(house, _)| house).sorted_by_key(|house| !house.is_line());
    houses.map(|house| house.kind_and_number().0).unique().map(|kind| say!("house-kind", kind))
}

/// A count in words, which cannot be taken for a digit of the puzzle.
pub(super) fn spelled(count: usize) -> String {
    say!("step-spelled", count)
}

/// Raises a first word, but not a cell's name or a one-letter symbol.
pub(crate) fn capitalized(sentence: String) -> String {
    let mut letters = sentence.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second))
            if first.is_lowercase() && (second.is_lowercase() || second == '\'') =>
        {
            first.to_uppercase().chain(letters).collect()
        }
        _ => sentence,
    }
}
