//! Regions that are drawn as walls between cells.

use itertools::Itertools;

use crate::board::{Cell, PerCell};

/// The pairs of neighbours: across each row, then down each column.
pub fn edges(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let pairs = (0..size).cartesian_product(1..size);
    let across = pairs.clone().map(|(row, col)| (Cell::new(row, col - 1), Cell::new(row, col)));
    across.chain(pairs.map(|(col, row)| (Cell::new(row - 1, col), Cell::new(row, col))))
}

/// A label for each cell, given the edges that have no wall.
pub fn regions(open: impl Iterator<Item = (Cell, Cell)>, size: usize) -> PerCell<usize> {
    let mut labels = PerCell::from_fn(size, |cell| cell.index(size));
    for (a, b) in open {
        let (kept, merged) = (labels[a], labels[b]);
        let joined = labels.values_mut().iter_mut().filter(|label| **label == merged);
        joined.for_each(|label| *label = kept);
    }
    labels
}
