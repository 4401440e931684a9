//! Why a board cannot be built.

use super::{Cell, MAX_SIZE, MIN_SIZE};

/// A description of a board that does not make a sudoku.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum BoardError {
    #[error("a {0}x{0} grid is outside the limit: sizes run from {MIN_SIZE} to {MAX_SIZE}")]
    Size(usize),
    #[error("a {0}x{0} grid cannot be cut into boxes")]
    NoBoxes(usize),
    #[error("expected {expected} cells, found {found}")]
    CellCount { expected: usize, found: usize },
    #[error("{0} cells do not make a square grid")]
    NotSquare(usize),
    #[error("a {size}x{size} grid needs {size} regions, but the map has {found}")]
    RegionCount { size: usize, found: usize },
    #[error("the region that holds {cell} has {found} cells, but each needs {size}")]
    RegionSize { cell: Cell, size: usize, found: usize },
    #[error("an extra house needs {0} different cells, all inside the grid")]
    ExtraHouse(usize),
    #[error("a grid may have at most {0} extra houses")]
    TooManyHouses(usize),
    #[error("Windoku needs a 4x4, 9x9, 16x16 or 25x25 grid, not {0}x{0}")]
    NoWindows(usize),
    #[error("{cell} holds a digit above {size}")]
    DigitRange { cell: Cell, size: usize },
    #[error("{0} holds both a given and a different placed digit")]
    PlacedOverGiven(Cell),
    #[error("a {size}x{size} grid needs {size} symbols, not {found}")]
    SymbolCount { size: usize, found: usize },
    #[error("the symbol {0:?} is listed twice")]
    RepeatedSymbol(String),
    #[error("{0:?} cannot be a symbol: it must be visible, with no spaces")]
    InvisibleSymbol(String),
    #[error("expected a cell such as r3c7, found {0:?}")]
    CellName(String),
}
