//! The vocabulary of the game: cells, digits, houses, puzzles and the grid of candidates.

mod cell;
mod digit;
mod error;
mod geometry;
mod grid;
mod house;
mod position;
mod puzzle;
mod symbols;

pub use cell::{Candidate, Cell, PerCell};
pub use digit::{Digit, DigitSet};
pub use error::BoardError;
pub use geometry::{BoxShape, Geometry};
pub use grid::{Contradiction, Grid};
pub use house::{House, Rule};
pub use position::{Marks, Position};
pub use puzzle::{Clash, Puzzle, Solution};
pub use symbols::Symbols;

/// The side of the smallest grid.
pub const MIN_SIZE: usize = 4;
/// The side of the largest grid.
pub const MAX_SIZE: usize = 25;
