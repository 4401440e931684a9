//! What one cell holds, still as text: one mark, or a list of them.

use itertools::Itertools;

use crate::format::base::{is_most, outgrows_digits};
use crate::format::input::Token;

/// Forums point out a pattern with a sign before or after a list.
const POINTERS: [char; 8] = ['#', '-', '+', '^', '@', '%', '~', '*'];

pub struct Content<'a> {
    pub marks: Vec<&'a str>,
    pub is_placed: bool,
}

impl<'a> Content<'a> {
    /// `is_symbol` knows the symbols that have several characters.
    pub fn new(token: Token<'a>, size: usize, is_symbol: impl Fn(&str) -> bool) -> Self {
        let is_one_symbol = |text: &str| text.len() == 1 || is_symbol(text);
        let whole = if is_one_symbol(token.text) { token } else { token.bare() };
        let Token { text, signs, .. } = whole;
        if is_one_symbol(text) || whole.is_blank() {
            return Self { marks: vec![text], is_placed: false };
        }
        let is_digit = |text: &&str| matches!(text.as_bytes(), [b'0'..=b'9']) || is_symbol(text);
        if let Some(digit) = text.strip_prefix(signs.any_of(['u', '+'])).filter(is_digit) {
            return Self { marks: vec![digit], is_placed: true };
        }
        let list = text.trim_matches(signs.any_of(POINTERS));
        let is_negative = list.len() == 1 && text.starts_with('-');
        let list =
            if list.is_empty() || is_negative { whole } else { Token { text: list, ..whole } };
        let marks = list.graphemes().filter(|mark| !mark.is(",") && !mark.is(" "));
        let mut marks = marks.map(|mark| mark.text).collect_vec();
        // A list as long as a row keeps each symbol in its place, with blanks between.
        if marks.len() == size && marks.iter().any(|mark| !signs.is_blank(mark)) {
            marks.retain(|mark| !signs.is_blank(mark));
        }
        Self { marks, is_placed: false }
    }
}

/// Whether `12` is a number here. It is one in a large grid, unless other cells are longer lists.
pub fn has_numbers(tokens: &[Token], size: usize) -> bool {
    let long = tokens.iter().map(|token| token.bare());
    let long = long.filter(|token| token.text.len() > 1 && !token.is_blank());
    let numbers = long.clone().filter(|token| token.text.parse().is_ok_and(|n: usize| n <= size));
    outgrows_digits(size) && is_most(numbers.count(), long.count())
}
