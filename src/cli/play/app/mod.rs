//! The state of the screen, and its exchanges with the tutor.

mod controls;

use std::mem;

use crossterm::event::{Event, KeyEventKind};
use whydoku::Count;
use whydoku::board::Grid;

use super::game::Game;
use super::keys::Keymap;
use super::save::SaveFile;
use super::slide::{Slide, Tour};
use super::verdict;
use super::work::{Answer, Job, Reply, Task};
use crate::input::InputArgs;

pub struct App {
    pub game: Game,
    pub save_file: SaveFile,
    /// The flags that a pasted puzzle is read with.
    flags: InputArgs,
    pub is_pencil: bool,
    /// The count of the puzzle's solutions with what there is to say of it, once that is known.
    pub verdict: Option<(Count, Slide)>,
    /// What the player last asked the tutor, and the answer once it has come.
    pub asked: Option<Task>,
    pub tour: Option<Tour>,
    pub dialog: Option<Dialog>,
    /// Paragraphs that stay until the next key.
    pub notice: Vec<String>,
    /// Pages of text scrolled past. Drawing knows how many there are, and clamps it.
    pub page: usize,
    pub exit: Option<Exit>,
    jobs: Vec<Job>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveBeforeQuitting,
    /// The puzzle is not known to have one solution.
    PlayAnyway,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Chosen,
    Interrupted,
}

impl App {
    pub fn new(game: Game, save_file: SaveFile, flags: InputArgs) -> Self {
        let jobs = vec![Job { task: Task::Count, position: game.position().clone() }];
        Self {
            game,
            save_file,
            flags,
            is_pencil: false,
            verdict: None,
            asked: None,
            tour: None,
            dialog: None,
            notice: Vec::new(),
            page: 0,
            exit: None,
            jobs,
        }
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap::new(self.game.puzzle().symbols())
    }

    /// What is being said about the board, and drawn on it.
    pub fn slide(&self) -> Option<&Slide> {
        let verdict = self.verdict.as_ref().filter(|_| self.game.is_editing());
        self.tour.as_ref().map(Tour::slide).or(verdict.map(|(_, slide)| slide))
    }

    /// Whether the board on the screen is the tutor's, so that the arrows turn its pages.
    pub fn is_stepping(&self) -> bool {
        self.slide().is_some_and(|slide| slide.grid.is_some() || self.asked == Some(Task::Explain))
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.save_file.holds(self.game.position())
    }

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
                if is_current && self.asked == Some(job.task) && self.tour.is_none() {
                    self.tour = Tour::new(slides);
                    self.turn(0);
                }
            }
        }
    }

    pub fn handle(&mut self, event: Event) {
        let (before, was_editing) = (self.game.position().clone(), self.game.is_editing());
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Paste(text) => self.paste(&text),
            _ => return,
        }
        let (now, is_editing) = (self.game.position(), self.game.is_editing());
        if now.puzzle() != before.puzzle() || is_editing && !was_editing {
            self.verdict = None;
            self.dismiss();
            self.start(Task::Count);
        } else if Grid::from(now) != Grid::from(&before) {
            self.dismiss();
        }
    }

    /// Asking again gets the next degree of the same answer.
    fn ask(&mut self, task: Task) {
        if self.asked == Some(task) {
            return self.turn(1);
        }
        self.dismiss();
        self.asked = Some(task);
        self.start(task);
    }

    fn turn(&mut self, by: isize) {
        if let Some(tour) = &mut self.tour {
            tour.turn(by);
            self.game.cursor = tour.slide().focus.unwrap_or(self.game.cursor);
            self.page = 0;
        }
    }

    fn dismiss(&mut self) {
        (self.asked, self.tour, self.page) = (None, None, 0);
    }

    /// Returns whether the game is now safe.
    fn save(&mut self) -> bool {
        let (path, saved) =
            (self.save_file.destination(), self.save_file.save(self.game.position()));
        self.say(match &saved {
            Ok(()) => format!("Saved in {}.", path.display()),
            Err(error) => {
                format!("Not saved: {error:#}. Ctrl-C twice leaves, and keeps it elsewhere.")
            }
        });
        saved.is_ok()
    }

    fn say(&mut self, text: impl Into<String>) {
        (self.notice, self.page) = (vec![text.into()], 0);
    }
}
