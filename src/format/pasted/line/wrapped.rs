//! A 9x9 line or a Sukaku that mail has wrapped.

use super::sukaku::{self, CLASSIC_MARKS};
use crate::format::base::{CLASSIC_CELLS, Format, message};
use crate::format::draft::{Reading, Settings, cells};
use crate::format::input::Line;

/// The puzzle, and the number of lines that it takes up.
pub fn read_wrapped(lines: &[Line], settings: &Settings) -> Option<(Reading, usize)> {
    let mut marks = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = line.text.trim();
        let is_cells = text.chars().all(|c| c.is_ascii_digit() || line.signs.any_of(['.'])(c));
        (is_cells && !text.is_empty() && marks.len() + text.len() <= CLASSIC_MARKS).then_some(())?;
        marks.extend(line.part(text).graphemes());
        let mut draft = match marks.len() {
            CLASSIC_CELLS if index > 0 && !sukaku::starts(&marks) => {
                cells::read(&marks, Format::Line, settings).ok()?
            }
            CLASSIC_MARKS if index > 0 => sukaku::read(&marks)?.ok()?,
            _ => continue,
        };
        draft.notes.push(message!("guess-joined-lines"));
        return Some((Ok(draft), index + 1));
    }
    None
}
