//! What is known of a puzzle before any reasoning.

use super::planner::{FULL_WORK, Planner};
use crate::board::Puzzle;
use crate::search::{Deadline, Solver, Verdict};
use crate::technique::Finder;
use crate::trace::TechniqueSet;
use crate::verify::Verifier;

/// A puzzle about which search has been asked.
pub(super) struct Subject {
    pub verdict: Verdict,
    pub finder: Finder,
    deadline: Deadline,
}

impl Subject {
    pub fn new(puzzle: &Puzzle, solver: &Solver) -> Self {
        let (deadline, solution) = (solver.deadline(), solver.unique_solution(puzzle));
        let verdict = solution.as_ref().err().copied().unwrap_or(Verdict::Unique);
        Self { verdict, finder: Finder::new(puzzle, solution.ok()), deadline }
    }

    /// For finders that have no use for the solution, so that search is not asked.
    pub fn unsearched(puzzle: &Puzzle, solver: &Solver) -> Self {
        Self {
            verdict: Verdict::Unknown,
            finder: Finder::new(puzzle, None),
            deadline: solver.deadline(),
        }
    }

    pub fn verifier(&self) -> Verifier<'_> {
        Verifier::knowing(self.finder.puzzle(), self.verdict)
    }

    pub fn planner(&self, techniques: TechniqueSet) -> Planner<'_> {
        Planner {
            finder: &self.finder,
            verifier: self.verifier(),
            techniques,
            deadline: self.deadline,
            work_left: FULL_WORK,
        }
    }
}
