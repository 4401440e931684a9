//! A SAT solver for sudoku: learning from conflicts ends searches that backtracking cannot.
//!
//! It is conflict-driven clause learning as in MiniSat and Glucose, with two differences: "exactly
//! one" is a rule of its own, and it goes on to list every solution in bounded memory.

mod clauses;
mod clues;
mod encode;
mod learn;
mod matching;
mod order;
mod state;

use super::tally::{Job, Stop, Tally};
use super::{Domains, Propagator};
use crate::board::Geometry;
use clues::Clues;
use encode::Encoding;
use learn::Learner;
use state::{Conflict, State};

/// Restarts cure an unlucky start but slow a long proof, so the gaps between them double.
const FIRST_RESTART: u64 = 100;
/// Conflicts between clean-ups of the learnt clauses. The gap grows, and its cap bounds the memory.
const FIRST_CLEANUP: u64 = 1000;
const RAREST_CLEANUP: u64 = 12_000;

pub(super) fn search(geometry: &Geometry, root: Domains, job: &Job) -> Tally {
    let propagator = Propagator::new(geometry);
    let Some(root) = settled(geometry, &propagator, root) else { return Tally::default() };
    let encoding = Encoding::new(geometry, &root);
    let mut state = State::new(encoding.variables(), encoding.rules());
    encoding.exclusions.iter().for_each(|&pair| state.exclude(pair));
    let mut clues =
        propagator.network.as_ref().map(|it| Clues::new(it, &encoding, &root, &mut state));
    let learner = Learner::new(encoding.variables());
    let mut search = Search {
        state,
        learner,
        flipped: Vec::new(),
        conflicts: 0,
        next_restart: FIRST_RESTART,
        next_cleanup: FIRST_CLEANUP,
    };
    let mut tally = Tally::default();
    let mut work_at_solution = 0;
    for step in 0u64.. {
        let goes_on = if let Some(conflict) = search.propagate(clues.as_mut()) {
            search.resolve(conflict)
        } else if search.state.decide() {
            true
        } else {
            work_at_solution = search.state.work;
            tally.record(job.quota, 1, |list| {
                list.push(encoding.solution(&root, |lit| search.state.holds(lit)))
            });
            search.flip()
        };
        if !goes_on || tally.is_cut_short() {
            break;
        }
        let is_spent = search.state.work - work_at_solution > job.work_limit;
        if let Some(stop) = is_spent.then_some(Stop::Timeout).or(job.poll(step, tally.count)) {
            return Tally { stop, ..tally };
        }
    }
    tally
}

/// The fixpoint of matchings and clues.
fn settled(geometry: &Geometry, propagator: &Propagator, mut root: Domains) -> Option<Domains> {
    loop {
        matching::prune(geometry, &mut root)?;
        let next = propagator.settled(root.clone())?;
        if next == root {
            return Some(root);
        }
        root = next;
    }
}

struct Search {
    state: State,
    learner: Learner,
    /// The levels, rising, whose decision is the opposite of one that has been searched in full.
    flipped: Vec<usize>,
    conflicts: u64,
    next_restart: u64,
    next_cleanup: u64,
}

/// Each step gives `false` if it leaves nothing to search.
impl Search {
    fn propagate(&mut self, mut clues: Option<&mut Clues>) -> Option<Conflict> {
        loop {
            if let Some(conflict) = self.state.propagate() {
                return Some(conflict);
            }
            match clues.as_mut()?.narrow(&mut self.state) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(conflict) => return Some(conflict),
            }
        }
    }

    /// Going back beyond this level would forget which solutions have been counted.
    fn floor(&self) -> usize {
        self.flipped.last().copied().unwrap_or(0)
    }

    fn resolve(&mut self, conflict: Conflict) -> bool {
        if self.state.level() == self.floor() {
            return self.flip();
        }
        let glue = self.learner.analyse(&mut self.state, conflict);
        let floor = self.floor();
        self.state.learn(&mut self.learner.clause, glue, floor);
        self.conflicts += 1;
        if self.conflicts == self.next_restart {
            self.next_restart *= 2;
            self.state.backtrack(floor);
        }
        if self.conflicts == self.next_cleanup {
            self.next_cleanup += (FIRST_CLEANUP + 20 * self.conflicts.isqrt()).min(RAREST_CLEANUP);
            self.state.forget_clauses();
        }
        true
    }

    /// Leaves a level that has been searched in full, by reversing the deepest decision that has
    /// not been reversed yet (Gebser, Kaufmann, Neumann and Schaub, 2007).
    fn flip(&mut self) -> bool {
        let mut level = self.state.level();
        while self.flipped.pop_if(|flipped| *flipped == level).is_some() {
            level -= 1;
        }
        let Some(decision) = self.state.decision_at(level) else { return false };
        self.state.backtrack(level - 1);
        self.state.assume(!decision);
        self.flipped.push(level);
        true
    }
}
