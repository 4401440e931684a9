//! The solve with its trace.

use super::fork;
use crate::board::{Grid, Position, Solution};
use crate::search::{Deadline, Solver, Verdict};
use crate::technique::singles;
use crate::trace::{Branch, End, Trace};

/// Steps without a solution after which a trace is given up: nobody could read more.
const MOST_BARREN_STEPS: usize = 100_000;

/// Solves positions step by step, and records why each step holds.
#[derive(Debug, Clone)]
pub struct Explainer {
    solver: Solver,
    limit: usize,
}

/// A solved position, with the reasoning.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// Where the reasoning starts.
    pub position: Position,
    /// What search says of the puzzle, going by its givens alone.
    pub verdict: Verdict,
    /// Every step, assumption and contradiction.
    pub trace: Trace,
    /// The solutions that the branches reached, merged and sorted.
    pub solutions: Vec<Solution>,
    /// Why some branches were left unexplored, if any were.
    pub cut: Option<Cut>,
}

/// A limit that ended a trace early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// As many solutions were found as were asked for.
    Solutions,
    /// This many steps went by without a solution.
    Work(usize),
    /// The solver's timeout passed.
    Time,
}

impl Default for Explainer {
    fn default() -> Self {
        Self { solver: Solver::new(), limit: Self::DEFAULT_LIMIT }
    }
}

impl Explainer {
    /// The number of solutions after which a trace stops, unless told otherwise.
    pub const DEFAULT_LIMIT: usize = 100;

    /// An explainer with the default limit, and no timeout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this solver for verdicts, and its timeout for the whole explanation.
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Stops after this many solutions; 0 means never.
    pub fn with_limit(self, solutions: usize) -> Self {
        Self { limit: if solutions == 0 { usize::MAX } else { solutions }, ..self }
    }

    /// Reasons from a puzzle, or from a player's position in one, to all of its solutions.
    pub fn explain(&self, position: impl Into<Position>) -> Deduction {
        let position = position.into();
        let mut run = Run {
            limit: self.limit,
            deadline: self.solver.deadline(),
            solutions: Vec::new(),
            barren_steps: 0,
            cut: None,
        };
        let verdict = self.solver.verdict(position.puzzle());
        let trace = run.follow(Grid::from(&position));
        run.solutions.sort();
        Deduction { position, verdict, trace, solutions: run.solutions, cut: run.cut }
    }
}

struct Run {
    limit: usize,
    deadline: Deadline,
    solutions: Vec<Solution>,
    barren_steps: usize,
    cut: Option<Cut>,
}

impl Run {
    fn follow(&mut self, mut grid: Grid) -> Trace {
        let mut steps = Vec::new();
        let end = loop {
            if self.must_stop() {
                break End::Limit;
            }
            if let Some(contradiction) = grid.contradiction() {
                break End::Contradiction(contradiction);
            }
            let Some(step) = singles::easiest(&grid) else { break self.finish_or_fork(&grid) };
            step.apply(&mut grid);
            steps.push(step);
            self.barren_steps += 1;
        };
        Trace { steps, end }
    }

    fn finish_or_fork(&mut self, grid: &Grid) -> End {
        let Some(rule) = fork::best_rule(grid) else {
            self.solutions.extend(grid.solution());
            self.barren_steps = 0;
            return End::Solved;
        };
        let follow = |assume| {
            let mut grid = grid.clone();
            grid.place(assume);
            self.barren_steps += 1;
            Branch { assume, trace: self.follow(grid) }
        };
        End::Branch { rule, branches: grid.options(rule).map(follow).collect() }
    }

    fn must_stop(&mut self) -> bool {
        self.cut = (self.cut)
            .or((self.solutions.len() >= self.limit).then_some(Cut::Solutions))
            .or((self.barren_steps >= MOST_BARREN_STEPS).then_some(Cut::Work(MOST_BARREN_STEPS)))
            .or_else(|| self.deadline.has_passed().then_some(Cut::Time));
        self.cut.is_some()
    }
}
