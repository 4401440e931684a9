//! Showing what was read from a picture, and putting a cell of it right.

use whydoku::format::{Entry, Format};
use whydoku::render::Page;
use whydoku::text::and;
use whydoku::{Cell, Digit, Position, say};

use crate::output::Output;

/// A cell, and what it really holds.
pub type Correction = (Cell, Option<Digit>);

pub fn correction(text: &str) -> Result<Correction, String> {
    let parse = || {
        let (cell, digit) = text.split_once('=')?;
        let digit = if ["", ".", "0"].contains(&digit.trim()) {
            None
        } else {
            Some(Digit::new(digit.trim().parse().ok()?)?)
        };
        Some((cell.parse().ok()?, digit))
    };
    parse().ok_or_else(|| say!("doubt-bad-correction"))
}

#[inline]
pub fn needs_showing(entry: &Entry) -> bool {
    entry.format == Format::Picture || !entry.position.puzzle().doubtful().is_empty()
}

/// The grid on standard error: as a warning if any cell is doubtful, and else as a note.
pub fn show(
    position: &Position,
    out: &mut Output,
    about: impl Fn(String) -> String,
) -> anyhow::Result<()> {
    let (doubtful, mut page) = (position.puzzle().doubtful(), Page::default());
    page.as_read(position);
    let grid = page.finish();
    let above_grid = |text| format!("{}\n{}", about(text), grid.trim_end());
    let Some(&first) = doubtful.first() else {
        return out.note(above_grid(say!("doubt-read", has_work = position.placed().is_some())));
    };
    let example = format!("{}={}", first.name(), position.digits()[first].map_or(1, Digit::get));
    out.warning(above_grid(say!("doubt-warning", cells = and(doubtful), example)))
}
