//! Some lines that were taken for a grid.

use crate::board::MAX_SIZE;
use crate::format::draft::Reading;

/// Titles, labels and frames around two grids.
const LINES_OF_DECORATION: usize = 10;
/// Lines enough for two of the largest grids, with a rule or an empty line after each row.
pub const VIEW: usize = 2 * (2 * MAX_SIZE) + LINES_OF_DECORATION;

/// Lines that are a grid, or were meant to be one.
pub struct Block {
    pub draft: Reading,
    /// How many lines it takes up.
    pub lines: usize,
    pub fit: Fit,
}

/// How well a cut suits the lines, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// There is a fault, but this many rows have the usual width.
    Near(usize),
    /// There is a grid, but its margin leaves in doubt where.
    Ambiguous,
    /// There is a grid, and more rows follow without a gap.
    Open,
    Exact,
}
