//! A game, and the conversation about it.

use std::mem;
use std::time::Duration;

use super::game::Game;
use super::jobs::{Answer, Job, Reply, Task};
use super::slide::Slide;
use super::summary::Summary;
use super::verdict;
use crate::board::Grid;
use crate::search::{Count, Solver};

const UNNOTICED_WAIT: Duration = Duration::from_millis(200);

/// A game, with what the tutor has been asked and is saying.
#[derive(Debug, Clone)]
pub struct Tutorial {
    game: Game,
    /// The count of the puzzle's solutions with what there is to say of it, once that is known.
    verdict: Option<(Count, Slide)>,
    asked: Option<Task>,
    /// The answer, once it has come, and the slide of it that is showing.
    slides: Vec<Slide>,
    index: usize,
    turns: usize,
    jobs: Vec<Job>,
    summary: Summary,
}

impl Tutorial {
    /// Starts on a game. Its first job is to count the solutions.
    pub fn new(game: Game) -> Self {
        let (slides, jobs, summary) = Default::default();
        let mut tutorial =
            Self { game, verdict: None, asked: None, slides, index: 0, turns: 0, jobs, summary };
        tutorial.start(Task::Count);
        tutorial
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes moves, and drops whatever the tutor has said that they put out of date.
    pub fn play<T>(&mut self, moves: impl FnOnce(&mut Game) -> T) -> T {
        let (before, was_editing) = (self.game.position().clone(), self.game.is_editing());
        let result = moves(&mut self.game);
        let (now, is_editing) = (self.game.position(), self.game.is_editing());
        if now.puzzle() != before.puzzle() || is_editing && !was_editing {
            (self.verdict, self.summary) = Default::default();
            self.dismiss();
            self.start(Task::Count);
        } else if Grid::from(now) != Grid::from(&before) {
            self.dismiss();
        }
        result
    }

    /// The help that has been given with this puzzle.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The number of the puzzle's solutions, once that is known.
    pub fn count(&self) -> Option<Count> {
        self.verdict.as_ref().map(|&(count, _)| count)
    }

    /// Whether the puzzle has one solution. A count that has not come yet is given a short wait.
    pub fn is_unique(&self) -> bool {
        let count = || Solver::new().with_timeout(UNNOTICED_WAIT).count(self.game.puzzle(), 2);
        self.count().unwrap_or_else(count) == Count::Exactly(1)
    }

    /// What the player last asked, until it is dismissed.
    pub fn asked(&self) -> Option<Task> {
        self.asked
    }

    /// The current slide of the answer, once that has come.
    pub fn answer(&self) -> Option<&Slide> {
        self.slides.get(self.index)
    }

    /// What is being said about the board: the answer, or in the editor the verdict.
    pub fn slide(&self) -> Option<&Slide> {
        let verdict = self.verdict.as_ref().filter(|_| self.game.is_editing());
        self.answer().or(verdict.map(|(_, slide)| slide))
    }

    /// Whether the answer has another slide.
    pub fn has_more(&self) -> bool {
        self.index + 1 < self.slides.len()
    }

    /// Whether the board to show is the tutor's.
    pub fn is_stepping(&self) -> bool {
        self.slide().is_some_and(|slide| {
            slide.grid.is_some() || self.asked == Some(Task::Explain) || self.is_paged()
        })
    }

    /// Whether the answer has several slides, and no key of its own that asks for the next.
    fn is_paged(&self) -> bool {
        matches!(self.asked, Some(Task::WhyNot(_) | Task::Know(_))) && self.slides.len() > 1
    }

    /// A number that grows when a slide comes or goes, so that a screen can scroll to the top.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Asks a question. Asking again gets the next degree of the same answer.
    pub fn ask(&mut self, task: Task) {
        if self.asked == Some(task) && !matches!(task, Task::Know(_)) {
            return self.turn(1);
        }
        self.dismiss();
        self.asked = Some(task);
        self.start(task);
    }

    /// Goes on or back by some slides, as far as there are any.
    pub fn turn(&mut self, by: isize) {
        if let Some(last) = self.slides.len().checked_sub(1) {
            self.index = self.index.saturating_add_signed(by).min(last);
            self.game.cursor = self.slides[self.index].focus.unwrap_or(self.game.cursor);
            self.turns += 1;
        }
    }

    /// Does on the player's board what the slide shows, if it offers that.
    pub fn accept(&mut self) {
        if let Some(outcome) = self.answer().and_then(|slide| slide.outcome.clone()) {
            self.game.adopt(&outcome);
            self.dismiss();
        }
    }

    /// Drops the question and its answer.
    pub fn dismiss(&mut self) {
        (self.asked, self.slides, self.index) = (None, Vec::new(), 0);
        self.turns += 1;
    }

    /// The work that is waiting for a [`Tutor`](super::Tutor).
    pub fn take_jobs(&mut self) -> Vec<Job> {
        mem::take(&mut self.jobs)
    }

    fn start(&mut self, task: Task) {
        self.jobs.retain(|job| job.task != task);
        self.jobs.push(Job { task, position: self.game.position().clone() });
    }

    /// Takes in an answer, unless the board has changed since the question.
    pub fn receive(&mut self, Answer { job, reply }: Answer) {
        let puzzle = self.game.puzzle();
        match reply {
            _ if job.position.puzzle() != puzzle => {}
            Reply::Count(count) => {
                self.verdict = Some((count, verdict::in_brief(puzzle, count)));
                if self.game.is_editing() && verdict::is_worth_diagnosing(puzzle, count) {
                    self.start(Task::Diagnose);
                }
            }
            Reply::Diagnosis(full) => {
                if let (Some((_, slide)), Some(full)) = (&mut self.verdict, full) {
                    *slide = *full;
                }
            }
            Reply::Slides(slides) => {
                let is_current = Grid::from(&job.position) == Grid::from(self.game.position());
                if is_current && self.asked == Some(job.task) && self.slides.is_empty() {
                    self.slides = slides;
                    self.turn(0);
                    self.take_note(job.task);
                }
            }
        }
    }

    /// Counts the answer that has just come, and takes the steps that the player knows.
    fn take_note(&mut self, task: Task) {
        self.summary.count(task, &self.slides);
        if let (Task::Know(_), [slide]) = (task, &mut self.slides[..])
            && let Some(outcome) = slide.outcome.take()
        {
            self.game.adopt_showing(&outcome, slide.needs_candidates);
        }
    }
}
