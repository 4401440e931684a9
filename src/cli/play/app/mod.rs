//! The state of the screen, beside the game itself.

mod controls;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEventKind};
use whydoku::say;
use whydoku::tutor::{self, Answer, Game, Tutorial};

use super::keys::{Action, Keymap};
use super::save::SaveFile;
use crate::files;
use crate::input::InputArgs;
use crate::record::Record;

pub struct App {
    pub tutorial: Tutorial,
    pub save_file: SaveFile,
    /// The flags that a pasted puzzle is read with.
    flags: InputArgs,
    pub is_pencil: bool,
    pub dialog: Option<Dialog>,
    /// Paragraphs that stay until the next key.
    pub notice: Vec<String>,
    /// Pages of text scrolled past. Drawing knows how many there are, and clamps it.
    pub page: usize,
    pub exit: Option<Exit>,
    /// Where hints are counted.
    pub record: Option<Record>,
    started: Instant,
    /// How long the puzzle took, once it is solved.
    pub solved_in: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveBeforeQuitting,
    /// The puzzle is not known to have one solution.
    PlayAnyway,
    /// This command waits for its digit.
    Digit(Action),
    /// Up to which level the player knows the steps.
    Level,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Chosen,
    Interrupted,
}

impl App {
    pub fn new(game: Game, save_file: SaveFile, flags: InputArgs) -> Self {
        Self {
            tutorial: Tutorial::new(game),
            save_file,
            flags,
            is_pencil: false,
            dialog: None,
            notice: Vec::new(),
            page: 0,
            exit: None,
            record: None,
            started: Instant::now(),
            solved_in: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.tutorial.game()
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap::new(self.game().puzzle().symbols())
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.save_file.holds(self.game().position())
    }

    pub fn receive(&mut self, answer: Answer) {
        let counted = self.tutorial.summary().hints.len();
        self.scrolling_back(|app| app.tutorial.receive(answer));
        for &technique in self.tutorial.summary().hints.iter().skip(counted) {
            self.record.iter_mut().for_each(|record| record.note(technique, tutor::Event::Hint));
        }
    }

    pub fn handle(&mut self, event: Event) {
        self.scrolling_back(|app| match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => app.handle_key(key),
            Event::Paste(text) => app.paste(&text),
            _ => {}
        });
    }

    /// A new slide is read from its top.
    fn scrolling_back(&mut self, change: impl FnOnce(&mut Self)) {
        let turns = self.tutorial.turns();
        change(self);
        if self.tutorial.turns() != turns {
            self.page = 0;
        }

        let is_solved = self.game().is_solved();
        self.solved_in = is_solved.then(|| self.solved_in.unwrap_or(self.started.elapsed()));
    }

    /// Returns whether the game is now safe.
    fn save(&mut self) -> bool {
        let taken = self.save_file.taken().map(files::name);
        let saved = self.save_file.save(self.tutorial.game().position());
        let path = self.save_file.last_written().unwrap_or_default();
        self.say(match (&saved, taken) {
            (Ok(()), None) => say!("play-saved", path),
            (Ok(()), Some(other)) => say!("play-saved-aside", path, other),
            (Err(error), _) => say!("play-not-saved", error = format!("{error:#}")),
        });
        saved.is_ok()
    }

    pub fn tell_of_doubt(&mut self) {
        let keys = || say!("doubt-keys", key = self.keymap().label(Action::Accept));
        let doubt = self.game().doubt().map(|doubt| [doubt, keys()].join(" "));
        self.notice.extend(doubt);
    }

    fn say(&mut self, text: String) {
        (self.notice, self.page) = (vec![text], 0);
    }
}
