//! Steps as sentences and highlights, with no colour or markup.
//!
//! ```
//! use whydoku::board::Grid;
//! use whydoku::wording::Wording;
//! use whydoku::{Explainer, Puzzle};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let first = &Explainer::new().explain(puzzle.clone()).trace.steps[0];
//! let wording = Wording::of(first, &Grid::from(&puzzle), puzzle.symbols());
//! assert!(wording.title.starts_with("Hidden Single") && wording.text().contains("only place"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arms;
mod chains;
mod colors;
mod covers;
mod deadly;
mod effects;
mod ends;
mod exclusion;
mod picture;
mod pointers;
mod singles;
mod voice;
mod wings;

pub use picture::{Arrow, Picture, Role};
pub(crate) use pointers::Whereabouts;
pub(crate) use voice::{Voice, house_kinds, houses};

use crate::board::{Grid, Symbols};
use crate::trace::{Reason, Step};

/// An argument of more lines than this is folded, unless it is asked for.
const LONGEST_UNFOLDED: usize = 4;

/// A step, told.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The technique, and the digits that it is about.
    pub title: String,
    /// Where to look, and what is there.
    pub opening: Vec<String>,
    /// An argument that goes link by link, if the step has one.
    pub argument: Vec<Line>,
    /// For a long argument, its assumption and its result, to stand in for it.
    pub gist: Option<String>,
    /// What follows, and what changes.
    pub closing: Vec<String>,
    /// What a drawing should mark.
    pub picture: Picture,
}

/// One link of an argument.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How many assumptions deep it is, beyond the first.
    pub depth: usize,
    /// Its number in the [`Picture`], if it has one.
    pub number: Option<usize>,
    /// A sentence.
    pub text: String,
}

impl Wording {
    /// Tells `step`.
    ///
    /// # Panics
    /// It may, unless the step is one that was found in `grid`.
    pub fn of(step: &Step, grid: &Grid, symbols: &Symbols) -> Self {
        let voice = &Voice { grid, symbols };
        let mut wording = Self { title: step.technique.name().to_owned(), ..Self::default() };
        let out = &mut wording;
        match &step.reason {
            Reason::Single { rule } => singles::tell(out, voice, step, *rule),
            Reason::Cover { base, cover } => covers::tell(out, voice, step, base, cover),
            Reason::Chain(chain) => chains::tell(out, voice, step, chain),
            Reason::Colors { clusters } => colors::tell(out, voice, step, clusters),
            Reason::Exclusion { cells, sets } => exclusion::tell(out, voice, step, cells, sets),
            Reason::Refutation(arm) => arms::refutation(out, voice, step, arm),
            Reason::Cases { rule, arms } => arms::cases(out, voice, step, *rule, arms),
            Reason::Deadly(pattern) => deadly::tell(out, voice, step, pattern),
        }
        effects::tell(out, voice, step);
        wording.gist = wording.gist.filter(|_| wording.argument.len() > LONGEST_UNFOLDED);
        wording
    }

    /// All of it as one paragraph.
    pub fn text(&self) -> String {
        let argument = self.argument.iter().map(|line| &line.text);
        itertools::join(self.opening.iter().chain(argument).chain(&self.closing), " ")
    }

    /// Adds a sentence: to the opening, or after the argument once there is one.
    fn say(&mut self, sentence: impl Into<String>) {
        let part = if self.argument.is_empty() { &mut self.opening } else { &mut self.closing };
        part.push(voice::capitalized(sentence.into()));
    }

    fn argue(&mut self, depth: usize, number: Option<usize>, sentence: String) {
        self.argument.push(Line { depth, number, text: voice::capitalized(sentence) });
    }

    /// Names in the title the digits that the step is about. One digit alone is all that is drawn.
    fn about(&mut self, voice: &Voice, digits: impl Into<crate::board::DigitSet>) {
        let digits = digits.into();
        self.title += &format!(" on {}", voice.digits(digits, "and"));
        self.picture.focus = digits.only();
    }
}
