//! Layouts that nothing announces, and that have to be guessed: lines, grids and arrays.

pub mod array;
pub mod grid;
pub mod line;
pub mod prose;
