//! The clues that a net passes through, and which of them are waiting for a look.

use std::collections::VecDeque;

use crate::board::{Candidate, DigitSet, Grid, PerCell};
use crate::technique::clues::{Lookout, Probe};

/// The open cells of a leftover that a net uses.
const MOST_OPEN: usize = 7;

pub(super) struct Passages<'a> {
    lookout: &'a Lookout,
    pub probes: Vec<&'a Probe>,
    /// As they are now in the net.
    pub domains: PerCell<DigitSet>,
    /// For each cell, the numbers of its probes.
    watchers: PerCell<Vec<usize>>,
    /// Each with how many inferences led to it, the oldest first.
    waiting: VecDeque<(usize, u16)>,
    is_waiting: Vec<bool>,
}

impl<'a> Passages<'a> {
    pub fn new(lookout: &'a Lookout, grid: &Grid) -> Self {
        let probes = lookout.passages(grid, MOST_OPEN);
        let mut watchers = PerCell::filled(grid.geometry().size(), Vec::new());
        for (number, probe) in probes.iter().enumerate() {
            probe.scope.cells.iter().for_each(|&cell| watchers[cell].push(number));
        }
        let is_waiting = vec![false; probes.len()];
        let (domains, waiting) = (grid.domains(), VecDeque::new());
        Self { lookout, probes, domains, watchers, waiting, is_waiting }
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate, depth: u16) {
        self.domains[cell] -= digit;
        for &number in &self.watchers[cell] {
            if !std::mem::replace(&mut self.is_waiting[number], true) {
                self.waiting.push_back((number, depth));
            }
        }
    }

    /// The next that is waiting, if fewer inferences led to it than this.
    pub fn next_before(&mut self, depth: u16) -> Option<(usize, u16)> {
        self.waiting.front().filter(|it| it.1 < depth)?;
        self.waiting.pop_front().inspect(|&(number, _)| self.is_waiting[number] = false)
    }

    pub fn forget(&mut self) {
        self.waiting.drain(..).for_each(|(number, _)| self.is_waiting[number] = false);
    }

    /// What one of them removes now, or `None` if it cannot be satisfied.
    pub fn removals(&self, number: usize) -> Option<Vec<Candidate>> {
        let scope = &self.probes[number].scope;
        let mut left: Vec<_> = scope.cells.iter().map(|&cell| self.domains[cell]).collect();
        self.lookout.spend(scope.cells.len());
        scope.sift(&mut left)?;
        let gone = scope.cells.iter().zip(left).flat_map(|(&cell, left)| {
            (self.domains[cell] - left).iter().map(move |it| cell.with(it))
        });
        Some(gone.collect())
    }
}
