//! Cells, candidates, and a value for each cell of a grid.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::{BoardError, Digit, MAX_SIZE};
use crate::text::Argument;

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
        self.to_string().into()
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(name: &str) -> Result<Self, BoardError> {
        let parse = || {
            let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            CountedFromOne { row: row.parse().ok()?, col: col.parse().ok()? }.try_into().ok()
        };
        parse().ok_or_else(|| BoardError::CellName(name.to_owned()))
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
        if [row, col].iter().all(|number| (1..=MAX_SIZE).contains(number)) {
            Ok(Self::new(row - 1, col - 1))
        } else {
            Err(format!("rows and columns run from 1 to {MAX_SIZE}, so there is no r{row}c{col}"))
        }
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

/// One value for each cell of a square grid, indexed by [`Cell`].
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PerCell<T> {
    size: usize,
    values: Box<[T]>,
}

impl<T> PerCell<T> {
    /// Takes the values in reading order. Their number must be a square, 625 at most.
    #[inline]
    pub fn new(values: Vec<T>) -> Result<Self, BoardError> {
        let size = values.len().isqrt();
        if size * size != values.len() {
            return Err(BoardError::NotSquare(values.len()));
        }
        if size > MAX_SIZE {
            return Err(BoardError::Size(size));
        }
        Ok(Self { size, values: values.into() })
    }

    /// The same value in every cell.
    pub fn filled(size: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size * size].into() }
    }

    /// Asks `value` about each cell in reading order.
    pub fn from_fn(size: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size * size);
        values.extend(Cell::all(size).map(value));
        Self { size, values: values.into() }
    }

    /// The side of the grid.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The values in reading order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values in reading order, to change.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        Cell::all(self.size).zip(&self.values)
    }

    /// The grid of what `change` makes of each value.
    #[inline]
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> PerCell<U> {
        PerCell { size: self.size, values: self.values.iter().map(change).collect() }
    }
}

impl PerCell<Option<Digit>> {
    /// The cells that hold a digit, with it, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().filter_map(|(cell, digit)| digit.map(|digit| cell.with(digit)))
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        debug_assert!(cell.is_inside(self.size));
        &self.values[cell.index(self.size)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(cell.is_inside(self.size));
        &mut self.values[cell.index(self.size)]
    }
}

impl<T: Serialize> Serialize for PerCell<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values.serialize(serializer)
    }
}
