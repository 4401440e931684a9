//! Cells and candidates.

use std::fmt;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::{Digit, MAX_SIZE};
use crate::say;
use crate::text::{Argument, column_name, row_name};

/// A square of the grid. Cells sort in reading order, and print counted from 1, as `r3c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "CountedFromOne", into = "CountedFromOne")]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell at this row and column, both counted from 0.
    ///
    /// # Panics
    /// If either is 25 or more.
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        assert!(row < MAX_SIZE && col < MAX_SIZE, "no grid has a row {row} and a column {col}");
        Self { row: row as u8, col: col as u8 }
    }

    /// The cell at this row and column, both counted from 1, if any grid has it.
    pub(super) fn counted_from_one(row: usize, col: usize) -> Option<Self> {
        let is_possible = [row, col].iter().all(|number| (1..=MAX_SIZE).contains(number));
        is_possible.then(|| Self::new(row - 1, col - 1))
    }

    /// The cells of a grid of this size, in reading order.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |col| Self::new(row, col)))
    }

    /// The row, from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0.
    #[inline]
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The cell's place in reading order, in a grid of this size.
    #[inline]
    pub fn index(self, size: usize) -> usize {
        self.row() * size + self.col()
    }

    /// Whether a grid of this size has the cell.
    #[inline]
    pub fn is_inside(self, size: usize) -> bool {
        self.row() < size && self.col() < size
    }

    /// The steps across and down from here to `other`.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }

    /// This cell and those beyond it, so many rows and columns at a time, to the edge of the grid.
    pub(crate) fn ray(self, [down, right]: [isize; 2], size: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |cell| {
            let (row, col) =
                (cell.row().checked_add_signed(down)?, cell.col().checked_add_signed(right)?);
            (row.max(col) < size).then(|| Self::new(row, col))
        })
    }

    /// Its name in the current [language](crate::Language). It prints as `r3c7` in all.
    pub fn name(self) -> String {
        row_name(self.row()) + &column_name(self.col())
    }

    /// The candidate that puts `digit` here.
    #[inline]
    pub fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.col + 1)
    }
}

impl Argument for Cell {
    fn value(&self) -> FluentValue<'_> {
        self.name().into()
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Serialize, Deserialize)]
struct CountedFromOne {
    row: usize,
    col: usize,
}

impl From<Cell> for CountedFromOne {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1 }
    }
}

impl TryFrom<CountedFromOne> for Cell {
    type Error = String;

    fn try_from(CountedFromOne { row, col }: CountedFromOne) -> Result<Self, String> {
        Self::counted_from_one(row, col).ok_or_else(|| {
            say!("board-no-such-cell", most = MAX_SIZE, cell = format!("r{row}c{col}"))
        })
    }
}

/// The claim that a cell holds a digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    #[serde(flatten)]
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={:?}", self.cell, self.digit)
    }
}
