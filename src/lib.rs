//! A sudoku solver that works the way a person does and says why.

pub mod board;
pub mod format;
pub mod search;
