//! The vocabulary of the game: cells, digits, houses, puzzles and the grid of candidates.
//!
//! ```
//! use whydoku::board::{Cell, Grid, Puzzle};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let corner: Cell = "r1c1".parse()?;
//! let candidates = Grid::from(&puzzle).candidates(corner);
//! assert!(candidates.iter().map(|digit| digit.get()).eq([1, 4]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_name;
mod cell_set;
mod clue;
mod clues;
mod digit;
mod error;
mod geometry;
mod grid;
mod house;
mod peers;
mod per_cell;
mod position;
mod puzzle;
mod shapes;
mod symbols;
mod walls;

pub use cell::{Candidate, Cell};
pub(crate) use cell_set::CellSet;
pub(crate) use clue::{
    Case, Condition, Form, MAX_CLUES, Pair, Relation, Shape, Side, Sum, german_gap, square_at,
};
pub use clue::{Clue, ClueFault, ClueKind};
pub use digit::{Digit, DigitSet};
pub use error::BoardError;
pub use geometry::Geometry;
pub use grid::{Contradiction, Grid};
pub use house::{House, Rule};
pub use per_cell::PerCell;
pub use position::{Marks, Position};
pub use puzzle::{Clash, Puzzle, Solution};
pub use shapes::BoxShape;
pub(crate) use shapes::{are_joined, diagonals, disjoint_groups, pieces, windows};
pub use symbols::Symbols;
#[doc(hidden)]
pub use walls::Walls;

/// The side of the smallest grid.
pub const MIN_SIZE: usize = 4;
/// The side of the largest grid.
pub const MAX_SIZE: usize = 25;
