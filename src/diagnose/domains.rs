//! Reading and narrowing the domains that questions are made of.

use crate::board::{Candidate, Cell, Solution};
use crate::search::Domains;

/// The domains with these cells narrowed to these digits.
pub(super) fn with_clues(domains: &Domains, clues: impl IntoIterator<Item = Candidate>) -> Domains {
    let mut domains = domains.clone();
    clues.into_iter().for_each(|clue| domains[clue.cell] &= clue.digit);
    domains
}

/// The cells that have a choice of digits.
pub(super) fn open_cells(domains: &Domains) -> impl Iterator<Item = Cell> {
    domains.iter().filter(|(_, digits)| digits.len() > 1).map(|(cell, _)| cell)
}

/// The digits of the open cells.
pub(super) fn candidates(domains: &Domains) -> impl Iterator<Item = Candidate> {
    open_cells(domains).flat_map(|cell| domains[cell].iter().map(move |digit| cell.with(digit)))
}

/// The grid, if every cell is down to one digit.
pub(super) fn solution(domains: &Domains) -> Option<Solution> {
    Solution::new(domains.values().iter().map(|digits| digits.only()).collect::<Option<_>>()?).ok()
}

pub(super) fn candidate_count(domains: &Domains) -> usize {
    domains.values().iter().map(|digits| digits.len()).sum()
}
