//! Layouts that nothing announces, and that have to be guessed: lines, grids, arrays and tables.

pub mod array;
pub mod clash;
pub mod grid;
pub mod line;
pub mod markup;
pub mod prose;
pub mod traces;
