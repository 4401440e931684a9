//! A value for each cell of a grid.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::{BoardError, Candidate, Cell, Digit, MAX_SIZE};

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
