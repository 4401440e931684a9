//! The slow questions, answered on other threads so that the screen never waits.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use whydoku::deduce::{Hint, Question};
use whydoku::diagnose::Checker;
use whydoku::{Count, Explainer, Position, Solver};

use super::slide::{self, Slide};
use super::{Message, verdict};

/// How long a player is kept waiting, unless `--timeout` says otherwise.
const PATIENCE: Duration = Duration::from_secs(30);
/// The same in the editor, where the next keystroke's answer waits for this one.
const EDITOR_PATIENCE: Duration = Duration::from_secs(3);
/// Whether a puzzle has a few solutions or many is all that its typist needs to know.
const MOST_COUNTED: u64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Task {
    Count,
    Diagnose,
    Hint,
    FindMistakes,
    Explain,
}

pub struct Job {
    pub task: Task,
    pub position: Position,
}

pub struct Answer {
    pub job: Job,
    pub reply: Reply,
}

pub enum Reply {
    Count(Count),
    Diagnosis(Option<Box<Slide>>),
    Slides(Vec<Slide>),
}

#[derive(Clone)]
pub struct Tutor {
    explainer: Explainer,
    editor_solver: Solver,
}

impl Tutor {
    pub fn new(explainer: Explainer, solver: Solver, timeout: Option<Duration>) -> Self {
        let within = |usual| solver.with_timeout(timeout.unwrap_or(usual));
        let explainer = explainer.with_solver(within(PATIENCE)).with_limit(1);
        Self { explainer, editor_solver: within(EDITOR_PATIENCE) }
    }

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
                Reply::Slides(slide::hint(&self.explainer.hint(position, Question::Next)))
            }
            Task::FindMistakes => Reply::Slides(slide::mistakes(&self.check(position))),
            Task::Explain => {
                let check = self.check(position);
                let deduction = self.explainer.explain(check.position.clone());
                Reply::Slides(slide::explanation(&check, &deduction))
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

/// A thread for each kind of task, so that a quick one never queues behind a slow one.
pub struct Workers {
    tutor: Tutor,
    answers: Sender<Message>,
    queues: HashMap<Task, Sender<Job>>,
}

impl Workers {
    pub fn new(tutor: Tutor, answers: Sender<Message>) -> Self {
        Self { tutor, answers, queues: HashMap::new() }
    }

    pub fn start(&mut self, job: Job) {
        let queue = self.queues.entry(job.task).or_insert_with(|| {
            let (tutor, answers) = (self.tutor.clone(), self.answers.clone());
            let (queue, jobs) = mpsc::channel();
            thread::spawn(move || {
                for job in &jobs {
                    let latest = jobs.try_iter().last().unwrap_or(job);
                    let answer = panic::catch_unwind(AssertUnwindSafe(|| tutor.answer(latest)));
                    answers.send(answer.map_or(Message::Panic, Message::Answer)).ok();
                }
            });
            queue
        });
        queue.send(job).expect("a worker outlives its queue");
    }
}
