//! Walks through the input, piece by piece, and deals with the text between puzzles.

use super::piece::{self, Piece};
use super::{nested, trials};
use crate::format::base::{Fault, MAX_ROW_TEXT, message, quoted};
use crate::format::draft::{Reading, Settings, rules};
use crate::format::exact::title_in_comment;
use crate::format::input::{Input, Line};
use crate::format::json::Parser;
use crate::format::pasted::{self, grid, prose};

/// Far more than any preface. Without a limit, endless text would get no answer.
const MOST_PASSED_OVER: usize = 10_000;

/// What the text so far says about the text to come.
#[derive(Default)]
pub struct Walk {
    /// The literal that is being read.
    parser: Option<Parser>,
    /// The title for the next puzzle.
    title: Option<String>,
    /// The first word of the last puzzle's title.
    title_word: Option<String>,
    /// How many lines in a row have just been whole puzzles.
    run: usize,
    /// How many lines of other text have gone by since the last puzzle.
    passed_over: usize,
    /// The first of them that may have been meant as part of the next one.
    stray_row: Option<usize>,
    /// The error for the first text that was passed over, in case nothing else turns up.
    pub first_skipped: Option<Fault>,
}

impl Walk {
    /// Reads on to the next puzzles or faults. There are none only at the end of the input.
    pub fn next_readings(&mut self, source: &mut Input, settings: &Settings) -> Vec<Reading> {
        loop {
            let found = match self.parser.take() {
                Some(parser) => self.read_literal(parser, source, settings),
                None if source.lines(1).is_empty() => return Vec::new(),
                None => self.read_piece(source, settings),
            };
            if !found.is_empty() {
                self.passed_over = 0;
                return found;
            }
        }
    }

    fn read_piece(&mut self, source: &mut Input, settings: &Settings) -> Vec<Reading> {
        let (found, lines) = match piece::identify(source, settings, self.run > 0) {
            Piece::Puzzle(found, lines) => (Some(*found), lines.max(1)),
            Piece::Taken(found) => (Some(*found), 0),
            Piece::Prose if self.passed_over == MOST_PASSED_OVER => {
                source.abandon();
                let fault = message!("read-gave-up", lines = MOST_PASSED_OVER);
                return vec![Err(source.at().error(fault))];
            }
            Piece::Prose => (self.pass_over(source.lines(2), settings).map(Err), 1),
            Piece::Comment => {
                let title = title_in_comment(source.lines(1)[0].text.trim()).map(String::from);
                (self.title, self.run) = (title.or(self.title.take()), 0);
                (None, 1)
            }
            Piece::Literal => {
                self.parser = Some(Parser::default());
                (None, 0)
            }
            Piece::Xml => return trials::read_document(source, settings),
        };
        let found = found.map(|found| self.finish(found, source.lines(0), settings));
        source.skip_lines(lines);
        Vec::from_iter(found)
    }

    fn read_literal(
        &mut self,
        mut parser: Parser,
        source: &mut Input,
        settings: &Settings,
    ) -> Vec<Reading> {
        let root = match parser.next(source) {
            Ok(Some(root)) => root,
            Ok(None) => return Vec::new(),
            Err(fault) => return vec![Err(fault)],
        };
        let found = nested::find(&root, settings);
        let fault = root.at.error(message!("read-no-grid-in-brackets"));
        let is_record = root.is_object() && root.at.column == 1 && !parser.is_in_parts();
        self.parser = Some(parser);
        if found.is_empty() && is_record {
            return vec![Err(fault)];
        }
        self.first_skipped.get_or_insert(fault);
        found
    }

    /// Takes a line that holds no puzzle as a title, unless it stands where a puzzle should.
    fn pass_over(&mut self, lines: &[Line], settings: &Settings) -> Option<Fault> {
        let line = &lines[0];
        let text = line.part(line.text.trim());
        self.passed_over += 1;
        if !text.has_symbol() {
            return None;
        }
        let found = quoted(text.text);
        let fault = text.at.error(match settings.options.from {
            Some(format) => message!("read-not-in-format", format = format.name(), found),
            None => message!("read-no-puzzle", found),
        });
        let is_like_last_title = text.text.split(' ').next() == self.title_word.as_deref();
        let breaks_run = self.run > 0 && !prose::is_caption(text) && !is_like_last_title;
        let is_garbled =
            prose::could_be_garbled(text) && (breaks_run || line.signs.shows(text.text, ".."));
        let is_cut_short = self.run > 1 && prose::is_cells(text);
        let precedes_line =
            || lines.get(1).is_some_and(|next| trials::read_line(next, settings).is_some());
        if is_garbled || is_cut_short || breaks_run && precedes_line() {
            return pasted::line::read_short(line, settings, true)
                .and_then(Result::err)
                .or(Some(fault));
        }
        if grid::starts_with_row(lines) {
            self.stray_row.get_or_insert(line.at.line);
        }
        self.run = 0;
        self.first_skipped.get_or_insert_with(|| with_excerpt(fault, lines));
        self.title = prose::as_title(text).map(String::from).or(self.title.take());
        None
    }

    fn finish(&mut self, found: Reading, lines: &[Line], settings: &Settings) -> Reading {
        let title = self.title.take();
        self.title_word =
            title.as_deref().and_then(|title| title.split(' ').next()).map(String::from);
        let mut draft = found.map_err(|error| with_excerpt(error, lines))?;
        self.run = if draft.format.is_one_per_line() { self.run + 1 } else { 0 };
        if let Some(title) = &title {
            rules::account_for_caption(&mut draft, title, settings);
            draft.notes.extend(rules::note_on_title(title).filter(|_| draft.unread.is_empty()));
        }
        let note = |line: usize| message!("guess-stray-row", line);
        draft.notes.extend(self.stray_row.take().map(note));
        draft.title = draft.title.or(title);
        Ok(draft)
    }
}

fn with_excerpt(error: Fault, lines: &[Line]) -> Fault {
    let is_faulty = |line: &&Line| line.at.line == error.at.line && line.at.column == 1;
    match lines.iter().find(is_faulty).filter(|line| line.text.len() < MAX_ROW_TEXT) {
        Some(line) => Fault { excerpt: Some(line.text.clone()), ..error },
        None => error,
    }
}
