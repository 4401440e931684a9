//! The state of the screen, beside the game itself.

mod controls;

use crossterm::event::{Event, KeyEventKind};
use whydoku::say;
use whydoku::tutor::{Answer, Game, Tutorial};

use super::keys::Keymap;
use super::save::SaveFile;
use crate::files;
use crate::input::InputArgs;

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
        Self {
            tutorial: Tutorial::new(game),
            save_file,
            flags,
            is_pencil: false,
            dialog: None,
            notice: Vec::new(),
            page: 0,
            exit: None,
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
        self.scrolling_back(|app| app.tutorial.receive(answer));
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

    fn say(&mut self, text: String) {
        (self.notice, self.page) = (vec![text], 0);
    }
}
