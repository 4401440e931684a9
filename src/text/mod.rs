//! What every layer needs in order to speak: messages, lists, harmless text, and names.

mod json;
mod lists;
mod messages;
mod names;

pub use json::json;
pub use lists::{and, list_with, or};
pub use messages::{Argument, Screen, label, message, messages_from};
pub use names::UnknownName;
pub(crate) use names::Vocabulary;

/// The text with a space for each character that could steer a terminal or spoil a page.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || json::reorders(c) || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
