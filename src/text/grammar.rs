//! What each language writes in its own way: numbers, quotations, and the names of rows and columns.

use std::fmt::Display;

use itertools::Itertools;

use super::language::Language;
use super::messages::label;
use crate::say;

/// The text with the language's own sign for each decimal point.
pub fn decimal(number: impl Display) -> String {
    let number = number.to_string();
    let joined = number
        .split('.')
        .map(str::to_owned)
        .reduce(|whole, fraction| say!("grammar-decimal", whole, fraction));
    joined.unwrap_or_default()
}

/// The text in the language's own quotation marks.
pub fn quoted(text: impl Display) -> String {
    say!("grammar-quoted", text = text.to_string())
}

/// What a user typed, in quotation marks and with anything invisible spelt out.
pub fn as_typed(text: &str) -> String {
    let escaped = format!("{text:?}");
    quoted(&escaped[1..escaped.len() - 1])
}

/// `r3`, for the row at this place from 0.
pub fn row_name(row: usize) -> String {
    format!("{}{}", label("grammar-row-letter"), row + 1)
}

/// `c7`, for the column at this place from 0.
pub fn column_name(col: usize) -> String {
    format!("{}{}", label("grammar-column-letter"), col + 1)
}

/// Whether the name of a row starts with this letter in any language.
pub fn names_a_row(letter: char) -> bool {
    letter.eq_ignore_ascii_case(&'r') || is_in_any_language(letter, "grammar-row-letter")
}

/// The same for a column.
pub fn names_a_column(letter: char) -> bool {
    letter.eq_ignore_ascii_case(&'c') || is_in_any_language(letter, "grammar-column-letter")
}

fn is_in_any_language(letter: char, id: &str) -> bool {
    let is_in = |language: &Language| {
        let mut messages = language.lines("grammar").filter_map(|line| line.split_once(" = "));
        messages.any(|(known, text)| {
            known == id
                && text.trim().chars().exactly_one().is_ok_and(|it| letter.to_lowercase().eq([it]))
        })
    };
    letter.is_alphabetic() && Language::all().iter().any(is_in)
}
