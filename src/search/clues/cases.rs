//! Clues that hold in one of several ways.

use super::combinations::{self, Table};
use crate::board::{Case, DigitSet, MAX_SIZE};

/// Keeps what some case allows. Gives digits that the cells hold in every case.
#[inline]
pub(super) fn narrow(
    cases: &[Case],
    cells: &mut [DigitSet],
    [trial, kept]: &mut [Vec<DigitSet>; 2],
    table: Option<&Table>,
) -> Option<DigitSet> {
    kept.clear();
    kept.resize(cells.len(), DigitSet::EMPTY);
    let mut needed = None;
    'cases: for case in cases {
        let limited = cells.iter().zip(&case.limits).map(|(&digits, &limit)| digits & limit);
        if limited.clone().fold(false, |is_out, digits| is_out | digits.is_empty()) {
            continue;
        }
        trial.clear();
        trial.extend(limited);
        let mut held = DigitSet::EMPTY;
        for &(places, total) in case.runs.iter().flatten() {
            let mut run = [DigitSet::EMPTY; MAX_SIZE];
            let run = &mut run[..places.len()];
            run.iter_mut().zip(places.iter()).for_each(|(to, at)| *to = trial[at.index()]);
            let Some(needs) = combinations::narrow(run, total, table) else { continue 'cases };
            run.iter().zip(places.iter()).for_each(|(&digits, at)| trial[at.index()] = digits);
            held |= needs;
        }
        for (kept, &digits) in kept.iter_mut().zip(trial.iter()) {
            *kept |= digits;
            held |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        needed = Some(needed.unwrap_or(held) & held);
    }
    cells.copy_from_slice(kept);
    needed
}
