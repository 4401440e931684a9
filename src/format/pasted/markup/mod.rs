//! Grids inside documents in other languages. Only as much of each is read as holds a grid.

pub mod html;
pub mod latex;
pub mod minizinc;
mod rows;
