//! Lists and plurals.

use std::fmt::Display;

use itertools::Itertools;

/// "a, b and c", with `word` before the last.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {word} {last}", items.iter().join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with(['h', 'x']) { "es" } else { "s" })
}

/// "1 step", "2 steps", "3 branches".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {}", agreeing(count, noun, &plural(noun)))
}

/// The form that agrees with `count` things.
pub(crate) fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}
