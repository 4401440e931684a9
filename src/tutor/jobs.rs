//! The slow questions, and the tutor who answers them.

use std::time::Duration;

use super::slide::Slide;
use super::{tours, verdict};
use crate::board::{Candidate, Grid, Position, Puzzle};
use crate::deduce::{Explainer, Hint, Question};
use crate::diagnose::{Checker, Diagnosis};
use crate::search::{Count, Solver, Verdict};
use crate::trace::Level;

/// How long a player is kept waiting, unless told otherwise.
const PATIENCE: Duration = Duration::from_secs(30);
/// The same in the editor, where the next keystroke's answer waits for this one.
const EDITOR_PATIENCE: Duration = Duration::from_secs(3);
/// Whether a puzzle has a few solutions or many is all that its typist needs to know.
const MOST_COUNTED: u64 = 100;

/// A kind of question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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

    /// A tutor with no clock of its own, who keeps to this solver's limits.
    pub fn with_solver(solver: Solver) -> Self {
        Self {
            explainer: Explainer::new().with_solver(solver).with_limit(1),
            editor_solver: solver,
        }
    }

    /// The slides that answer a question at once. Counting and diagnosing have none.
    pub fn slides(&self, task: Task, position: &Position) -> Vec<Slide> {
        match self.answer(Job { task, position: position.clone() }).reply {
            Reply::Slides(slides) => slides,
            _ => Vec::new(),
        }
    }

    /// What the editor says of a puzzle, with the diagnosis that it rests on if that is worth making.
    pub fn verdict(&self, puzzle: &Puzzle, is_in_full: bool) -> (Slide, Option<Diagnosis>) {
        let count = self.editor_solver.count(puzzle, MOST_COUNTED);
        let is_wanted = is_in_full && verdict::is_worth_diagnosing(puzzle, count);
        let diagnosis = is_wanted.then(|| self.diagnose(puzzle));
        let slide = diagnosis.as_ref().and_then(verdict::in_full);
        (slide.unwrap_or_else(|| verdict::in_brief(puzzle, count)), diagnosis)
    }

    fn diagnose(&self, puzzle: &Puzzle) -> Diagnosis {
        Checker::new().with_solver(self.editor_solver).with_limit(MOST_COUNTED).diagnose(puzzle)
    }

    /// Does one job, which may take until the timeout.
    pub fn answer(&self, job: Job) -> Answer {
        let (position, puzzle) = (&job.position, job.position.puzzle());
        let reply = match job.task {
            Task::Count => Reply::Count(self.editor_solver.count(puzzle, MOST_COUNTED)),
            Task::Diagnose => {
                Reply::Diagnosis(verdict::in_full(&self.diagnose(puzzle)).map(Box::new))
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
