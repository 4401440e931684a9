//! A house in which so many digits are larger than all before them.

use crate::board::{DigitSet, MAX_SIZE};

/// For each number of records so far, what the highest digit so far may be.
type Peaks = [DigitSet; MAX_SIZE + 1];

/// Walks along the cells, and then back over the ways that end with the right number.
pub(super) fn narrow(records: usize, cells: &mut [DigitSet]) -> Option<()> {
    let size = cells.len();
    (1..=size).contains(&records).then_some(())?;
    let above = |peaks: DigitSet| DigitSet::all(size) - DigitSet::all(peaks.low() as usize);
    let below = |peaks: DigitSet| DigitSet::all((peaks.high() - 1).max(0) as usize);
    let mut reached = [Peaks::default(); MAX_SIZE];
    reached[0][1] = cells[0];
    for at in 1..size {
        // The cells differ, so the highest of them is at least their number.
        let possible = DigitSet::range(at + 1, size);
        for count in 1..=records.min(at + 1) {
            let hidden = reached[at - 1][count] & above(cells[at]);
            reached[at][count] =
                (hidden | cells[at] & above(reached[at - 1][count - 1])) & possible;
        }
    }
    let mut useful = Peaks::default();
    useful[records] = reached[size - 1][records] & DigitSet::range(size, size);
    for at in (1..size).rev() {
        let (mut before, mut kept) = (Peaks::default(), DigitSet::EMPTY);
        for count in 1..=records.min(at + 1) {
            let hidden = useful[count] & reached[at - 1][count] & above(cells[at]);
            let seen = useful[count] & cells[at] & above(reached[at - 1][count - 1]);
            kept |= seen | cells[at] & below(hidden);
            before[count] |= hidden;
            before[count - 1] |= reached[at - 1][count - 1] & below(seen);
        }
        (cells[at], useful) = (kept, before);
    }
    cells[0] = useful[1];
    cells[0].first().map(drop)
}
