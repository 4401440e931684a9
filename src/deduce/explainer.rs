//! The solve with its trace.

use super::cut::{Bug, Cut};
use super::goal::Goal;
use super::subject::Subject;
use super::tree::Tree;
use crate::board::{Grid, Position, Puzzle, Solution};
use crate::search::{Deadline, Solver, Verdict};
use crate::technique::singles;
use crate::trace::{Cost, End, Level, Step, Technique, TechniqueSet, Trace};
use crate::verify::Fault;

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

impl Deduction {
    /// The bug for which the reasoning is withheld, if it is.
    pub fn bug(&self) -> Option<Bug> {
        if let Some(Cut::Bug(bug)) = self.cut { Some(bug) } else { None }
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
    /// [default set](TechniqueSet::default), or with all if it is a variant, and any other with
    /// singles and branches.
    pub fn with_techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques: Some(techniques), ..self }
    }

    /// Stops after this many solutions; 0 means never.
    pub fn with_limit(self, solutions: usize) -> Self {
        Self { limit: if solutions == 0 { usize::MAX } else { solutions }, ..self }
    }

    /// An explainer whose answers share one timeout, as [`Solver::started`].
    #[doc(hidden)]
    pub fn started(&self) -> Self {
        self.clone().with_solver(self.solver.started())
    }

    /// Reasons from a puzzle, or from a player's position in one, to all of its solutions.
    /// The trace is verified before it is given: see [`Cut::Bug`].
    pub fn explain(&self, position: impl Into<Position>) -> Deduction {
        let position = position.into();
        self.explain_subject(&Subject::new(position.puzzle(), &self.solver), position)
    }

    pub(super) fn explain_subject(&self, subject: &Subject, position: Position) -> Deduction {
        let start = Grid::from(&position);
        let usual = match subject.verdict {
            // Published variants are often too hard for one assumption at a time.
            Verdict::Unique if start.geometry().has_clues() => TechniqueSet::all(),
            Verdict::Unique => TechniqueSet::default(),
            _ => TechniqueSet::singles(),
        };
        let (route, cut) =
            Tree::grow(&mut subject.planner(self.techniques.unwrap_or(usual)), &start, self.limit);
        let trace = route.spell_out(start.clone(), Goal::Finish).into_trace(start.clone());
        let cut = cut.filter(|_| !trace.is_complete());
        let (trace, solutions, cut) = match subject.verifier().trace(&start, &trace) {
            Ok(solutions) => (trace, solutions, cut),
            Err(fault) => {
                let nothing = Trace { steps: Vec::new(), end: End::Limit };
                (nothing, Vec::new(), Some(Cut::Bug(fault.into())))
            }
        };
        Deduction { position, verdict: subject.verdict, trace, solutions, cut }
    }

    /// The hardest technique that a solve needs when it always uses the easiest that applies.
    ///
    /// This is a quick look. It gives `None` if the puzzle does not have exactly one solution, or
    /// if a work limit comes first, which happens only far beyond the expert level on a 9x9.
    pub fn hardest_technique(&self, puzzle: &Puzzle) -> Option<Technique> {
        self.glance(puzzle)?
    }

    /// The same, with `Some(None)` where the techniques are known not to be enough.
    pub(crate) fn glance(&self, puzzle: &Puzzle) -> Option<Option<Technique>> {
        let subject = Some(Subject::new(puzzle, &self.solver))
            .filter(|subject| subject.verdict == Verdict::Unique)?;
        let mut planner = subject.planner(self.techniques.unwrap_or_default());
        planner.work_left = WORK_TO_GLANCE
            * if puzzle.size() > 9 {
                8
            } else if puzzle.geometry().has_clues() {
                2
            } else {
                1
            };
        let survey = planner.survey(Grid::from(puzzle), Goal::Finish);
        let hardest_single = || singles::hardest(Grid::from(puzzle));
        let hardest = survey.meets_goal.then(|| survey.hardest.unwrap_or_else(hardest_single));
        (survey.meets_goal || !survey.has_run_out).then_some(hardest)
    }

    /// The grid once all the steps up to a level are taken.
    pub(crate) fn advanced(&self, position: &Position, level: Level) -> Grid {
        let subject = Subject::new(position.puzzle(), &self.solver);
        let allowed = self.techniques.unwrap_or_default();
        let known = TechniqueSet::matching(|it| it.level() <= level && allowed.contains(it));
        subject.planner(known).survey(Grid::from(position), Goal::Finish).grid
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
        route.trim_singles(&start, Goal::Finish, &planner.verifier, planner.deadline());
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
    ///
    /// Each step is verified. Should one fail, there are none; [`try_find`](Self::try_find) says why.
    /// The timeout applies only to the search for a second solution.
    pub fn find(&self, technique: Technique, position: &Position) -> Vec<Step> {
        self.try_find(technique, position).unwrap_or_default()
    }

    /// As [`find`](Self::find), but a step that fails its check is an error.
    pub fn try_find(&self, technique: Technique, position: &Position) -> Result<Vec<Step>, Bug> {
        let Subject { verdict, finder } = self.subject_for(technique, position);
        let subject = Subject { verdict, finder: finder.until(Deadline::default()) };
        verified_steps(&subject, technique, &Grid::from(position))
    }

    /// As [`try_find`](Self::try_find), but it gives `None` if the timeout passes.
    #[doc(hidden)]
    pub fn find_in_time(
        &self,
        technique: Technique,
        position: &Position,
    ) -> Option<Result<Vec<Step>, Bug>> {
        let subject = self.subject_for(technique, position);
        let steps = verified_steps(&subject, technique, &Grid::from(position));
        (!subject.finder.deadline().has_passed()).then_some(steps)
    }

    fn subject_for(&self, technique: Technique, position: &Position) -> Subject {
        let uses_solution =
            technique.assumes_uniqueness() || technique.facts().cost == Cost::Nested;
        let subject = if uses_solution { Subject::new } else { Subject::unsearched };
        subject(position.puzzle(), &self.solver)
    }
}

pub(super) fn verified_steps(
    subject: &Subject,
    technique: Technique,
    grid: &Grid,
) -> Result<Vec<Step>, Bug> {
    let steps = subject.finder.look(grid).find_thoroughly(technique);
    let verifier = subject.verifier();
    for (step, number) in steps.iter().zip(1..) {
        verifier.step(grid, step).map_err(|flaw| Fault::Step(number, flaw))?;
    }
    Ok(steps)
}
