//! Large counts, large grids, limits, threads, progress and Ctrl-C. Nothing here is timed: speed
//! is for the benchmark.

#[cfg(feature = "cli")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod large;
#[cfg(all(feature = "cli", unix))]
mod terminal;

/// Enough solutions to be counted in parts, and a clue for every digit.
const SPARSE: &str =
    "53..7....6..195.....8....6.8.......34..8..........2....6.....8....41...........7.";

/// Regions that tile the first ten rows but for one cell, which trades places with another in
/// its column. Those two would have to be equal, and to see that takes counting.
fn impossible_jigsaw() -> whydoku::Geometry {
    use whydoku::{Cell, board::PerCell};
    let mut regions = PerCell::from_fn(25, |cell| (cell.row() / 5, cell.col() / 5));
    let (a, b) = (Cell::new(9, 6), Cell::new(10, 6));
    (regions[a], regions[b]) = (regions[b], regions[a]);
    whydoku::Geometry::jigsaw(&regions).unwrap()
}
