//! Walks through text and hands each piece to the reader that it suits.

use std::io::Read;

use itertools::Itertools;

use super::draft::{Draft, Settings};
use super::error::{ReadError, quoted};
use super::literal::{self, Parser};
use super::source::{Line, MAX_ROW_TEXT, Source};
use super::{
    Format, MAX_DOCUMENT, OVER_PUZZLE_LIMIT, grid, hodoku, line, link, nested, opensudoku, rules,
    sdk, solo, tidy,
};
use crate::board::{MAX_SIZE, MIN_SIZE};

pub(super) type Found = Result<Draft, ReadError>;
type Input<'a> = Source<dyn Read + 'a>;

/// What the next lines turned out to be.
enum Piece {
    /// A puzzle, good or bad, on this many lines.
    Puzzle(Box<Found>, usize),
    Literal,
    Xml,
    Comment,
    Prose,
}

impl Piece {
    fn puzzle((found, lines): (Found, usize)) -> Self {
        Self::Puzzle(Box::new(found), lines)
    }
}

/// What the text so far says about the text to come.
#[derive(Default)]
pub(super) struct Scanner {
    /// The literal that is being read.
    parser: Option<Parser>,
    /// The title for the next puzzle.
    title: Option<String>,
    /// The first word of the last puzzle's title.
    title_word: Option<String>,
    /// Whether the line before was a whole puzzle.
    follows_line: bool,
    /// The error for the first text that was passed over, in case nothing else turns up.
    pub first_skipped: Option<ReadError>,
}

impl Scanner {
    /// Reads on to the next puzzles or faults. There are none only at the end of the input.
    pub fn scan(&mut self, source: &mut Input, settings: &Settings) -> Vec<Found> {
        loop {
            let found = if self.parser.is_some() {
                self.read_literal(source, settings)
            } else if source.lines(1).is_empty() {
                return Vec::new();
            } else {
                self.read_piece(source, settings)
            };
            if !found.is_empty() {
                return found;
            }
        }
    }

    fn read_piece(&mut self, source: &mut Input, settings: &Settings) -> Vec<Found> {
        let (found, lines) = match identify(source, settings, self.follows_line) {
            Piece::Puzzle(found, lines) => (Some(*found), lines),
            Piece::Prose => (self.pass_over(source.lines(2), settings).map(Err), 1),
            Piece::Comment => {
                let title = sdk::title(source.lines(1)[0].text.trim()).map(String::from);
                (self.title, self.follows_line) = (title.or(self.title.take()), false);
                (None, 1)
            }
            Piece::Literal => {
                self.parser = Some(Parser::default());
                (None, 0)
            }
            Piece::Xml => {
                let at = source.at();
                let games =
                    source.unread(MAX_DOCUMENT).map(|xml| opensudoku::read(xml, at, settings));
                source.abandon();
                return games.unwrap_or_else(|| vec![Err(literal::too_long(source))]);
            }
        };
        let found = found.map(|found| self.finish(found, source.lines(0)));
        source.skip_lines(lines);
        Vec::from_iter(found)
    }

    fn read_literal(&mut self, source: &mut Input, settings: &Settings) -> Vec<Found> {
        let Some(mut parser) = self.parser.take() else { return Vec::new() };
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
        if !text.contains(tidy::is_symbol) {
            return None;
        }
        let wanted = match settings.options.from {
            Some(format) => format!("a puzzle in the {format} format"),
            None => "a puzzle, such as 81 cells on a line or 9 rows of 9".into(),
        };
        let fault = line.at_part(text).error(format!("expected {wanted}, found {}", quoted(text)));
        let is_rating = text.len() < 6 && text.contains('.');
        let is_cells = text.len() > 3
            && !is_rating
            && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        let is_caption =
            text.contains([':', '=']) || text.split(' ').next() == self.title_word.as_deref();
        let precedes_line = || lines.get(1).is_some_and(|next| read_line(next, settings).is_some());
        if std::mem::take(&mut self.follows_line) && (is_cells || !is_caption && precedes_line()) {
            self.follows_line = true;
            return Some(fault);
        }
        self.first_skipped.get_or_insert_with(|| with_excerpt(fault, lines));
        let title = text.trim_matches(|c| " \t,;:\"*=-".contains(c));
        let has_word =
            title.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
        if has_word && title.len() < 100 && !title.contains(|c| ",;\t|`=:<".contains(c)) {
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
        draft.notes.extend(title.as_deref().and_then(rules::note_on_title));
        draft.title = draft.title.or(title);
        Ok(draft)
    }
}

/// Tries the formats on the next line, from those that cannot be mistaken to those that can.
fn identify(source: &mut Input, settings: &Settings, follows_line: bool) -> Piece {
    let from = settings.options.from;
    let may_be = |formats: &[Format]| from.is_none_or(|format| formats.contains(&format));
    let may_be_line = may_be(&[Format::Csv]) || from.is_some_and(Format::is_one_per_line);
    let may_be_grid =
        may_be(&[Format::Grid, Format::Sdk, Format::Ss, Format::Csv, Format::Pencilmarks]);
    let may_be_literal = may_be(&[Format::Json, Format::Fpuzzles]);

    let first = &source.lines(1)[0];
    let text = first.text.trim_matches(' ');
    let opening = opening(text).filter(|_| may_be_literal);
    if may_be(&[Format::Opensudoku])
        && (text.starts_with("<?xml") || text.starts_with("<opensudoku"))
    {
        return Piece::Xml;
    } else if opening == Some(Opening::Document) && !is_comment(text)
        || first.is_cut && text.is_empty() && may_be_literal
    {
        return Piece::Literal;
    } else if first.is_cut {
        return Piece::puzzle((Err(first.at.error(OVER_PUZZLE_LIMIT)), 1));
    } else if text.is_empty() || is_comment(text) {
        return Piece::Comment;
    }
    let whole = may_be_line.then(|| read_line(first, settings)).flatten();
    if let Some(found) = whole {
        let is_whole =
            found.as_ref().is_ok_and(|draft| draft.size() >= 9) && !line::starts_sukaku(text);
        let wrapped = (!is_whole && !follows_line)
            .then(|| line::read_wrapped(source.lines(grid::VIEW), settings));
        return Piece::puzzle(wrapped.flatten().unwrap_or((found, 1)));
    }

    let lines = source.lines(grid::VIEW);
    let sections =
        || sdk::starts_sections(&lines[0]).then(|| sdk::read_sections(lines, settings)).flatten();
    if let Some(puzzle) = solo::read_saved(lines).or_else(sections) {
        return Piece::puzzle(puzzle);
    }
    let block = may_be_grid.then(|| grid::find(lines, settings)).flatten();
    let block = match block.map(|block| (block.draft, block.lines)) {
        Some(puzzle @ (Ok(_), _)) => return Piece::puzzle(puzzle),
        faulty => faulty,
    };
    let small = || {
        line::read(&lines[0], MIN_SIZE * MIN_SIZE, settings)
            .filter(|found| found.is_ok() || follows_line)
    };
    let single =
        may_be_line.then(|| line::read_separated(&lines[0], settings).or_else(small)).flatten();
    // The first row of a faulty 16x16 may pass for a 4x4, but it repeats no symbol.
    let is_no_row = |draft: &Draft| {
        draft.size() > 5 || !draft.givens.entries().map(|given| given.digit).all_unique()
    };
    match (single, block) {
        (Some(Ok(draft)), block) if block.is_none() || is_no_row(&draft) => {
            Piece::puzzle((Ok(draft), 1))
        }
        (_, Some(faulty)) => Piece::puzzle(faulty),
        (_, None) if opening.is_some() => Piece::Literal,
        (Some(found), None) => Piece::puzzle((found, 1)),
        (None, None) => {
            let column = line::read_wrapped(lines, settings).filter(|&(_, lines)| lines == 81);
            column.map_or(Piece::Prose, Piece::puzzle)
        }
    }
}

#[derive(PartialEq, Clone, Copy)]
enum Opening {
    /// Brackets within brackets, or an object: never a row of a grid.
    Document,
    /// One list, which may be a row.
    List,
}

/// How the line opens a literal, if it does.
fn opening(text: &str) -> Option<Opening> {
    let after = |at: usize| text[at + 1..].trim_start();
    let is_document = |(at, bracket): (usize, &str)| {
        let (is_round, next) = (bracket == "(", after(at));
        let is_key = bracket == "{"
            && next.split_once(':').is_some_and(|(key, _)| !key.contains([',', '}', ']']));
        next.trim_start_matches("vec!").trim_start_matches("listOf").starts_with(['[', '{', '('])
            && next.contains(|c: char| !c.is_alphabetic() && !" []{}()".contains(c))
            || !is_round && next.chars().all(|c| "[{ ".contains(c))
            || !is_round
                && !next.contains([']', '}'])
                && next.starts_with(|c: char| c.is_ascii_digit() || "\"'#/".contains(c))
                && next.contains([',', ' ', ';'])
            || is_round && next.is_empty() && (at == 0 || text.contains('='))
            || is_key
    };
    // No more than a declaration comes before a literal.
    let brackets = || text.match_indices(['[', '{', '(']).take(8).take_while(|&(at, _)| at < 200);
    let is_list = |(at, bracket): (usize, &str)| {
        bracket != "("
            && after(at).starts_with(|c: char| c.is_ascii_digit() || "\"'".contains(c))
            && text.matches(',').nth(2).is_some()
    };
    let has_strings = |(at, bracket): (usize, &str)| {
        bracket == "["
            && after(at).starts_with(['"', '\''])
            && after(at).chars().skip(1).take(4).all(|c| c != '"' && c != '\'')
    };
    if brackets().any(is_document) || brackets().any(has_strings) {
        Some(Opening::Document)
    } else {
        brackets().any(is_list).then_some(Opening::List)
    }
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') && !tidy::is_row_with_hashes(text)
        || text.starts_with("//")
        || text.starts_with("% ")
}

/// The puzzle on a line that is too long, or too marked, to be a row of a grid.
pub(super) fn read_line(line: &Line, settings: &Settings) -> Option<Found> {
    let may_be =
        |format| settings.options.from.is_none_or(|from| from == format || !from.is_one_per_line());
    let is_link = may_be(Format::Fpuzzles) || may_be(Format::Sudokuwiki);
    let is_plain = [Format::Line, Format::Sdm, Format::Sukaku].into_iter().any(may_be);
    (is_link.then(|| link::read(line, settings)).flatten())
        .or_else(|| may_be(Format::Solo).then(|| solo::read(line)).flatten())
        .or_else(|| may_be(Format::Hodoku).then(|| hodoku::read(line, settings)).flatten())
        .or_else(|| {
            is_plain
                .then(|| {
                    line::read_sumocue(line).or_else(|| line::read(line, MAX_SIZE + 1, settings))
                })
                .flatten()
        })
}

fn with_excerpt(error: ReadError, lines: &[Line]) -> ReadError {
    let is_faulty = |line: &&Line| line.at.line == error.line() && line.at.column == 1;
    match lines.iter().find(is_faulty).filter(|line| line.text.len() < MAX_ROW_TEXT) {
        Some(line) => error.with_excerpt(&line.text),
        None => error,
    }
}
