//! Why text could not be read.

use std::fmt;

use super::message::Message;
use crate::say;
use crate::text::printable;

/// A place in the input. Both numbers count from 1, and columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct At {
    pub line: usize,
    pub column: usize,
}

impl At {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns, ..self }
    }

    /// The start of the next line.
    pub fn below(self) -> Self {
        Self { line: self.line + 1, column: 1 }
    }

    /// The place after the character that stands here.
    pub fn after(self, c: char) -> Self {
        if c == '\n' { self.below() } else { self.right(1) }
    }

    pub fn error(self, message: impl Into<Message>) -> Fault {
        Fault { at: self, message: message.into(), excerpt: None }
    }
}

/// A [`ReadError`] that is not yet in words.
#[derive(Debug)]
pub struct Fault {
    pub at: At,
    pub message: Message,
    pub excerpt: Option<String>,
}

impl From<Fault> for ReadError {
    fn from(Fault { at, message, excerpt }: Fault) -> Self {
        Self { at, message: message.text(), excerpt: excerpt.as_deref().map(printable) }
    }
}

/// Input that is not a puzzle, with the place and what was expected there.
///
/// Neither its message nor its excerpt holds a control character.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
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
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let At { line, column } = self.at;
        f.write_str(&say!("read-fault-at", line, column, fault = self.message))
    }
}

/// A piece of the user's text for a message: short, and in quotes.
pub fn quoted(text: &str) -> String {
    const MOST_SHOWN: usize = 24;
    let mut shown = String::new();
    for c in text.chars().take(MOST_SHOWN) {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    format!("`{shown}{}`", if text.chars().nth(MOST_SHOWN).is_some() { "..." } else { "" })
}
