//! Sukaku: one character for each candidate of each cell, 729 of them for a 9x9.

use super::cells::Token;
use super::draft::Draft;
use super::error::{ReadError, quoted};
use super::{Format, MarksKind, tidy};
use crate::board::{Cell, DigitSet, Grid, MAX_SIZE, MIN_SIZE, Position, Symbols};

fn is_blank(mark: &Token) -> bool {
    mark.text == "0" || tidy::is_blank(mark.text)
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
pub(super) fn starts(marks: &[Token]) -> bool {
    marks.len() >= 81 && is_in_order(&marks[..81], 9) && marks.iter().any(is_blank)
}

/// The Sukaku that these marks spell, if their number suits one.
pub(super) fn read(marks: &[Token]) -> Option<Result<Draft, ReadError>> {
    let Some(size) = (MIN_SIZE..=MAX_SIZE).find(|size| size.pow(3) == marks.len()) else {
        let fault = || format!("expected 729 characters for a Sukaku, found {}", marks.len());
        return (marks.len().abs_diff(729) < 50).then(|| Err(marks[0].at.error(fault())));
    };
    // 64 marks are also an 8x8, and other short cubes are likelier a line that was cut.
    if size < 9 && !is_in_order(marks, size) {
        return None;
    }
    let symbols = Symbols::standard(size);
    let mut draft = Draft::new(Format::Sukaku, marks[0].at, size);
    let mut lists = crate::board::PerCell::filled(size, None);
    for (cell, marks) in Cell::all(size).zip(marks.chunks(size)) {
        let mut list = DigitSet::EMPTY;
        for (digit, mark) in DigitSet::all(size).iter().zip(marks).filter(|(_, m)| !is_blank(m)) {
            if !mark.text.eq_ignore_ascii_case(&symbols[digit]) {
                let (symbol, found) = (&symbols[digit], quoted(mark.text));
                let fault =
                    format!("expected {symbol} or a blank in {cell} of a Sukaku, found {found}");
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

pub(super) fn write(out: &mut String, position: &Position) {
    let puzzle = position.puzzle();
    let is_untouched = position.placed().is_none() && position.marks().is_none();
    let lists = if is_untouched { puzzle.domains() } else { Grid::from(position).domains() };
    let symbols = Symbols::standard(puzzle.size());
    for list in lists.values() {
        let mark = |digit| if list.contains(digit) { &symbols[digit] } else { "." };
        out.extend(puzzle.geometry().digits().iter().map(mark));
    }
    out.push('\n');
}
