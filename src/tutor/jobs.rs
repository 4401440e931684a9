//! The slow questions, and the tutor who answers them.

use std::time::Duration;

use super::slide::Slide;
use super::{tours, verdict};
use crate::board::{Candidate, Grid, Position};
use crate::deduce::{Explainer, Hint, Question};
use crate::diagnose::Checker;
use crate::search::{Count, Solver, Verdict};
use crate::trace::Level;

/// How long a player is kept waiting, unless told otherwise.
const PATIENCE: Duration = Duration::from_secs(30);
/// The same in the editor, where the next keystroke's answer waits for this one.
const EDITOR_PATIENCE: Duration = Duration::from_secs(3);
/// Whether a puzzle has a few solutions or many is all that its typist needs to know.
const MOST_COUNTED: u64 = 100;

/// A kind of question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// How many solutions do the clues have?
    Count,
    /// Where do they clash, or leave a choice?
    Diagnose,
    /// What next?
    Hint,
    /// Where did I go wrong?
    FindMistakes,
    /// How does the rest go?
    Explain,
    /// Why not this digit here?
    WhyNot(Candidate),
    /// I know the steps up to this level, so take them for me.
    Know(Level),
}

/// A question about a position.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Job {
    /// What is asked.
    pub task: Task,
    pub(super) position: Position,
}

/// What the [`Tutor`] made of a [`Job`].
#[derive(Debug, Clone)]
pub struct Answer {
    pub(super) job: Job,
    pub(super) reply: Reply,
}

#[derive(Debug, Clone)]
pub(super) enum Reply {
    Count(Count),
    Diagnosis(Option<Box<Slide>>),
    Slides(Vec<Slide>),
}

/// Does jobs.
#[derive(Debug, Clone)]
pub struct Tutor {
    explainer: Explainer,
    editor_solver: Solver,
}

impl Tutor {
    /// A tutor who gives up on a job after `timeout`, or else when a player would tire of waiting.
    pub fn new(explainer: Explainer, solver: Solver, timeout: Option<Duration>) -> Self {
        let within = |usual| solver.with_timeout(timeout.unwrap_or(usual));
        let explainer = explainer.with_solver(within(PATIENCE)).with_limit(1);
        Self { explainer, editor_solver: within(EDITOR_PATIENCE) }
    }

    /// Does one job, which may take until the timeout.
    pub fn answer(&self, job: Job) -> Answer {
        let (position, puzzle) = (&job.position, job.position.puzzle());
        let reply = match job.task {
            Task::Count => Reply::Count(self.editor_solver.count(puzzle, MOST_COUNTED)),
            Task::Diagnose => {
                let checker = Checker::new().with_solver(self.editor_solver);
                let diagnosis = checker.with_limit(MOST_COUNTED).diagnose(puzzle);
                Reply::Diagnosis(verdict::in_full(&diagnosis).map(Box::new))
            }
            Task::Hint => {
                Reply::Slides(tours::hint(&self.explainer.hint(position, Question::Next)))
            }
            Task::FindMistakes => Reply::Slides(tours::mistakes(&self.check(position))),
            Task::WhyNot(candidate) => Reply::Slides(tours::why_not(
                &self.explainer.hint(position, Question::WhyNot(candidate)),
            )),
            Task::Know(level) => Reply::Slides(match self.check(position) {
                check if !check.mistakes.is_empty() || check.verdict == Verdict::None => {
                    tours::mistakes(&check)
                }
                _ => tours::known(
                    &Grid::from(position),
                    self.explainer.advanced(position, level),
                    level,
                ),
            }),
            Task::Explain => {
                let check = self.check(position);
                let deduction = self.explainer.explain(check.position.clone());
                Reply::Slides(tours::explanation(&check, &deduction))
            }
        };
        Answer { job, reply }
    }

    /// A hint about a cell that is filled already costs only the search for mistakes.
    fn check(&self, position: &Position) -> Hint {
        let filled = position.digits().entries().next();
        self.explainer.hint(position, filled.map_or(Question::Next, |it| Question::Cell(it.cell)))
    }
}
