//! Messages: whole sentences in Fluent files, a folder a language.
//!
//! The first word of an id names its file, so `hint-look-at` is in `hint.ftl`. A file is parsed when
//! one of its messages is first needed. A [`Screen`] has files of the same names in a folder of its
//! own, for its own messages, and for `cli-hint-look-at` if it adds a flag or a key to one of ours.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use fluent_bundle::{FluentArgs, FluentValue};

use super::contractions::{TIE, contracted};
use super::language::Language;

static IS_COMMAND_LINE: AtomicBool = AtomicBool::new(false);

/// A program that shows the library's messages, and adds pointers of its own to them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The `whydoku` command, which points to its flags.
    CommandLine,
    /// The browser app, which adds none.
    Browser,
}

impl Screen {
    /// Adds this screen's pointers to all messages from now on.
    pub fn add_pointers(self) {
        IS_COMMAND_LINE.store(self == Self::CommandLine, Relaxed);
    }
}

/// The message with this id, filled in. [`say!`](crate::say) is the way to call it.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> Cow<'static, str> {
    let fill_in = |language: Language| {
        let bundle = language.bundle(id.split('-').next()?)?;
        let with_pointer = IS_COMMAND_LINE
            .load(Relaxed)
            .then(|| bundle.get_message(&["cli", id].join("-")))
            .flatten();
        let pattern = with_pointer.or_else(|| bundle.get_message(id))?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        Some(match language != Language::english() && text.contains(TIE) {
            true => contracted(&text, label("grammar-contractions")).into(),
            false => text,
        })
    };
    let text = fill_in(Language::current()).or_else(|| fill_in(Language::english()));
    debug_assert!(text.is_some(), "there is no message {id}");
    text.unwrap_or_else(|| id.to_owned().into())
}

/// Each message whose id has this start, by the rest of its id. None may take an argument.
pub fn messages_from(start: &str) -> impl Iterator<Item = (&'static str, Cow<'static, str>)> {
    let lines = Language::english().lines(start.split('-').next().unwrap_or_default());
    let ids = lines.filter_map(|line| line.split_once(" =").map(|it| it.0));
    ids.filter_map(move |id| Some((id.strip_prefix(start)?, message(id, None))))
}

/// Something [unread](crate::Puzzle::unread) in the current language, if it is in our words and not the user's.
pub fn retold(unread: &str) -> String {
    let retell = |(id, english): (&str, &str)| {
        let Some((before, rest)) = english.split_once("{ $") else {
            return (english == unread).then(|| message(id, None));
        };
        let (name, after) = rest.split_once(" }")?;
        let value = unread.strip_prefix(before)?.strip_suffix(after)?;
        Some(message(id, Some(&FluentArgs::from_iter([(name, value)]))))
    };
    let mut messages =
        Language::english().lines("unread").filter_map(|line| line.split_once(" = "));
    messages.find_map(retell).map_or_else(|| unread.to_owned(), Cow::into_owned)
}

/// A message of plain text on one line of its file, such as a label.
pub fn label(id: &str) -> &'static str {
    let text = message(id, None);
    debug_assert!(matches!(text, Cow::Borrowed(_)), "{id} is not plain text");
    if let Cow::Borrowed(text) = text { text } else { "" }
}

/// The message with this id and these arguments, as a `String`.
///
/// ```
/// let (first, last) = ("r1c1", "r1c2");
/// assert_eq!(whydoku::say!("list-and", first, last = last.to_uppercase()), "r1c1 and R1C2");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($id:expr $(,)?) => {
        $crate::text::message($id, None).into_owned()
    };
    ($id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::message($id, Some(&FromIterator::from_iter([
            $((stringify!($name), $crate::text::Argument::value(&$crate::say!(@ $name $($value)?)))),+
        ])))
        .into_owned()
    };
}

/// What can fill a place in a message. Only a number can choose a plural.
pub trait Argument {
    /// The text or the number.
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for Cow<'_, str> {
    fn value(&self) -> FluentValue<'_> {
        self.as_ref().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

/// For a choice between `[true]` and `[false]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "true" } else { "false" }.into()
    }
}

macro_rules! numbers {
    ($($Number:ty)*) => {$(
        impl Argument for $Number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

numbers!(u8 u32 u64 usize);
