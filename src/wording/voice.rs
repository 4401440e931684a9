//! The phrases that sentences are built from.

use std::fmt::Display;

use itertools::Itertools;

use crate::board::{Candidate, Digit, DigitSet, Grid, Symbols};

/// Speaks of one grid in one alphabet.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub grid: &'a Grid,
    pub symbols: &'a Symbols,
}

impl Voice<'_> {
    pub fn digit(&self, digit: Digit) -> &str {
        &self.symbols[digit]
    }

    /// "2, 5 and 7", with `word` before the last.
    pub fn digits(&self, digits: DigitSet, word: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), word)
    }

    /// "r3c7=4"
    pub fn assignment(&self, candidate: Candidate) -> String {
        format!("{}={}", candidate.cell, self.digit(candidate.digit))
    }
}

/// "a, b and c", with `word` before the last.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {word} {last}", items.iter().join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// "1 step", "2 steps", "3 branches".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with(['h', 'x']) { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// The form that agrees with `count` things.
pub(crate) fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// Raises a first word, but not a cell's name or a one-letter symbol.
pub(crate) fn capitalized(mut sentence: String) -> String {
    let starts_with_a_word = sentence.bytes().take(2).filter(u8::is_ascii_lowercase).count() == 2;
    if starts_with_a_word {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}
