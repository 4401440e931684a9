//! The short cuts for printing the solutions of a collection.
//!
//! Threads solve side by side but write in turn. So all searching that can be is done beforehand,
//! and the usual answer, one 9x9 solution on one line, is written straight from its list.

use super::solver::Solver;
use super::sorted::Solutions;
use crate::board::Puzzle;

/// A puzzle's solutions, of which the first is already found.
#[derive(Debug)]
pub struct Prepared(Solutions);

impl Prepared {
    /// One for each puzzle.
    pub fn each(solver: &Solver, puzzles: &[&Puzzle]) -> Vec<Self> {
        let mut all = solver.list_each(puzzles, Self);
        for Self(solutions) in &mut all {
            if solutions.complete_list().is_none() {
                // A failure is remembered, for the iterator to report.
                let _ = solutions.refill();
            }
        }
        all
    }

    /// Appends the line of a proper 9x9 puzzle's solution, if that needs no listing, and says
    /// whether it did.
    #[inline]
    pub fn write_only_line(&self, out: &mut String, puzzle: &Puzzle) -> bool {
        self.0.complete_list().is_some_and(|list| list.write_in_place(out, puzzle))
    }

    /// All the solutions.
    pub fn into_solutions(self) -> Solutions {
        self.0
    }
}
