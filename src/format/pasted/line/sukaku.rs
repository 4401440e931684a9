//! Sukaku: one character for each candidate of each cell, 729 of them for a 9x9.

use itertools::Itertools;

use crate::board::{Cell, DigitSet, MAX_SIZE, MIN_SIZE, PerCell, Symbols};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, MarksKind, message, quoted};
use crate::format::draft::{Draft, Reading};
use crate::format::input::{Line, Token};

pub const CLASSIC_MARKS: usize = CLASSIC_CELLS * CLASSIC_SIZE;
/// A line whose length is nearer than this to a Sukaku's was meant to be one.
const NEAR_MISS: usize = 50;

fn is_blank(mark: &Token) -> bool {
    mark.text == "0" || mark.is_blank()
}

/// Whether each mark is a blank or the symbol for its place, with a candidate in every cell.
fn is_in_order(marks: &[Token], size: usize) -> bool {
    let symbols = Symbols::standard(size);
    let fits = |(mark, symbol): (&Token, &String)| is_blank(mark) || mark.text == symbol;
    marks
        .chunks(size)
        .all(|cell| cell.iter().zip(symbols.as_slice()).all(fits) && !cell.iter().all(is_blank))
}

/// Whether these marks are the first cells of a 9x9 Sukaku.
pub fn starts(marks: &[Token]) -> bool {
    marks.get(..CLASSIC_CELLS).is_some_and(|row| is_in_order(row, CLASSIC_SIZE))
        && marks.iter().any(is_blank)
}

/// Whether a line of 81 characters is the first row of a Sukaku, and not a puzzle.
pub fn is_first_row(line: &Line) -> bool {
    let row = line.part(line.text.trim_matches(' '));
    row.text.len() == CLASSIC_CELLS && starts(&row.graphemes().collect_vec())
}

/// The Sukaku that these marks spell, if their number suits one.
pub fn read(marks: &[Token]) -> Option<Reading> {
    let Some(size) = (MIN_SIZE..=MAX_SIZE).find(|size| size.pow(3) == marks.len()) else {
        let fault = || message!("read-sukaku-length", found = marks.len());
        return (marks.len().abs_diff(CLASSIC_MARKS) < NEAR_MISS)
            .then(|| Err(marks[0].at.error(fault())));
    };
    // 64 marks are also an 8x8, and other short cubes are likelier a line that was cut.
    if size < CLASSIC_SIZE && !is_in_order(marks, size) {
        return None;
    }
    let symbols = Symbols::standard(size);
    let mut draft = Draft::new(Format::Sukaku, marks[0].at, size);
    let mut lists = PerCell::filled(size, None);
    for (cell, marks) in Cell::all(size).zip(marks.chunks(size)) {
        let mut list = DigitSet::EMPTY;
        for (digit, mark) in DigitSet::all(size).iter().zip(marks).filter(|(_, m)| !is_blank(m)) {
            if !mark.text.eq_ignore_ascii_case(&symbols[digit]) {
                let (symbol, found) = (&symbols[digit], quoted(mark.text));
                let fault = message!("read-sukaku-mark", symbol, cell, found);
                return Some(Err(mark.at.error(fault)));
            }
            list |= digit;
        }
        (draft.givens[cell], lists[cell]) = (list.only(), Some(list));
    }
    (draft.lists, draft.lists_kind, draft.givens_are_certain) =
        (Some(lists), Some(MarksKind::Rules), false);
    Some(Ok(draft))
}
