//! The words and marks of one step.

use super::picture::Picture;
use super::voice::{Voice, capitalized};
use crate::board::DigitSet;
use crate::say;
use crate::text::and;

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
    /// All of it as one paragraph.
    pub fn text(&self) -> String {
        let argument = self.argument.iter().map(|line| &line.text);
        itertools::join(self.opening.iter().chain(argument).chain(&self.closing), " ")
    }

    /// Adds a sentence: to the opening, or after the argument once there is one.
    pub(crate) fn say(&mut self, sentence: String) {
        let part = if self.argument.is_empty() { &mut self.opening } else { &mut self.closing };
        part.push(capitalized(sentence));
    }

    /// Tells a short refutation as a thing to try, and not as a technique to learn.
    pub(crate) fn make_trial(&mut self) {
        (self.title, self.opening) = (say!("arm-trial-title"), vec![say!("arm-trial")]);
    }

    pub(super) fn argue(&mut self, depth: usize, number: Option<usize>, sentence: String) {
        self.argument.push(Line { depth, number, text: capitalized(sentence) });
    }

    /// Names in the title the digits that the step is about. One digit alone is all that is drawn.
    pub(super) fn about(&mut self, voice: &Voice, digits: impl Into<DigitSet>) {
        let digits = digits.into();
        self.name_in_title(voice, digits);
        self.picture.focus = digits.only();
    }

    pub(super) fn name_in_title(&mut self, voice: &Voice, digits: DigitSet) {
        let (count, digits) = (digits.len(), and(voice.digits(digits)));
        self.title = say!("step-title-on", technique = self.title, digits, count);
    }
}
