//! Tells from the next lines what kind of thing starts there.

use itertools::Itertools;

use super::draft::Draft;
use super::settings::Settings;
use super::source::{Input, Line};
use super::{Format, Found, OVER_PUZZLE_LIMIT, grid, hodoku, line, link, sdk, solo, sumocue, tidy};
use crate::board::{MAX_SIZE, MIN_SIZE};

const PLAIN_LINES: &[Format] = &[Format::Line, Format::Sdm, Format::Sukaku, Format::Csv];
const GRIDS: &[Format] = &[Format::Grid, Format::Sdk, Format::Ss, Format::Csv, Format::Pencilmarks];
const BRACKETS: [char; 3] = ['[', '{', '('];

pub(super) enum Piece {
    /// A puzzle, good or bad, on this many lines.
    Puzzle(Box<Found>, usize),
    Literal,
    Xml,
    /// A comment or an empty line.
    Comment,
    Prose,
}

impl From<(Found, usize)> for Piece {
    fn from((found, lines): (Found, usize)) -> Self {
        Self::Puzzle(Box::new(found), lines)
    }
}

/// Tries the formats on the next line, from those that cannot be mistaken to those that can.
/// `follows_line` says that the line before was a whole puzzle.
pub(super) fn identify(source: &mut Input, settings: &Settings, follows_line: bool) -> Piece {
    let first = &source.lines(1)[0];
    let text = first.text.trim_matches(' ');
    let may_be_literal = settings.allows(&[Format::Json, Format::Fpuzzles]);
    let is_xml = text.starts_with("<?xml") || text.starts_with("<opensudoku");
    if is_xml && settings.allows(&[Format::Opensudoku]) {
        return Piece::Xml;
    } else if may_be_literal && opens_document(text) && !tidy::is_comment(text) {
        return Piece::Literal;
    } else if first.is_cut {
        return (Err(first.at.error(OVER_PUZZLE_LIMIT)), 1).into();
    } else if text.is_empty() || tidy::is_comment(text) || solo::is_move(text) {
        return Piece::Comment;
    }
    let may_be_list = may_be_literal && opens_list(text);
    if let Some(found) = read_line(first, settings) {
        let is_whole =
            found.as_ref().is_ok_and(|draft| draft.size() >= 9) && !line::starts_sukaku(text);
        let wrapped = (!is_whole && !follows_line)
            .then(|| line::read_wrapped(source.lines(grid::VIEW), settings));
        return wrapped.flatten().unwrap_or((found, 1)).into();
    }

    let lines = source.lines(grid::VIEW);
    if let Some(puzzle) = solo::read_saved(lines).or_else(|| sdk::read_sections(lines, settings)) {
        return puzzle.into();
    }
    let block = settings.allows(GRIDS).then(|| grid::find(lines, settings)).flatten();
    let faulty = match block.map(|block| (block.draft, block.lines)) {
        Some(puzzle @ (Ok(_), _)) => return puzzle.into(),
        faulty => faulty,
    };
    let single =
        settings.allows(PLAIN_LINES).then(|| read_short_line(&lines[0], settings, follows_line));
    // The first row of a faulty 16x16 may pass for a 4x4, but it repeats no symbol.
    let is_no_row = |draft: &Draft| {
        draft.size() > 7 || !draft.givens.entries().map(|given| given.digit).all_unique()
    };
    match (single.flatten(), faulty) {
        (Some(Ok(draft)), faulty) if faulty.is_none() || is_no_row(&draft) => (Ok(draft), 1).into(),
        (_, Some(faulty)) => faulty.into(),
        (_, None) if may_be_list => Piece::Literal,
        (Some(found), None) => (found, 1).into(),
        (None, None) => {
            let one_cell_a_line =
                line::read_wrapped(lines, settings).filter(|&(_, lines)| lines == 81);
            one_cell_a_line.map_or(Piece::Prose, Piece::from)
        }
    }
}

/// The puzzle on a line that is too long, or too marked, to be a row of a grid.
pub(super) fn read_line(line: &Line, settings: &Settings) -> Option<Found> {
    // A string in JSON may be in any format.
    let is_json = settings.options.from == Some(Format::Json) && line.is_inner();
    let attempt = |formats: &[Format], read: fn(&Line, &Settings) -> Option<Found>| {
        (is_json || settings.allows(formats)).then(|| read(line, settings)).flatten()
    };
    attempt(&[Format::Fpuzzles, Format::Sudokuwiki], link::read)
        .or_else(|| attempt(&[Format::Solo], |line, _| solo::read(line)))
        .or_else(|| attempt(&[Format::Hodoku], hodoku::read))
        .or_else(|| attempt(PLAIN_LINES, |line, _| sumocue::read(line)))
        .or_else(|| attempt(PLAIN_LINES, |line, settings| line::read(line, MAX_SIZE + 1, settings)))
}

/// The puzzle on a line that could have been a row. A short field that makes no puzzle is an
/// error only if `is_expected`.
pub(super) fn read_short_line(
    line: &Line,
    settings: &Settings,
    is_expected: bool,
) -> Option<Found> {
    let small = || {
        line::read(line, MIN_SIZE * MIN_SIZE, settings).filter(|found| found.is_ok() || is_expected)
    };
    line::read_separated(line, settings).or_else(small)
}

/// The first opening brackets, each with the text after it. At most a declaration comes before.
fn openings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let brackets = text.match_indices(BRACKETS).take(8).take_while(|&(at, _)| at < 200);
    brackets.map(|(at, bracket)| (bracket, text[at + 1..].trim_start()))
}

fn starts_with_value(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '"' || c == '\'')
}

fn has_commas(text: &str) -> bool {
    text.matches(',').nth(2).is_some()
}

/// Whether the line opens one list, which may be a row of a grid.
fn opens_list(text: &str) -> bool {
    has_commas(text)
        && openings(text).any(|(bracket, rest)| bracket != "(" && starts_with_value(rest))
}

/// Whether the line opens a literal that is more than a row.
fn opens_document(text: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphabetic() || " !._".contains(c);
    openings(text).any(|(bracket, rest)| {
        let is_nested = rest.starts_with(BRACKETS)
            && !rest.trim_start_matches(BRACKETS).starts_with(char::is_alphabetic)
            || rest.trim_start_matches(is_name).starts_with(BRACKETS) && has_commas(rest);
        let is_object = rest.split_once(':').is_some_and(|(key, _)| !key.contains([',', '}', ']']));
        let is_unclosed = !rest.contains([']', '}'])
            && (rest.is_empty() || starts_with_value(rest) || tidy::is_comment(rest));
        let has_long_string = rest.starts_with(['"', '\''])
            && rest.chars().skip(1).take(4).all(|c| c != '"' && c != '\'');
        match bracket {
            "{" => is_nested || is_unclosed || is_object,
            "[" => is_nested || is_unclosed || has_long_string,
            _ => is_nested || rest.is_empty() && (text.len() == 1 || text.contains('=')),
        }
    })
}
