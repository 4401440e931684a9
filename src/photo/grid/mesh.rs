//! Where the lines of a grid cross in the picture.

use crate::board::Cell;
use crate::photo::plane::{Point, Quad};

#[derive(Clone)]
pub struct Mesh {
    /// Row by row, with one more each way than there are cells.
    crossings: Vec<Vec<Point>>,
}

impl Mesh {
    /// `crossing` is given a row and a column.
    pub fn new(size: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        Self {
            crossings: (0..=size)
                .map(|row| (0..=size).map(|col| crossing(row, col)).collect())
                .collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.crossings.len() - 1
    }

    pub fn outline(&self) -> Quad {
        let last = self.size();
        Quad(
            [(0, 0), (0, last), (last, last), (last, 0)].map(|(row, col)| self.crossings[row][col]),
        )
    }

    /// The side of a cell, in pixels.
    pub fn cell_side(&self) -> f32 {
        self.outline().side() / self.size() as f32
    }

    /// The same grid, read from the next corner.
    pub fn turned(&self) -> Self {
        Self::new(self.size(), |row, col| self.crossings[col][self.size() - row])
    }

    /// The point this many cells across and down from a cell's top left corner.
    pub fn point(&self, cell: Cell, across: f32, down: f32) -> Point {
        let along = |row: &[Point]| row[cell.col()].towards(row[cell.col() + 1], across);
        along(&self.crossings[cell.row()]).towards(along(&self.crossings[cell.row() + 1]), down)
    }
}
