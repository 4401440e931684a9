//! Walks through the input, piece by piece, and deals with the text between puzzles.

use super::omissions::{Omission, Omissions};
use super::piece::{self, Habits, Piece};
use super::rule_lines::RuleLines;
use super::{nested, one_line, trials};
use crate::format::base::{Fault, Format, MAX_ROW_TEXT, message, quoted};
use crate::format::draft::{Draft, Reading, Settings, rules};
use crate::format::exact::title_in_comment;
use crate::format::input::{Input, Line, Token};
use crate::format::json::Parser;
use crate::format::pasted::markup::{html, latex};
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
    /// The last line of text, which may caption several puzzles.
    heading: String,
    /// Whether the last puzzle has blanks, so that work on it or its answer may follow.
    is_unfinished: bool,
    habits: Habits,
    pub omissions: Omissions,
    pub rule_lines: RuleLines,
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
        if self.passed_over < MOST_PASSED_OVER && self.rule_lines.take(&source.lines(1)[0]) {
            let line = &source.lines(1)[0];
            let fault = || line.at.error(message!("read-rule-alone"));
            self.first_skipped.get_or_insert_with(fault);
            self.passed_over += 1;
            source.skip_lines(1);
            return Vec::new();
        }
        let (found, lines) = match piece::identify(source, settings, self.run > 0, &mut self.habits)
        {
            Piece::Puzzles(found, lines) => (found, lines.max(1)),
            Piece::Taken(found) => (vec![*found], 0),
            Piece::Prose if self.passed_over == MOST_PASSED_OVER => {
                source.abandon();
                let fault = message!("read-gave-up", lines = MOST_PASSED_OVER);
                return vec![Err(source.at().error(fault))];
            }
            Piece::Prose => (Vec::from_iter(self.pass_over(source.lines(2), settings).map(Err)), 1),
            Piece::Comment => {
                let title = title_in_comment(source.lines(1)[0].text.trim()).map(String::from);
                (self.title, self.run) = (title.or(self.title.take()), 0);
                (Vec::new(), self.omissions.look_at_comment(source, settings))
            }
            Piece::Html(found) => return self.finish_tables(found, settings),
            Piece::Literal => {
                self.parser = Some(Parser::default());
                let line = &source.lines(1)[0];
                let before = line.text.split(['[', '{', '(']).next().unwrap_or(&line.text);
                self.omissions.look_at_text(line.part(before), false);
                (Vec::new(), 0)
            }
            Piece::Xml => return trials::read_document(source, settings),
        };
        let found = self.finish_all(found, source.lines(0), settings);
        source.skip_lines(lines);
        found
    }

    /// Completes puzzles that stand side by side, or one that stands alone.
    fn finish_all(
        &mut self,
        mut found: Vec<Reading>,
        lines: &[Line],
        settings: &Settings,
    ) -> Vec<Reading> {
        let Some(last) = found.last_mut() else { return found };
        if let Ok(draft @ Draft { format: Format::Line, .. }) = last {
            self.omissions.look_at_end(&lines[0], draft, settings);
        }
        let heading = std::mem::take(&mut self.heading);
        let captions = (found.len() > 1).then(|| prose::captions(&heading, found.len())).flatten();
        let title = self.title.take();
        let finish = |(index, found): (usize, Reading)| {
            let own = |captions: &Vec<&str>| {
                prose::as_title(Token::new(captions[index], lines[0].at)).map(String::from)
            };
            self.title = captions.as_ref().map_or_else(|| title.clone(), own);
            self.finish(found, lines, settings)
        };
        found.into_iter().enumerate().map(finish).collect()
    }

    fn finish_tables(&mut self, found: html::Found, settings: &Settings) -> Vec<Reading> {
        for (kind, lines) in [
            (Omission::PuzzleInText, found.passed_over),
            (Omission::CommentedPuzzle, found.commented_out),
        ] {
            lines.into_iter().for_each(|line| self.omissions.add(kind, line));
        }
        let finish = |mut grid: Reading| {
            let heading = grid.as_mut().ok().and_then(|grid| grid.title.take());
            self.title = heading.or(self.title.take());
            self.finish(grid, &[], settings)
        };
        found.grids.into_iter().map(finish).collect()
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
        // Before a full grid, it is the heading of the answers.
        let is_answer = |found: &Reading| {
            self.is_unfinished && found.as_ref().is_ok_and(|draft| !draft.has_blanks())
        };
        let precedes_line = || {
            let next = lines.get(1).filter(|next| !next.is_comment());
            next.and_then(|next| one_line::read_long(next, settings))
                .is_some_and(|n| !is_answer(&n))
        };
        if is_garbled || is_cut_short || breaks_run && precedes_line() {
            return pasted::line::read_short(line, settings, true)
                .and_then(Result::err)
                .or(Some(fault));
        }
        if grid::starts_with_row(lines) {
            self.stray_row.get_or_insert(line.at.line);
        }
        self.omissions.look_at_text(text, self.is_unfinished);
        self.heading = text.text.into();
        self.run = 0;
        self.first_skipped.get_or_insert_with(|| with_excerpt(fault, lines));
        let words = latex::heading(text.text).map_or(text, |words| line.part(words));
        self.title = prose::as_title(words).map(String::from).or(self.title.take());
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
            draft.notes.extend(
                rules::note_on_title(title)
                    .filter(|_| draft.unread.is_empty() && draft.clues.is_empty()),
            );
        }
        self.is_unfinished = draft.has_blanks();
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
