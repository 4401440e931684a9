//! Singles on bare domains: the cheap, repeatable part of a search.

use crate::board::{Candidate, Cell, DigitSet, Geometry, Solution};
use crate::search::Domains;

/// The domains once no single is left, or `None` on a contradiction.
pub(super) fn settled(geometry: &Geometry, domains: Domains) -> Option<Domains> {
    let filled = geometry.cells().filter(|&cell| domains[cell].len() < 2).collect();
    follow(geometry, domains, filled)
}

/// What settled domains come to with `guess` placed.
pub(super) fn after(geometry: &Geometry, domains: &Domains, guess: Candidate) -> Option<Domains> {
    let mut filled = Vec::with_capacity(geometry.size());
    filled.push(guess.cell);
    follow(geometry, with_clues(domains, [guess]), filled)
}

fn follow(geometry: &Geometry, mut domains: Domains, mut filled: Vec<Cell>) -> Option<Domains> {
    loop {
        while let Some(cell) = filled.pop() {
            let digit = domains[cell].first()?;
            for &peer in geometry.peers(cell) {
                let digits = &mut domains[peer];
                if digits.contains(digit) {
                    *digits -= digit;
                    digits.first()?;
                    filled.extend(digits.only().map(|_| peer));
                }
            }
        }
        for (_, cells) in geometry.houses() {
            let [mut seen, mut repeated, mut placed] = [DigitSet::EMPTY; 3];
            for digits in cells.iter().map(|&cell| domains[cell]) {
                repeated |= seen & digits;
                seen |= digits;
                placed |= if digits.only().is_some() { digits } else { DigitSet::EMPTY };
            }
            (seen == geometry.digits()).then_some(())?;
            if seen == repeated | placed {
                continue;
            }
            for &cell in cells {
                let lone = domains[cell] - repeated;
                if !lone.is_empty() && domains[cell].only().is_none() {
                    domains[cell] = lone.only()?.into();
                    filled.push(cell);
                }
            }
        }
        if filled.is_empty() {
            return Some(domains);
        }
    }
}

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
