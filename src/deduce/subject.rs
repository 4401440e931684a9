//! What is known of a puzzle before any reasoning.

use super::planner::{FULL_WORK, Planner};
use crate::board::Puzzle;
use crate::search::{Solver, Verdict};
use crate::technique::Finder;
use crate::trace::TechniqueSet;
use crate::verify::Verifier;

/// A puzzle about which search has been asked.
pub(super) struct Subject {
    pub verdict: Verdict,
    pub finder: Finder,
}

impl Subject {
    pub fn new(puzzle: &Puzzle, solver: &Solver) -> Self {
        let (deadline, solution) = (solver.deadline(), solver.unique_solution(puzzle));
        let verdict = solution.as_ref().err().copied().unwrap_or(Verdict::Unique);
        Self { verdict, finder: Finder::new(puzzle, solution.ok()).until(deadline) }
    }

    /// For finders that have no use for the solution, so that search is not asked.
    pub fn unsearched(puzzle: &Puzzle, solver: &Solver) -> Self {
        Self {
            verdict: Verdict::Unknown,
            finder: Finder::new(puzzle, None).until(solver.deadline()),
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
            work_left: FULL_WORK,
            hardest: None,
        }
    }
}
