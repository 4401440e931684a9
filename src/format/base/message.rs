//! Messages that are not put into words until someone is shown them.
//!
//! Most faults and notes belong to a way of reading that is tried and dropped.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::board::{BoardError, Cell};
use crate::text;

#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// An id, and what fills its places.
    Own(&'static str, Vec<(&'static str, Part)>),
    Board(BoardError),
}

/// What fills a place in a message.
#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    Number(usize),
    Text(String),
    /// A label, or the cause of a fault.
    Message(Message),
}

/// A [`Message`], written as for [`say!`](crate::say).
macro_rules! message {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::format::base::Message::Own($id, vec![
            $((stringify!($name), $crate::format::base::Part::from(message!(@ $name $($value)?)))),*
        ])
    };
}

pub(crate) use message;

impl Message {
    /// The message in English, for a puzzle to keep: what is stored never depends on the language.
    pub fn as_data(&self) -> String {
        text::Language::english().speak(|| self.text())
    }

    /// The message in words, which are harmless to print.
    pub fn text(&self) -> String {
        match self {
            Self::Own(id, parts) => {
                let parts = parts.iter().map(|(name, part)| (*name, part.value()));
                text::printable(&text::message(id, Some(&FluentArgs::from_iter(parts))))
            }
            Self::Board(error) => text::printable(&error.to_string()),
        }
    }
}

impl Part {
    fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into(),
            Self::Message(message) => message.text().into(),
        }
    }
}

impl From<BoardError> for Message {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

macro_rules! parts {
    ($($Type:ty => $make:expr,)*) => {$(
        impl From<$Type> for Part {
            fn from(value: $Type) -> Self {
                $make(value)
            }
        }
    )*};
}

parts! {
    usize => Part::Number,
    String => Part::Text,
    &str => |text: &str| Part::Text(text.into()),
    Cell => |cell: Cell| Part::Text(cell.name()),
    Message => Part::Message,
    BoardError => |error| Part::Message(Message::Board(error)),
}
