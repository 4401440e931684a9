//! Writes a grid of candidates, and converts lists to and from the bit masks that apps store.

use unicode_width::UnicodeWidthStr;

use super::layout;
use crate::board::{Digit, DigitSet, Grid, MAX_SIZE, Position, Symbols};

/// The digits of a mask in which bit 0 is the digit 1.
pub(super) fn from_mask(mask: usize) -> DigitSet {
    (0..MAX_SIZE).filter(|bit| mask >> bit & 1 == 1).map(Digit::from_index).collect()
}

pub(super) fn to_mask(digits: DigitSet) -> usize {
    digits.iter().map(|digit| 1 << digit.index()).sum()
}

/// Appends each cell's digit or candidates, with `_` for a cell that has none left.
pub(super) fn write(out: &mut String, position: &Position, symbols: &Symbols) {
    let spell = |list: &DigitSet| -> String {
        if list.is_empty() {
            "_".into()
        } else {
            list.iter().map(|digit| &symbols[digit]).collect()
        }
    };
    let lists = Grid::from(position).domains().map(spell);
    let width = lists.values().iter().map(|list| list.width()).max().unwrap_or(1);
    layout::push_rows(out, position.puzzle().geometry(), width, " ", |cell| &lists[cell]);
}
