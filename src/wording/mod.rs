//! Steps as sentences and highlights, with no colour or markup.

mod ends;
mod picture;
mod singles;
mod voice;

pub use picture::{Picture, Role};
pub(crate) use voice::{Voice, counted, list};

use crate::board::{Grid, Symbols};
use crate::trace::{Reason, Step};

/// A step, told.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The technique, and the digits that it is about.
    pub title: String,
    /// Where to look, what is there, why it matters and what changes.
    pub sentences: Vec<String>,
    /// What a drawing should mark.
    pub picture: Picture,
}

impl Wording {
    /// Tells `step`, which must hold in `grid`.
    pub fn of(step: &Step, grid: &Grid, symbols: &Symbols) -> Self {
        let voice = Voice { grid, symbols };
        let mut wording = Self {
            title: step.technique.name().to_owned(),
            sentences: Vec::new(),
            picture: Picture::default(),
        };
        match &step.reason {
            Reason::Single { rule } => singles::tell(&mut wording, &voice, step, *rule),
        }
        wording.picture.mark(step.placements.iter().copied(), Role::Placed);
        wording.picture.mark(step.eliminations.iter().copied(), Role::Eliminated);
        wording
    }

    /// The sentences as one paragraph.
    pub fn text(&self) -> String {
        self.sentences.join(" ")
    }

    fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(voice::capitalized(sentence.into()));
    }
}
