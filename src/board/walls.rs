//! Where the borders of boxes and regions run, for whatever draws a grid.

use super::{Cell, Geometry};

/// Rows and columns here may lie just outside the grid; -1 wraps round, and is outside too.
#[derive(Debug, Clone, Copy)]
pub struct Walls<'a>(pub &'a Geometry);

impl Walls<'_> {
    fn region(self, row: usize, col: usize) -> Option<usize> {
        let is_latin_square = self.0.box_shape().is_some_and(|shape| shape.is_flat());
        (row.max(col) < self.0.size())
            .then(|| if is_latin_square { 0 } else { self.0.regions()[Cell::new(row, col)] })
    }

    /// Whether a wall runs along the top of this cell.
    pub fn above(self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row.wrapping_sub(1), col)
    }

    /// Whether a wall runs along the left of this cell.
    pub fn left_of(self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row, col.wrapping_sub(1))
    }

    /// The walls that meet at this cell's top left corner: leftward, upward, rightward, downward.
    pub fn meeting_at(self, row: usize, col: usize) -> [bool; 4] {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        [self.above(row, left), self.left_of(up, col), self.above(row, col), self.left_of(row, col)]
    }
}
