//! The geometry's rivals of each candidate, as the numbers of an index.

use std::ops::Range;

use crate::board::{Candidate, Grid, PerCell};
use crate::technique::index::{Id, Index};

/// A list for each candidate, end to end.
pub(super) struct Rivals {
    ids: Vec<Id>,
    starts: Vec<usize>,
}

impl Rivals {
    /// The other digits of a candidate's cell are left out unless `with_cell`.
    pub fn new(grid: &Grid, index: &Index, with_cell: bool) -> Self {
        let geometry = grid.geometry();
        let mut first_id = PerCell::filled(geometry.size(), 0);
        index.ids().rev().for_each(|id| first_id[index.candidates[id].cell] = id);
        let id_of = |Candidate { cell, digit }| {
            first_id[cell] + grid.candidates(cell).iter().take_while(|&it| it < digit).count()
        };
        let (mut ids, mut starts) = (Vec::new(), vec![0]);
        for &candidate in &index.candidates {
            let start = ids.len();
            geometry
                .rivals(candidate)
                .filter(|&rival| grid.has(rival) && (with_cell || rival.digit == candidate.digit))
                .for_each(|rival| ids.push(id_of(rival)));
            // A net meets singles in the order of these removals: the cell, then house by house.
            ids[start..].sort_by_key(|&rival| {
                let cell = index.candidates[rival].cell;
                let shared = geometry.membership(cell) & geometry.membership(candidate.cell);
                (cell != candidate.cell).then(|| shared.trailing_zeros())
            });
            starts.push(ids.len());
        }
        Self { ids, starts }
    }

    /// Where the rivals of `id` are listed.
    #[inline]
    pub fn places_of(&self, id: Id) -> Range<usize> {
        self.starts[id]..self.starts[id + 1]
    }

    #[inline]
    pub fn at(&self, place: usize) -> Id {
        self.ids[place]
    }
}
