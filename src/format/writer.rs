//! Writes collections in any format.

use std::fmt;

use super::base::Format;
use super::exact::{Spacing, Write};
use super::lookup::Loss;
use crate::board::{BoxShape, Position, Symbols};
use crate::say;

/// Writes puzzles one after another in one format.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    has_written: bool,
    /// The name of the section that is open, in a format that has one document for all.
    section: Option<String>,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub fn new(format: Format) -> Self {
        Self { format, has_written: false, section: None }
    }

    /// Appends a position, or appends nothing if the format would lose one of its rules.
    pub fn push(&mut self, out: &mut String, position: &Position) -> Result<(), WriteError> {
        let (format, puzzle) = (self.format, position.puzzle());
        let (write, loss) = (&format.facts().write, format.loss(puzzle));
        let (Some(write), None) = (write, &loss) else {
            return Err(WriteError { format, loss: loss.unwrap_or(Loss::Everything) });
        };
        let follows_another = std::mem::replace(&mut self.has_written, true);
        if follows_another && format.facts().spacing == Spacing::Alone {
            return Err(WriteError { format, loss: Loss::Second });
        }
        if follows_another && format.facts().spacing == Spacing::EmptyLineBetween {
            out.push('\n');
        }
        match write {
            Write::Each(push) if format.keeps_symbols(position) => {
                push(out, position, puzzle.symbols())
            }
            Write::Each(push) => push(out, position, &Symbols::standard(puzzle.size())),
            Write::Document { push, .. } => push(out, position, &mut self.section),
        }
        Ok(())
    }

    /// What must follow the puzzles written so far, to close the collection.
    pub fn closing(&self) -> &'static str {
        match self.format.facts().write {
            Some(Write::Document { closing, .. }) if self.has_written => closing,
            _ => "",
        }
    }
}

/// A puzzle that a format has no way to hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct WriteError {
    format: Format,
    loss: Loss,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format = self.format.name();
        f.write_str(&match self.loss {
            Loss::Everything => say!("write-only-read", format),
            Loss::Size(size) => say!("write-no-size", format, size),
            Loss::Boxes(BoxShape { height, width }) => {
                say!("write-no-boxes", format, height, width)
            }
            Loss::Regions => say!("write-no-regions", format),
            Loss::Houses(house) => say!("write-no-houses", format, house = house.to_string()),
            Loss::Clue(ref clue) => say!("write-no-clue", format, rule = clue.to_string()),
            Loss::Second => say!("write-no-second", format),
            Loss::Lists => say!("write-no-lists", format),
        })
    }
}
