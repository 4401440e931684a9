//! Names for what a variant's clues rule out.

use crate::board::{ClueKind, Grid};
use crate::trace::{Reason, Step};

pub(super) struct Clued<'a> {
    grid: &'a Grid,
    step: &'a Step,
}

impl<'a> Clued<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        matches!(step.reason, Reason::Clues(_) | Reason::Sum(_)).then_some(Self { grid, step })
    }

    /// It needs no house, and no clue but of these kinds.
    pub fn is_direct(&self, kinds: &[ClueKind]) -> bool {
        let clues = self.step.reason.clues();
        let is_alone = match &self.step.reason {
            Reason::Sum(balance) => balance.houses.is_empty(),
            _ => !self.rests_on_a_place(),
        };
        let is_one = clues.len() == 1
            || !clues.is_empty() && clues.iter().all(|clue| clue.cells().is_empty());
        is_alone && is_one && clues.iter().all(|clue| kinds.contains(&clue.kind()))
    }

    /// Houses less clues leave at most so many open cells.
    pub fn is_leftover(&self, most: usize) -> bool {
        let open = self
            .step
            .reason
            .clued_cells()
            .into_iter()
            .filter(|&cell| self.grid.digits()[cell].is_none());
        matches!(&self.step.reason, Reason::Sum(balance) if !balance.houses.is_empty())
            && open.count() <= most
    }

    /// Its targets lie outside the cells that it weighs.
    pub fn reaches_out(&self) -> bool {
        let cells = self.step.reason.clued_cells();
        self.step.eliminations.iter().all(|target| !cells.contains(&target.cell))
    }

    /// A house needs a digit among its cells.
    pub fn rests_on_a_place(&self) -> bool {
        matches!(&self.step.reason, Reason::Clues(bearing) if bearing.needs.is_some())
    }

    /// It takes at least three cells together.
    pub fn is_joint(&self) -> bool {
        matches!(&self.step.reason, Reason::Clues(bearing) if bearing.cells.len() > 2 && bearing.needs.is_none())
    }
}
