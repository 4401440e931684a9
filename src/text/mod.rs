//! What every layer needs in order to speak: messages, lists, harmless text, and names.

mod contractions;
mod grammar;
mod json;
mod language;
mod lists;
mod messages;
mod names;

pub use grammar::{as_typed, column_name, decimal, names_a_column, names_a_row, quoted, row_name};
pub use json::json;
pub use language::Language;
pub use lists::{and, list_with, nor, or};
pub use messages::{Argument, Screen, label, message, messages_from, retold};
pub use names::UnknownName;
pub(crate) use names::{Vocabulary, in_any_language};

/// The text with a space for each character that could steer a terminal or spoil a page.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || json::reorders(c) || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
