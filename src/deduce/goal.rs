//! What a run of steps is for.

use crate::board::{Candidate, Cell, Grid};

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// A full grid.
    Finish,
    /// More filled cells than this.
    Beyond(usize),
    Fill(Cell),
    RuleOut(Candidate),
}

impl Goal {
    pub fn next_digit(grid: &Grid) -> Self {
        Self::Beyond(grid.filled_count())
    }

    /// A contradiction meets every goal: there is nothing more to do.
    pub fn is_met(self, grid: &Grid) -> bool {
        let is_reached = match self {
            Self::Finish => grid.is_full(),
            Self::Beyond(count) => grid.filled_count() > count,
            Self::Fill(cell) => grid.digits()[cell].is_some(),
            Self::RuleOut(candidate) => !grid.allows(candidate),
        };
        is_reached || grid.contradiction().is_some()
    }
}
