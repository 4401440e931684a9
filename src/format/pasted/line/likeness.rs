//! What a run of marks looks like: a puzzle, a map of regions, or a rule across the page.

use itertools::Itertools;

use crate::board::MIN_SIZE;
use crate::format::base::{CLASSIC_CELLS, Share};
use crate::format::input::Token;

/// A puzzle has this many blanks, or else this many blanks and digits. No word, name or hash has.
const BLANKS_IN_A_LINE: Share = Share(25, 100);
const DIGITS_IN_A_LINE: Share = Share(85, 100);
/// A puzzle has this many symbols and dots. A row of dashes has not.
const SYMBOLS_IN_A_LINE: Share = Share(10, 100);
/// A map changes its label less often than this.
const RUNS_IN_A_MAP: Share = Share(2, 3);
/// Dots that miss 81 by this many are an empty grid with a slip.
const MOST_MISCOUNTED_DOTS: usize = 2;

pub fn looks_like_line(marks: &[Token]) -> bool {
    let has = |share: Share, is: fn(&&Token) -> bool| {
        share.is_reached(marks.iter().filter(is).count(), marks.len().max(1))
    };
    let has_blanks = has(BLANKS_IN_A_LINE, |mark| {
        mark.is_blank() || matches!(mark.text, "0" | "x" | "X") || mark.is("#")
    });
    let has_digits =
        || has(DIGITS_IN_A_LINE, |mark| mark.is_blank() || mark.text.parse::<u8>().is_ok());
    (has_blanks || has_digits())
        && has(SYMBOLS_IN_A_LINE, |mark| mark.is(".") || mark.starts_with_symbol())
}

/// Whether marks come in runs, as the labels of regions do.
pub fn looks_like_map(marks: &[Token]) -> bool {
    let runs = marks.iter().map(|mark| mark.text).dedup().count();
    !RUNS_IN_A_MAP.is_reached(runs, marks.len())
        && runs >= MIN_SIZE
        && marks.iter().all(Token::starts_with_symbol)
}

/// Whether these marks are a line across a page or a frame.
pub fn is_rule(marks: &[Token]) -> bool {
    let is_square = marks.len().isqrt().pow(2) == marks.len();
    let is_empty_grid = marks.iter().all(|mark| mark.is("."))
        && (is_square || marks.len().abs_diff(CLASSIC_CELLS) <= MOST_MISCOUNTED_DOTS);
    !is_empty_grid && !marks.iter().any(Token::starts_with_symbol)
}
