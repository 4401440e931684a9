//! Why a board cannot be built.

use std::fmt;

use super::{Cell, ClueFault, MAX_SIZE, MIN_SIZE};
use crate::say;
use crate::text::as_typed;

/// A description of a board that does not make a sudoku.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum BoardError {
    Size(usize),
    NoBoxes(usize),
    CellCount { expected: usize, found: usize },
    NotSquare(usize),
    RegionCount { size: usize, found: usize },
    RegionSize { cell: Cell, size: usize, found: usize },
    ExtraHouse(usize),
    TooManyHouses(usize),
    NoWindows(usize),
    DigitRange { cell: Cell, size: usize },
    PlacedOverGiven(Cell),
    SymbolCount { size: usize, found: usize },
    RepeatedSymbol(String),
    InvisibleSymbol(String),
    CellName(String),
    CellOutside { cell: Cell, size: usize },
    Clue(ClueFault),
}

impl From<ClueFault> for BoardError {
    fn from(fault: ClueFault) -> Self {
        Self::Clue(fault)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |text: &String| as_typed(text);
        f.write_str(&match self {
            // A message would round a number as large as this may be.
            Self::Size(size) => {
                say!("board-size", size = size.to_string(), least = MIN_SIZE, most = MAX_SIZE)
            }
            Self::NoBoxes(size) => say!("board-no-boxes", size),
            Self::CellCount { expected, found } => say!("board-cell-count", expected, found),
            Self::NotSquare(count) => say!("board-not-square", count),
            Self::RegionCount { size, found } => say!("board-region-count", size, found),
            Self::RegionSize { cell, size, found } => say!("board-region-size", cell, size, found),
            Self::ExtraHouse(size) => say!("board-extra-house", size),
            Self::TooManyHouses(most) => say!("board-too-many-houses", most),
            Self::NoWindows(size) => say!("board-no-windows", size),
            Self::DigitRange { cell, size } => say!("board-digit-range", cell, size),
            Self::PlacedOverGiven(cell) => say!("board-placed-over-given", cell),
            Self::SymbolCount { size, found } => say!("board-symbol-count", size, found),
            Self::RepeatedSymbol(symbol) => say!("board-repeated-symbol", symbol = quoted(symbol)),
            Self::InvisibleSymbol(symbol) => {
                say!("board-invisible-symbol", symbol = quoted(symbol))
            }
            Self::CellName(found) => say!("board-cell-name", found = quoted(found)),
            Self::CellOutside { cell, size } => say!("board-no-such-cell", cell, most = size),
            Self::Clue(fault) => fault.to_string(),
        })
    }
}
