//! Walks through the input, piece by piece, and deals with the text between puzzles.

use super::cells;
use super::detect::{self, Piece};
use super::error::{ReadError, quoted};
use super::literal::Parser;
use super::row::{Cut, Margin, Row};
use super::settings::Settings;
use super::source::{Input, Line, MAX_ROW_TEXT};
use super::{Found, nested, opensudoku, rules, sdk, tidy};
use crate::board::MIN_SIZE;

/// Far more than any preface. Without a limit, endless text would get no answer.
const MOST_PASSED_OVER: usize = 10_000;

/// What the text so far says about the text to come.
#[derive(Default)]
pub(super) struct Scanner {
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
    pub first_skipped: Option<ReadError>,
}

impl Scanner {
    /// Reads on to the next puzzles or faults. There are none only at the end of the input.
    pub fn scan(&mut self, source: &mut Input, settings: &Settings) -> Vec<Found> {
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

    fn read_piece(&mut self, source: &mut Input, settings: &Settings) -> Vec<Found> {
        let (found, lines) = match detect::identify(source, settings, self.run > 0) {
            Piece::Puzzle(found, lines) => (Some(*found), lines.max(1)),
            Piece::Prose if self.passed_over == MOST_PASSED_OVER => {
                source.abandon();
                let fault =
                    format!("gave up at the limit of {MOST_PASSED_OVER} lines with no puzzle");
                return vec![Err(source.at().error(fault))];
            }
            Piece::Prose => (self.pass_over(source.lines(2), settings).map(Err), 1),
            Piece::Comment => {
                let title = sdk::title(source.lines(1)[0].text.trim()).map(String::from);
                (self.title, self.run) = (title.or(self.title.take()), 0);
                (None, 1)
            }
            Piece::Literal => {
                self.parser = Some(Parser::default());
                (None, 0)
            }
            Piece::Xml => return opensudoku::read(source, settings),
        };
        let found = found.map(|found| self.finish(found, source.lines(0)));
        source.skip_lines(lines);
        Vec::from_iter(found)
    }

    fn read_literal(
        &mut self,
        mut parser: Parser,
        source: &mut Input,
        settings: &Settings,
    ) -> Vec<Found> {
        let root = match parser.next(source) {
            Ok(Some(root)) => root,
            Ok(None) => return Vec::new(),
            Err(fault) => return vec![Err(fault)],
        };
        let found = nested::find(&root, settings);
        let fault = root.at.error("expected a grid in these brackets: rows of cells, or 81 cells");
        let is_record = root.is_object() && root.at.column == 1 && !parser.is_in_parts();
        self.parser = Some(parser);
        if found.is_empty() && is_record {
            return vec![Err(fault)];
        }
        self.first_skipped.get_or_insert(fault);
        found
    }

    /// Takes a line that holds no puzzle as a title, unless it stands where a puzzle should.
    fn pass_over(&mut self, lines: &[Line], settings: &Settings) -> Option<ReadError> {
        let (line, text) = (&lines[0], lines[0].text.trim());
        self.passed_over += 1;
        if !text.contains(tidy::is_symbol) {
            return None;
        }
        let wanted = match settings.options.from {
            Some(format) => format!("a puzzle in the {format} format"),
            None => "a puzzle, such as 81 cells on a line or 9 rows of 9".into(),
        };
        let fault = line.at_part(text).error(format!("expected {wanted}, found {}", quoted(text)));
        let is_rating_or_date = text.len() <= 10 && (1..=2).contains(&text.matches('.').count());
        let is_cells =
            !is_rating_or_date && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        let is_caption = is_rating_or_date
            || text.contains([':', '='])
            || text.split(' ').next() == self.title_word.as_deref();
        let precedes_line =
            || lines.get(1).is_some_and(|next| detect::read_line(next, settings).is_some());
        // A small grid's line with a slip in it is too short to have been taken for a puzzle.
        let cell_marks = text.bytes().filter(|&byte| byte == b'.' || byte.is_ascii_digit()).count();
        let length = text.chars().count();
        let is_dotted_square =
            cells::side(length).is_some() && 3 * text.matches('.').count() >= length;
        let is_garbled = (cell_marks >= 12 && 4 * cell_marks >= 3 * text.len() || is_dotted_square)
            && !text.contains(char::is_whitespace)
            && (text.contains("..") || self.run > 0 && !is_caption);
        if is_garbled || self.run > 1 && is_cells || self.run > 0 && !is_caption && precedes_line()
        {
            return detect::read_short_line(line, settings, true)
                .and_then(Result::err)
                .or(Some(fault));
        }
        if looks_like_a_row(lines) {
            self.stray_row.get_or_insert(line.at.line);
        }
        self.run = 0;
        self.first_skipped.get_or_insert_with(|| with_excerpt(fault, lines));
        self.title = as_title(text).map(String::from).or(self.title.take());
        None
    }

    fn finish(&mut self, found: Found, lines: &[Line]) -> Found {
        let title = self.title.take();
        self.title_word =
            title.as_deref().and_then(|title| title.split(' ').next()).map(String::from);
        let mut draft = found.map_err(|error| with_excerpt(error, lines))?;
        self.run = if draft.format.is_one_per_line() { self.run + 1 } else { 0 };
        draft.notes.extend(title.as_deref().and_then(rules::note_on_title));
        let note = |line| format!("passed over line {line}, though it looks like a row of cells");
        draft.notes.extend(self.stray_row.take().map(note));
        draft.title = draft.title.or(title);
        Ok(draft)
    }
}

/// Whether the first line has only digits and blanks, some of each, and does not number columns.
fn looks_like_a_row(lines: &[Line]) -> bool {
    let is_row = |row: Row| {
        let (cells, digits) = (row.cells.len(), row.symbols().count());
        let are_digits = row.symbols().all(|symbol| matches!(symbol.as_bytes(), [b'1'..=b'9']));
        are_digits && cells >= MIN_SIZE && (2..cells).contains(&digits) && row.labels().is_none()
    };
    let cuts = Cut::all(lines).filter(|&cut| cut != Cut::Characters);
    cuts.filter_map(|cut| cut.row(&lines[0], 0, Margin::None)).any(is_row)
}

/// The text as a title, unless it is a table's header, a link, code or a paragraph.
fn as_title(text: &str) -> Option<&str> {
    let title = text.trim_matches(|c| " \t,;:\"*=-".contains(c));
    let has_word = title.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    let is_markup =
        title.replace(", ", "").replace(": ", "").contains(|c| ",;\t|`=:<[".contains(c));
    (has_word && !is_markup && title.len() < 100).then_some(title)
}

fn with_excerpt(error: ReadError, lines: &[Line]) -> ReadError {
    let is_faulty = |line: &&Line| line.at.line == error.line() && line.at.column == 1;
    match lines.iter().find(is_faulty).filter(|line| line.text.len() < MAX_ROW_TEXT) {
        Some(line) => error.with_excerpt(&line.text),
        None => error,
    }
}
