//! Puzzles on standard output, with a note of whatever their format leaves out.

use whydoku::format::{Format, Writer};
use whydoku::{Position, say};

use crate::output::Output;
use crate::session::Session;

pub struct Export {
    /// If none was asked for, the first puzzle decides.
    format: Option<Format>,
    writer: Option<Writer>,
    has_noted_symbols: bool,
    has_noted_work: bool,
}

impl Export {
    pub fn new(to: Option<Format>, session: &Session) -> anyhow::Result<Self> {
        session.check_format(to.is_some_and(|to| to != Format::Json))?;
        let format = to.or(session.json.then_some(Format::Json));
        Ok(Self { format, writer: None, has_noted_symbols: false, has_noted_work: false })
    }

    /// Fails with a [`WriteError`](whydoku::format::WriteError) if a rule would be lost.
    pub fn push(&mut self, out: &mut Output, position: &Position) -> anyhow::Result<()> {
        let format = *self.format.get_or_insert_with(|| one_line_format(position));
        let writer = self.writer.get_or_insert_with(|| Writer::new(format));
        writer.push(&mut out.text, position)?;
        out.closing = writer.closing();
        if !self.has_noted_symbols && !format.keeps_symbols(position) {
            self.has_noted_symbols = true;
            out.note(say!("convert-standard-symbols", format = format.name()))?;
        }
        let has_work = position.placed().is_some() || position.marks().is_some();
        if !self.has_noted_work && has_work && !format.keeps_progress() {
            self.has_noted_work = true;
            out.note(match format.writes_progress_as_givens() {
                true => say!("convert-work-as-givens", format = format.name()),
                false => say!("convert-work-lost", format = format.name()),
            })?;
        }
        Ok(())
    }
}

/// A line of cells, or of JSON if the cells alone would lose a rule or the symbols.
fn one_line_format(position: &Position) -> Format {
    let is_enough =
        Format::Line.can_hold(position.puzzle()) && Format::Line.keeps_symbols(position);
    if is_enough { Format::Line } else { Format::Json }
}
