//! The solve with its trace.

use super::goal::Goal;
use super::planner::{FULL_WORK, Planner};
use super::tree::Tree;
use crate::board::{Grid, Position, Puzzle, Solution};
use crate::search::{Deadline, Solver, Verdict};
use crate::technique::{Finder, singles};
use crate::trace::{End, Event, Step, Technique, TechniqueSet, Trace};
use crate::verify::Verifier;

/// The planner's work for a quick answer, which is about a tenth of a second.
const WORK_TO_GLANCE: usize = 1_500_000;

/// Solves positions step by step, and records why each step holds.
#[derive(Debug, Clone)]
pub struct Explainer {
    pub(super) solver: Solver,
    pub(super) techniques: Option<TechniqueSet>,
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

    pub fn planner(&self, techniques: TechniqueSet) -> Planner<'_> {
        let verifier = Verifier::knowing(self.finder.puzzle(), self.verdict);
        Planner {
            finder: &self.finder,
            verifier,
            techniques,
            deadline: self.deadline,
            work_left: FULL_WORK,
        }
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self { solver: Solver::new(), techniques: None, limit: Self::DEFAULT_LIMIT }
    }
}

impl Explainer {
    /// The number of solutions after which a trace stops, unless told otherwise.
    pub const DEFAULT_LIMIT: usize = 100;

    /// An explainer with the default techniques and limit, and no timeout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this solver for verdicts, and its timeout for the whole explanation.
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Uses only these techniques. Otherwise a puzzle with one solution is explained with the
    /// [default set](TechniqueSet::default), and any other with singles and branches.
    pub fn with_techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques: Some(techniques), ..self }
    }

    /// Stops after this many solutions; 0 means never.
    pub fn with_limit(self, solutions: usize) -> Self {
        Self { limit: if solutions == 0 { usize::MAX } else { solutions }, ..self }
    }

    /// Reasons from a puzzle, or from a player's position in one, to all of its solutions.
    pub fn explain(&self, position: impl Into<Position>) -> Deduction {
        let position = position.into();
        let (subject, start) =
            (Subject::new(position.puzzle(), &self.solver), Grid::from(&position));
        let usual = if subject.verdict == Verdict::Unique {
            TechniqueSet::default()
        } else {
            TechniqueSet::singles()
        };
        let (route, cut) =
            Tree::grow(&mut subject.planner(self.techniques.unwrap_or(usual)), &start, self.limit);
        let trace = route.spell_out(start.clone(), Goal::Finish).into_trace(start.clone());

        let mut solutions = Vec::new();
        trace.walk(&start, |event, grid, _| {
            if let Event::End(End::Solved) = event {
                solutions.extend(grid.solution());
            }
        });
        solutions.sort();
        let cut = cut.filter(|_| !trace.is_complete());
        Deduction { position, verdict: subject.verdict, trace, solutions, cut }
    }

    /// The hardest technique that a solve needs when it always uses the easiest that applies.
    ///
    /// This is a quick look. It gives `None` if the puzzle does not have exactly one solution, or
    /// if a work limit comes first, which happens only far beyond the expert level on a 9x9.
    pub fn hardest_technique(&self, puzzle: &Puzzle) -> Option<Technique> {
        let subject = Some(Subject::new(puzzle, &self.solver))
            .filter(|subject| subject.verdict == Verdict::Unique)?;
        let mut planner = subject.planner(self.techniques.unwrap_or_default());
        planner.work_left = WORK_TO_GLANCE * if puzzle.size() > 9 { 8 } else { 1 };
        let survey = planner.survey(Grid::from(puzzle), Goal::Finish);
        let hardest_single = || singles::hardest(Grid::from(puzzle));
        survey.meets_goal.then(|| survey.hardest.unwrap_or_else(hardest_single))
    }

    /// A short argument that a position cannot be finished, with only the steps that it needs.
    /// Gives `None` if it can be finished, or if a limit comes first.
    pub fn refutation(&self, position: &Position) -> Option<Trace> {
        let (subject, start) =
            (Subject::new(position.puzzle(), &self.solver), Grid::from(position));
        let mut planner = subject.planner(self.techniques.unwrap_or_default());
        planner.work_left = WORK_TO_GLANCE;
        let (route, None) = Tree::grow(&mut planner, &start, 1) else { return None };
        let mut route = route.spell_out(start.clone(), Goal::Finish);
        route.trim_singles(&start, Goal::Finish, &planner.verifier);
        let trace = route.into_trace(start.clone());
        planner
            .verifier
            .trace(&start, &trace)
            .is_ok_and(|solutions| solutions.is_empty())
            .then_some(trace)
    }

    /// Every step of one technique in the position as it stands, the simplest first. Of steps with
    /// the same effects only the simplest is listed. Uniqueness techniques find nothing unless the
    /// puzzle has exactly one solution.
    pub fn find(&self, technique: Technique, position: &Position) -> Vec<Step> {
        let puzzle = position.puzzle();
        let needs_solution =
            technique.assumes_uniqueness() || technique == Technique::NestedForcingNet;
        let solution = needs_solution.then(|| self.solver.unique_solution(puzzle).ok()).flatten();
        Finder::new(puzzle, solution).find(technique, &Grid::from(position))
    }
}
