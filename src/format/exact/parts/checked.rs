//! A file's numbers as sizes, cells and digits, if they are in range.

use crate::board::{BoardError, Cell, Digit, MAX_SIZE, MIN_SIZE, PerCell};
use crate::format::base::{At, Format};
use crate::format::draft::{Draft, Reading};

/// An empty draft.
pub fn draft(format: Format, at: At, size: usize) -> Reading {
    let is_possible = (MIN_SIZE..=MAX_SIZE).contains(&size);
    is_possible
        .then(|| Draft::new(format, at, size))
        .ok_or_else(|| at.error(BoardError::Size(size)))
}

pub fn cell(row: usize, col: usize, size: usize) -> Option<Cell> {
    (row.max(col) < size).then(|| Cell::new(row, col))
}

pub fn digit(number: usize, size: usize) -> Option<Digit> {
    Digit::new(number).filter(|_| number <= size)
}

/// What a cell holds, where 0 is nothing.
pub fn content(number: usize, size: usize) -> Option<Option<Digit>> {
    (number <= size).then(|| Digit::new(number))
}

/// The number that a digit or a letter stands for, where `a` is 10.
pub fn base_36(c: char) -> Option<usize> {
    c.to_digit(36).map(|number| number as usize)
}

/// A grid that has a [`base_36`] character for each cell, and `0` or `.` for a blank.
pub fn grid(code: &str, size: usize) -> Option<PerCell<Option<Digit>>> {
    let cells =
        code.chars().map(|c| if c == '.' { Some(None) } else { content(base_36(c)?, size) });
    PerCell::new(cells.collect::<Option<Vec<_>>>()?).ok().filter(|grid| grid.size() == size)
}
