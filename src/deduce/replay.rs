//! Dropping the steps that a route does not rest on, by replaying it without them.

use std::cell::Cell;

use super::goal::Goal;
use super::route::{Ending, Move, Route};
use crate::board::Grid;
use crate::search::Deadline;
use crate::technique::singles;
use crate::trace::{Step, Technique};
use crate::verify::Verifier;

/// A second or two.
const MOST_PROBES: usize = 300_000;

impl Route {
    /// Drops steps beyond singles until none can go.
    pub fn trim(&mut self, start: &Grid, goal: Goal, verifier: &Verifier, deadline: Deadline) {
        let replay = Replay::new(goal, verifier, true, deadline);
        if start.geometry().has_clues() {
            replay.trim(self, start.clone());
            return replay.renew(self, start.clone());
        }
        let mut before = usize::MAX;
        while self.len() < before && self.len() > 0 {
            before = self.len();
            replay.trim(self, start.clone());
        }
    }

    /// Drops the singles that the goal does not need, from a route that is spelled out.
    pub fn trim_singles(
        &mut self,
        start: &Grid,
        goal: Goal,
        verifier: &Verifier,
        deadline: Deadline,
    ) {
        self.for_each_step(&mut |step| {
            // With other singles gone, a house may no longer be full.
            if step.technique == Technique::FullHouse {
                step.technique = Technique::HiddenSingle;
            }
        });
        let replay = Replay::new(goal, verifier, false, deadline);
        replay.trim(self, start.clone());
        if start.geometry().has_clues() {
            replay.renew(self, start.clone());
        }
    }

    fn len(&self) -> usize {
        match &self.ending {
            Ending::Fork(_, branches) => {
                self.moves.len() + branches.iter().map(|(_, route)| route.len()).sum::<usize>()
            }
            _ => self.moves.len(),
        }
    }

    fn for_each_step(&mut self, change: &mut dyn FnMut(&mut Step)) {
        self.moves.iter_mut().for_each(|taken| change(&mut taken.step));
        if let Ending::Fork(_, branches) = &mut self.ending {
            branches.iter_mut().for_each(|(_, route)| route.for_each_step(change));
        }
    }
}

struct Replay<'a> {
    goal: Goal,
    verifier: &'a Verifier<'a>,
    takes_singles: bool,
    /// Past this, the steps that are left all stay.
    deadline: Deadline,
    /// So they do once this many more steps of probes have been replayed.
    probes_left: Cell<usize>,
}

impl<'a> Replay<'a> {
    fn new(
        goal: Goal,
        verifier: &'a Verifier<'a>,
        takes_singles: bool,
        deadline: Deadline,
    ) -> Self {
        Self { goal, verifier, takes_singles, deadline, probes_left: MOST_PROBES.into() }
    }

    fn settle(&self, grid: &mut Grid) {
        if self.takes_singles {
            singles::exhaust(grid);
        }
    }

    fn works(&self, moves: &[Move], ending: &Ending, mut grid: Grid) -> bool {
        if self.deadline.has_passed() || self.probes_left.get() == 0 {
            return false;
        }
        self.settle(&mut grid);
        for taken in moves {
            if let Some(probe) = &taken.probe {
                self.probes_left.set(self.probes_left.get().saturating_sub(1));
                let removals = probe.removals(&grid);
                removals.iter().for_each(|&gone| grid.eliminate(gone));
                if !removals.is_empty() {
                    self.settle(&mut grid);
                }
                continue;
            }
            if !taken.holds(&grid, self.verifier) {
                return self.goal.is_met(&grid);
            }
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
        }
        self.goal.is_met(&grid)
            || matches!(ending, Ending::Fork(rule, branches)
                if grid.options(*rule).eq(branches.iter().map(|&(assume, _)| assume))
                && branches.iter().all(|(assume, route)| self.works(&route.moves, &route.ending, grid.assuming(*assume))))
    }

    /// Gives the step of each probe the removals that it has now that earlier steps are gone.
    fn renew(&self, route: &mut Route, mut grid: Grid) {
        self.settle(&mut grid);
        route.moves.retain_mut(|taken| {
            let step = taken
                .probe
                .as_ref()
                .map_or_else(|| Some(taken.step.clone()), |probe| probe.step(&grid));
            let Some(step) = step.filter(|_| !self.goal.is_met(&grid)) else { return false };
            taken.step = step;
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
            true
        });
        if let Ending::Fork(_, branches) = &mut route.ending {
            branches
                .iter_mut()
                .for_each(|(assume, route)| self.renew(route, grid.assuming(*assume)));
        }
    }

    /// Works backwards, so that a step is judged against only those later ones that are needed.
    fn trim(&self, route: &mut Route, mut grid: Grid) {
        if self.deadline.has_passed() {
            return;
        }
        let mut before = Vec::new();
        self.settle(&mut grid);
        for taken in &route.moves {
            before.push(grid.clone());
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
        }
        if let Ending::Fork(_, branches) = &mut route.ending {
            branches
                .iter_mut()
                .for_each(|(assume, route)| self.trim(route, grid.assuming(*assume)));
        }
        for (index, grid) in before.into_iter().enumerate().rev() {
            if self.works(&route.moves[index + 1..], &route.ending, grid) {
                route.moves.remove(index);
            }
        }
    }
}
