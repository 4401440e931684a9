//! Why text could not be read, or a puzzle could not be written.

use std::fmt;

use super::Format;
use crate::text;

/// A place in the input. Both numbers count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct At {
    pub line: usize,
    pub column: usize,
}

impl At {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns, ..self }
    }

    pub fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError { at: self, message: printable(&message.to_string()), excerpt: None }
    }
}

/// Input that is not a puzzle, with the place and what was expected there.
///
/// Neither its message nor its excerpt holds a control character.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", at.line, at.column)]
pub struct ReadError {
    at: At,
    message: String,
    excerpt: Option<String>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.at.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.at.column
    }

    /// What was wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The faulty line, where it is at hand and short enough to show.
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }

    pub(super) fn with_excerpt(self, line: &str) -> Self {
        Self { excerpt: Some(printable(line)), ..self }
    }
}

/// A puzzle that a format has no way to hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {lost}; json holds everything")]
pub struct WriteError {
    pub(super) format: Format,
    pub(super) lost: String,
}

/// [Printable](text::printable) text, with any disguised symbols as they were written.
pub(super) fn printable(text: &str) -> String {
    text::printable(text).chars().map(super::tidy::undisguised).collect()
}

/// A piece of the user's text for a message: short, and in quotes.
pub(super) fn quoted(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars().take(24) {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    format!("`{shown}{}`", if text.chars().nth(24).is_some() { "..." } else { "" })
}
