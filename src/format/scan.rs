//! Walks through text and hands each piece to the reader that it suits.

use std::io::Read;

use super::draft::{Draft, Settings};
use super::error::{ReadError, quoted};
use super::source::{Line, MAX_ROW_TEXT, Source};
use super::{Format, grid, line, tidy};
use crate::board::MAX_SIZE;

pub(super) type Found = Result<Draft, ReadError>;

/// What the text so far says about the text to come.
#[derive(Default)]
pub(super) struct Scanner {
    /// The title for the next puzzle.
    title: Option<String>,
    /// The first word of the last puzzle's title.
    title_word: Option<String>,
    /// Whether the line before was a whole puzzle.
    pub follows_line: bool,
    /// The error for the first text that was passed over, in case nothing else turns up.
    pub first_skipped: Option<ReadError>,
}

impl Scanner {
    /// Reads on to the next puzzles or faults. There are none only at the end of the input.
    pub fn scan(&mut self, source: &mut Source<dyn Read + '_>, settings: &Settings) -> Vec<Found> {
        loop {
            let Some(first) = source.lines(1).first() else { return Vec::new() };
            if first.text.trim().is_empty() && !first.text.contains('\t') {
                self.follows_line = false;
                source.skip_lines(1);
                continue;
            }
            let (found, lines) = self.read_text(source, settings);
            let found = found.map(|found| self.finish(found, source.lines(0)));
            source.skip_lines(lines);
            if let Some(found) = found {
                return vec![found];
            }
        }
    }

    /// What starts on the next line, if anything, and how many lines to move on.
    fn read_text(
        &mut self,
        source: &mut Source<dyn Read + '_>,
        settings: &Settings,
    ) -> (Option<Found>, usize) {
        let from = settings.options.from;
        let may_be_line =
            from.is_none_or(|format| format.is_one_per_line() || format == Format::Csv);
        let may_be_grid = from.is_none_or(|format| !format.is_one_per_line());
        let first = &source.lines(1)[0];
        let text = first.text.trim();
        if first.is_cut {
            return (
                Some(Err(first.at.error("this line is over the limit of 1 MiB for one puzzle"))),
                1,
            );
        }
        if is_comment(text) {
            self.follows_line = false;
            return (None, 1);
        }
        let whole = may_be_line.then(|| read_line(first, MAX_SIZE + 1, settings)).flatten();
        let may_be_wrapped = whole.as_ref().is_some_and(|found| {
            found.as_ref().map_or(true, |draft| {
                draft.size() != 9
                    || !self.follows_line
                        && draft.givens.entries().count() > 8
                        && first.text.trim().len() == 81
                        && super::sukaku::starts(
                            &super::cells::graphemes(text, first.at).collect::<Vec<_>>(),
                        )
            })
        });
        if whole.is_some() && !may_be_wrapped {
            return (whole, 1);
        }
        let lines = source.lines(grid::VIEW);
        let wrapped =
            || line::read_wrapped(lines, settings).map(|(draft, lines)| (Some(Ok(draft)), lines));
        if whole.is_some() {
            return wrapped().unwrap_or((whole, 1));
        }
        let block = may_be_grid.then(|| grid::find(lines, settings)).flatten();
        let separated = || {
            may_be_line
                .then(|| {
                    line::read_separated(&lines[0], settings).or_else(|| {
                        line::read(&lines[0], 16, settings)
                            .filter(|found| found.is_ok() || self.follows_line)
                    })
                })
                .flatten()
        };
        match block {
            Some(block) if block.draft.is_ok() => (Some(block.draft), block.lines),
            Some(block) => match separated() {
                Some(Ok(draft))
                    if draft.size() > 5
                        || !draft
                            .givens
                            .entries()
                            .map(|given| given.digit)
                            .collect::<Vec<_>>()
                            .is_empty()
                            && draft.givens.entries().count() > draft.size() =>
                {
                    (Some(Ok(draft)), 1)
                }
                _ => (Some(block.draft), block.lines),
            },
            None => match separated() {
                Some(found) => (Some(found), 1),
                None if lines[0].text.trim().len() == 1
                    && let Some(found) = wrapped().filter(|(_, lines)| *lines == 81) =>
                {
                    found
                }
                None => (self.pass_over(lines, settings).map(Err), 1),
            },
        }
    }

    /// Takes a line that holds no puzzle as a title, unless it stands where a puzzle should.
    fn pass_over(&mut self, lines: &[Line], settings: &Settings) -> Option<ReadError> {
        let (line, text) = (&lines[0], lines[0].text.trim());
        if !text.contains(tidy::is_symbol) {
            return None;
        }
        let kind = settings
            .options
            .from
            .map_or(String::new(), |format| format!(" in the {format} format"));
        let fault = format!(
            "expected a puzzle{kind}, such as 81 cells on a line or 9 rows of 9, found {}",
            quoted(text)
        );
        let fault = line.at_part(text).error(fault);
        let is_caption =
            text.contains([':', '=']) || text.split(' ').next() == self.title_word.as_deref();
        let precedes_line =
            || lines.get(1).is_some_and(|next| read_line(next, 16, settings).is_some());
        let is_cells = text.len() > 3
            && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
            && text.parse::<f32>().map_or(true, |_| !text.contains('.'));
        let is_row = is_cells && text.len() == 9;
        if is_row
            || std::mem::take(&mut self.follows_line)
                && (is_cells || !is_caption && precedes_line())
        {
            self.follows_line = !is_row;
            return Some(fault);
        }
        self.first_skipped.get_or_insert_with(|| with_excerpt(fault, lines));
        let title = text
            .trim_matches(|c| matches!(c, ' ' | '\t' | ',' | ';' | ':' | '"' | '*' | '=' | '-'));
        if title.contains(char::is_alphabetic)
            && title.len() < 100
            && !title.contains([',', ';', '\t', '|', '`', '=', ':'])
            && title.split(' ').any(|word| word.chars().count() > 2)
        {
            self.title = Some(title.to_owned());
        }
        None
    }

    fn finish(&mut self, found: Found, lines: &[Line]) -> Found {
        let title = self.title.take();
        self.title_word =
            title.as_deref().and_then(|title| title.split(' ').next()).map(String::from);
        let mut draft = found.map_err(|error| with_excerpt(error, lines))?;
        self.follows_line = draft.format.is_one_per_line();
        draft.title = draft.title.or(title);
        Ok(draft)
    }
}

fn is_comment(text: &str) -> bool {
    let is_row = text.matches('#').count() > 1
        && !text.contains(char::is_alphabetic)
        && text.contains(|c: char| c.is_ascii_digit())
        && text.len() < 30;
    text.starts_with('#') && !is_row || text.starts_with("//") || text.starts_with("% ")
}

/// The puzzle that one line holds, in any of the formats that fit on a line.
pub(super) fn read_line(line: &Line, least: usize, settings: &Settings) -> Option<Found> {
    line::read_sumocue(line).or_else(|| line::read(line, least, settings))
}

fn with_excerpt(error: ReadError, lines: &[Line]) -> ReadError {
    let is_faulty = |line: &&Line| line.at.line == error.line() && line.at.column == 1;
    match lines.iter().find(is_faulty).filter(|line| line.text.len() < MAX_ROW_TEXT) {
        Some(line) => error.with_excerpt(&line.text),
        None => error,
    }
}
