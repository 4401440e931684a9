//! Lists in words.

use fluent_bundle::FluentValue;
use itertools::Itertools;

use super::messages::Argument;
use crate::say;

/// "a, b and c"
pub fn and(items: impl IntoIterator<Item = impl Argument>) -> String {
    list_with(items, |first, last| say!("list-and", first, last))
}

/// "a, b or c"
pub fn or(items: impl IntoIterator<Item = impl Argument>) -> String {
    list_with(items, |first, last| say!("list-or", first, last))
}

/// The same after a "not", where other languages have a word of their own.
pub fn nor(items: impl IntoIterator<Item = impl Argument>) -> String {
    list_with(items, |first, last| say!("list-nor", first, last))
}

/// Commas between the items, and before the last what `join` puts there.
pub fn list_with(
    items: impl IntoIterator<Item = impl Argument>,
    join: fn(&str, &str) -> String,
) -> String {
    let text = |item: &dyn Argument| match item.value() {
        FluentValue::Number(number) => number.as_string().into_owned(),
        FluentValue::String(text) => text.into_owned(),
        _ => String::new(),
    };
    let mut items = items.into_iter().map(|item| text(&item)).collect_vec();
    match items.pop() {
        Some(last) if !items.is_empty() => join(&items.join(", "), &last),
        last => last.unwrap_or_default(),
    }
}
