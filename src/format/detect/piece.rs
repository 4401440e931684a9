//! Tells from the next lines what kind of thing starts there.

use itertools::Itertools;

use super::trials;
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, over_puzzle_limit};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::exact::opens_xml;
use crate::format::input::Input;
use crate::format::json::{opens_document, opens_list};
use crate::format::pasted::{grid, line};

/// The line of a larger puzzle is never the faulty row of a grid.
const LARGEST_LIKE_A_ROW: usize = 7;

pub enum Piece {
    /// A puzzle, good or bad, on this many lines.
    Puzzle(Box<Reading>, usize),
    /// One whose lines have been taken from the input.
    Taken(Box<Reading>),
    Literal,
    Xml,
    /// A comment or an empty line.
    Comment,
    Prose,
}

impl From<(Reading, usize)> for Piece {
    fn from((found, lines): (Reading, usize)) -> Self {
        Self::Puzzle(Box::new(found), lines)
    }
}

/// Tries the formats on the next line, from those that cannot be mistaken to those that can.
/// `follows_line` says that the line before was a whole puzzle.
pub fn identify(source: &mut Input, settings: &Settings, follows_line: bool) -> Piece {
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
    } else if text.is_empty() || first.is_comment() {
        return Piece::Comment;
    }
    let may_be_list = allows(Format::Json) && opens_list(first);
    if let Some(found) = trials::read_line(first, settings) {
        let is_whole = found.as_ref().is_ok_and(|draft| draft.size() >= CLASSIC_SIZE)
            && !line::starts_sukaku(first);
        let wrapped = (!is_whole && !follows_line)
            .then(|| line::read_wrapped(source.lines(grid::VIEW), settings));
        return wrapped.flatten().unwrap_or((found, 1)).into();
    }

    if let Some(found) = trials::read_stream(source) {
        return Piece::Taken(Box::new(found));
    }
    let lines = source.lines(grid::VIEW);
    if let Some(puzzle) = trials::read_lines(lines, settings) {
        return puzzle.into();
    }
    let block = allows(Format::Grid).then(|| grid::find(lines, settings)).flatten();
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
        (Some(Ok(draft)), faulty) if faulty.is_none() || is_no_row(&draft) => (Ok(draft), 1).into(),
        (_, Some(faulty)) => faulty.into(),
        (_, None) if may_be_list => Piece::Literal,
        (Some(found), None) => (found, 1).into(),
        (None, None) => {
            let one_cell_a_line =
                line::read_wrapped(lines, settings).filter(|&(_, lines)| lines == CLASSIC_CELLS);
            one_cell_a_line.map_or(Piece::Prose, Piece::from)
        }
    }
}
