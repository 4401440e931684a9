//! What rows look like: cells, prose, a map of regions, or whole small puzzles.

use itertools::Itertools;

use super::cut::{Cut, Margin};
use super::row::Row;
use crate::board::MIN_SIZE;
use crate::format::base::{Share, is_most};
use crate::format::draft::counts;
use crate::format::input::{Line, Token};

/// How many digits and blanks rule out prose, among words or fields and among characters.
const CELLS_AMONG_WORDS: Share = Share(7, 10);
const CELLS_AMONG_CHARACTERS: Share = Share(4, 10);
/// A row may repeat one letter, by a slip or as its blank.
const MOST_REPEATED_LETTERS: usize = 1;
/// More blanks than a date or a number has dots or zeros.
const BLANKS_IN_A_FRAGMENT: Share = Share(1, 3);
/// One digit among dots may be a heading.
const FEWEST_DIGITS_IN_A_ROW: usize = 2;

/// Whether enough of the tokens are digits or blanks to rule out prose. Lone letters count too,
/// unless the tokens `are_characters`.
pub fn look_like_cells(tokens: &[Token], are_characters: bool) -> bool {
    let is_cell = |token: &&Token| {
        let bare = token.bare();
        bare.is_blank()
            || bare.text.bytes().all(|byte| byte.is_ascii_digit() || b"xX".contains(&byte))
            || !are_characters && token.graphemes().count() == 1
    };
    let enough = if are_characters { CELLS_AMONG_CHARACTERS } else { CELLS_AMONG_WORDS };
    enough.is_reached(tokens.iter().filter(is_cell).count(), tokens.len())
}

/// Whether a row has too many letters, or repeats too many, to be cells of any alphabet.
pub fn is_prose(row: &Row, cut: Cut) -> bool {
    let letters = || row.symbols().flat_map(str::chars).filter(|c| c.is_alphabetic());
    let symbols_and_blank = row.cells.len() + 1;
    !look_like_cells(&row.cells, cut == Cut::Characters)
        && match cut {
            Cut::Characters => letters().duplicates().count() > MOST_REPEATED_LETTERS,
            _ => letters().unique().count() > symbols_and_blank,
        }
}

/// Whether the first three lines are single words of about one length, as the rows of a map are.
pub fn may_start_a_map(lines: &[Line]) -> bool {
    let length = |line: &Line| {
        let word = line.text.trim();
        word.chars().all(char::is_alphanumeric).then(|| word.chars().count())
    };
    let lengths = lines.iter().map_while(length).next_tuple();
    lengths
        .is_some_and(|(a, b, c)| a >= MIN_SIZE && is_within_a_slip(a, b) && is_within_a_slip(a, c))
}

/// Whether a row of one width may be a row of the other that has lost or gained a cell.
pub fn is_within_a_slip(width: usize, other: usize) -> bool {
    width.abs_diff(other) <= 1
}

/// Whether cells equal their neighbours, across and down, as often as the labels of regions do.
pub fn repeats_like_a_map(rows: &[Row]) -> bool {
    let across = rows.iter().flat_map(|row| row.cells.iter().tuple_windows());
    let down = rows.iter().tuple_windows().flat_map(|(a, b)| a.cells.iter().zip(&b.cells));
    let is_label = |cell: &Token| cell.text.starts_with(char::is_alphabetic);
    let joins = across.chain(down).filter(|(a, b)| a.text == b.text && is_label(a)).count();
    let cells = rows.iter().flat_map(|row| &row.cells);
    cells.clone().all(|cell| cell.text.starts_with(char::is_alphanumeric))
        && is_most(joins, cells.count())
}

/// Whether lines of 16 or 25 characters are each a whole puzzle, and not rows of a large one.
pub fn are_small_puzzles(rows: &[Row], width: usize) -> bool {
    let Some(size) = counts::side(width) else { return false };
    let repeats = rows.iter().filter(|row| !row.symbols().all_unique()).count();
    let has_few_symbols = rows.iter().flat_map(Row::symbols).unique().count() <= size;
    let is_sound_square = repeats == 0 && rows.len() == width;
    is_most(repeats, rows.len()) || has_few_symbols && !is_sound_square
}

/// Whether these are surely a row or two of a puzzle: digits, and too many blanks for a date.
pub fn is_fragment(tokens: &[Token]) -> bool {
    let count = |mark| tokens.iter().filter(|token| token.is(mark)).count();
    let is_plain = |token: &Token| token.is(".") || matches!(token.text.as_bytes(), [b'0'..=b'9']);
    tokens.iter().all(is_plain)
        && BLANKS_IN_A_FRAGMENT.is_exceeded(count(".").max(count("0")), tokens.len())
}

/// Whether the first line has only digits and blanks, some of each, and does not number columns.
pub fn starts_with_row(lines: &[Line]) -> bool {
    let is_row = |row: Row| {
        let (cells, digits) = (row.cells.len(), row.symbols().count());
        let are_digits = row.symbols().all(|symbol| matches!(symbol.as_bytes(), [b'1'..=b'9']));
        let has_some_of_each = (FEWEST_DIGITS_IN_A_ROW..cells).contains(&digits);
        are_digits && cells >= MIN_SIZE && has_some_of_each && row.labels().is_none()
    };
    let cuts = Cut::all(lines).filter(|&cut| cut != Cut::Characters);
    cuts.filter_map(|cut| cut.row(&lines[0], 0, Margin::None)).any(is_row)
}
