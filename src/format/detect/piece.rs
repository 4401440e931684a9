//! Tells from the next lines what kind of thing starts there.

use itertools::Itertools;

use super::{one_line, rule_lines, trials};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, over_puzzle_limit};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::exact::opens_xml;
use crate::format::input::{Input, Line};
use crate::format::json::{opens_document, opens_list};
use crate::format::pasted::line::{self, number};
use crate::format::pasted::markup::{html, latex, minizinc};
use crate::format::pasted::{grid, prose};

/// The line of a larger puzzle is never the faulty row of a grid.
const LARGEST_LIKE_A_ROW: usize = 7;

/// The next line of a list may come after an empty line and a caption.
const LINES_TO_NEXT_NUMBER: usize = 4;

/// What the pieces so far lead one to expect.
#[derive(Default)]
pub struct Habits {
    has_glued_numbers: bool,
    has_grids_abreast: bool,
    tables: html::Tables,
}

pub enum Piece {
    /// Puzzles, good or bad, on this many lines.
    Puzzles(Vec<Reading>, usize),
    /// Tables that have been taken from the input.
    Html(html::Found),
    /// A puzzle whose lines have been taken from the input.
    Taken(Box<Reading>),
    Literal,
    Xml,
    /// A comment or an empty line.
    Comment,
    Prose,
}

impl From<(Reading, usize)> for Piece {
    fn from((found, lines): (Reading, usize)) -> Self {
        Self::Puzzles(vec![found], lines)
    }
}

/// Tries the formats on the next line, from those that cannot be mistaken to those that can.
/// `follows_line` says that the line before was a whole puzzle.
pub fn identify(
    source: &mut Input,
    settings: &Settings,
    follows_line: bool,
    habits: &mut Habits,
) -> Piece {
    if let Some(piece) = in_markup(source, settings, habits) {
        return piece;
    }
    let is_xml = opens_xml(source);
    let first = &source.lines(1)[0];
    let text = first.text.trim_matches(' ');
    let allows = |format: Format| format.is_allowed_by(settings.options.from);
    if is_xml && trials::allows_xml(settings) {
        return Piece::Xml;
    } else if allows(Format::Json) && opens_document(first) && !first.is_comment() {
        return Piece::Literal;
    } else if first.is_cut {
        return (Err(first.at.error(over_puzzle_limit())), 1).into();
    } else if text.is_empty() {
        return Piece::Comment;
    } else if let Some(found) = read_numbered(source, settings, follows_line, habits) {
        return Piece::Puzzles(found, 1);
    }
    let first = &source.lines(1)[0];
    if first.is_comment() {
        return Piece::Comment;
    }
    if let Some(found) = trials::read_stream(source) {
        return Piece::Taken(Box::new(found));
    }
    let first = &source.lines(1)[0];
    let on_line =
        |found, line: &Line| Piece::Puzzles(one_line::with_others(found, line, settings), 1);
    let may_be_list = allows(Format::Json) && opens_list(first);
    if let Some(found) = trials::read_line(first, settings) {
        let is_whole = found.as_ref().is_ok_and(|draft| draft.size() >= CLASSIC_SIZE)
            && !line::starts_sukaku(first);
        let wrapped = (!is_whole && !follows_line)
            .then(|| line::read_wrapped(source.lines(grid::VIEW), settings));
        return match wrapped.flatten() {
            Some(wrapped) => wrapped.into(),
            None => on_line(found, &source.lines(1)[0]),
        };
    }

    if let Some(empty) = rule_lines::empty_grid(source.lines(grid::VIEW)) {
        return (empty, 1).into();
    }
    let lines = rule_lines::before_rules(source.lines(grid::VIEW));
    if let Some(puzzle) = trials::read_lines(lines, settings) {
        return puzzle.into();
    }
    let block = allows(Format::Grid).then(|| grid::find(lines, settings)).flatten();
    // What stands above a grid may pass for its faulty first row.
    let is_heading = |taken: usize| {
        prose::is_numbering(&lines[0].text)
            || lines
                .iter()
                .take(taken)
                .skip(1)
                .any(|line| minizinc::opens(line) || latex::opens(line))
    };
    if block.as_ref().is_some_and(|block| block.draft.is_err() && is_heading(block.lines)) {
        return Piece::Prose;
    }
    if allows(Format::Grid)
        && (block.is_some() || !follows_line)
        && let Some((grids, count)) =
            grid::find_abreast(lines, block.as_ref(), habits.has_grids_abreast, settings)
    {
        habits.has_grids_abreast |= grids.len() > 1;
        return Piece::Puzzles(grids, count);
    }
    let faulty = match block.map(|block| (block.draft, block.lines)) {
        Some(puzzle @ (Ok(_), _)) => return puzzle.into(),
        faulty => faulty,
    };
    let single = allows(Format::Line).then(|| line::read_short(&lines[0], settings, follows_line));
    // The first row of a faulty 16x16 may pass for a 4x4, but it repeats no symbol.
    let is_no_row = |draft: &Draft| {
        draft.size() > LARGEST_LIKE_A_ROW
            || !draft.givens.entries().map(|given| given.digit).all_unique()
    };
    match (single.flatten(), faulty) {
        (Some(Ok(draft)), faulty) if faulty.is_none() || is_no_row(&draft) => {
            on_line(Ok(draft), &lines[0])
        }
        (_, Some(faulty)) => faulty.into(),
        (_, None) if may_be_list => Piece::Literal,
        (Some(found), None) => on_line(found, &lines[0]),
        (None, None) => {
            let one_cell_a_line =
                line::read_wrapped(lines, settings).filter(|&(_, lines)| lines == CLASSIC_CELLS);
            one_cell_a_line.map_or(Piece::Prose, Piece::from)
        }
    }
}

/// The grids that start on the next line, if it is in a language that has tables.
fn in_markup(source: &mut Input, settings: &Settings, habits: &mut Habits) -> Option<Piece> {
    let first = &source.lines(1)[0];
    let allows = |format: Format| format.is_allowed_by(settings.options.from);
    let (grids, lines) = if first.is_comment() {
        return None;
    } else if latex::is_commented_out(first) || html::opens_comment(first) {
        return Some(Piece::Comment);
    } else if allows(Format::Minizinc) && minizinc::opens(first) {
        minizinc::read(source.lines(grid::VIEW), settings)
    } else if allows(Format::Latex) && latex::opens(first) {
        latex::read(source.lines(grid::VIEW), settings)
    } else {
        return allows(Format::Html)
            .then(|| habits.tables.take(source, settings))?
            .map(Piece::Html);
    };
    (!grids.is_empty()).then_some(Piece::Puzzles(grids, lines))
}

/// The puzzles on the next line, if it has a number that could pass for a comment or for cells.
fn read_numbered(
    source: &mut Input,
    settings: &Settings,
    follows_line: bool,
    habits: &mut Habits,
) -> Option<Vec<Reading>> {
    let first = &source.lines(1)[0];
    let glued = number::glued(first).filter(|_| !first.is_comment() || number::starts_line(first));
    let Some(glued) = glued else { return one_line::read_after_hash(first, settings) };
    // Alone, `5.` before 81 cells may as well be two cells too many.
    let is_evident =
        glued.is_announced || habits.has_glued_numbers || glued.number == 1 && !follows_line;
    let lines = source.lines(if is_evident { 1 } else { LINES_TO_NEXT_NUMBER });
    (is_evident || lines[1..].iter().any(|line| number::glued(line).is_some())).then_some(())?;
    one_line::read_glued(&lines[0], settings).inspect(|_| habits.has_glued_numbers = true)
}
