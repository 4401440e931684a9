//! Writes collections in any format, and knows what each format can hold.

use super::{Format, WriteError, layout, sukaku, to_json};
use crate::board::Position;

/// Writes puzzles one after another in one format.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    written: usize,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub fn new(format: Format) -> Self {
        Self { format, written: 0 }
    }

    /// Appends a position, or appends nothing if the format would lose one of its rules.
    pub fn push(&mut self, out: &mut String, position: &Position) -> Result<(), WriteError> {
        let puzzle = position.puzzle();
        let text = |cell| puzzle.givens()[cell].map_or(".", |digit| &puzzle.symbols()[digit]);
        let is_plain = puzzle.geometry().is_classic() && puzzle.allowed().is_none();
        match self.format {
            Format::Json => out.extend([&serde_json::json!(to_json(position)).to_string(), "\n"]),
            Format::Line if is_plain => {
                out.extend(puzzle.geometry().cells().map(text).chain(["\n"]))
            }
            Format::Grid if is_plain => {
                out.push_str(if self.written > 0 { "\n" } else { "" });
                layout::push_rows(out, puzzle.geometry(), puzzle.symbols().width(), " ", text);
            }
            Format::Sukaku if is_plain => sukaku::write(out, position),
            format => return Err(WriteError { format, lost: "this puzzle".into() }),
        }
        self.written += 1;
        Ok(())
    }

    /// Appends whatever closes the collection.
    pub fn finish(self, _out: &mut String) {}
}
