//! Almost locked sets: N cells of a house with N + 1 digits. If one digit goes, all the others are
//! sure to be there.

use super::view::View;
use crate::board::CellSet;
use crate::board::DigitSet;

/// On grids above 9x9 there are too many larger sets to search, and nobody could spot them.
const MOST_CELLS_ON_LARGE_GRIDS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Als<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

/// The sets of up to `most_cells`, the smallest first. A cell with two candidates is one.
pub(super) fn all<const W: usize>(view: &View<W>, most_cells: usize) -> Vec<Als<W>> {
    let most_cells =
        most_cells.min(if view.geometry.size() > 9 { MOST_CELLS_ON_LARGE_GRIDS } else { 8 });
    let mut sets = Vec::new();
    for (_, house) in view.houses() {
        view.each_subset(house, most_cells, most_cells + 1, &mut |cells, digits| {
            if digits.len() == cells.len() + 1 {
                sets.push(Als { cells, digits });
            }
        });
    }
    sets.sort_by_cached_key(|set| (set.cells.len(), set.cells));
    sets.dedup();
    sets
}
