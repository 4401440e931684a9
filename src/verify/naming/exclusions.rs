//! Names for trying every way to fill a few cells.

use itertools::Itertools;

use crate::board::{Candidate, Cell, DigitSet, Grid};
use crate::trace::{Reason, Step};

pub(super) struct Exclusion<'a> {
    grid: &'a Grid,
    cells: &'a [Cell],
    sets: &'a [Vec<Cell>],
    targets: &'a [Candidate],
}

impl<'a> Exclusion<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        let Reason::Exclusion { cells, sets } = &step.reason else { return None };
        Some(Self { grid, cells, sets, targets: &step.eliminations })
    }

    /// Each digit of one cell, the stem, locks an almost locked set, and one digit leaves other cells.
    pub fn is_death_blossom(&self) -> bool {
        let &[stem] = self.cells else { return false };
        let is_almost_locked = |set: &Vec<Cell>| {
            let digits: DigitSet = set.iter().map(|&cell| self.grid.candidates(cell)).collect();
            digits.len() == set.len() + 1
        };
        self.sets.iter().all(is_almost_locked)
            && self.targets.iter().map(|target| target.digit).all_equal()
            && self.targets.iter().all(|target| target.cell != stem)
    }

    /// Several cells lose the digits that are in none of their combinations.
    pub fn is_aligned(&self) -> bool {
        !self.cells.iter().all_equal()
            && self.targets.iter().all(|target| self.cells.contains(&target.cell))
    }
}
