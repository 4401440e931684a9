//! Choosing things by name, however the name is spelt.

use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::grammar::as_typed;
use super::language::Language;
use super::lists::or;
use super::messages::label;
use crate::say;

/// The Jaro-Winkler likeness from which a name is worth suggesting.
const NEAR: f64 = 0.8;
const MOST_SUGGESTIONS: usize = 3;
/// More choices than this are too many to list in a message.
const MOST_LISTED: usize = 16;

/// A name that is not one of the choices. The message suggests some that are.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// The names for one kind of thing.
pub(crate) struct Vocabulary<T> {
    /// Chooses the word in the message `name-kind`.
    kind: &'static str,
    /// Each thing's usual name comes before its others. Several things may share a name.
    entries: Vec<(&'static str, T)>,
}

impl<T: Copy + PartialEq> Vocabulary<T> {
    pub fn new(kind: &'static str, entries: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        Self { kind, entries: entries.into_iter().collect() }
    }

    /// All that go by `name`. Case, accents and punctuation make no difference, nor if need be does a plural.
    pub fn all(&self, name: &str) -> Result<Vec<T>, UnknownName> {
        let named = |simplify: fn(&str) -> String| {
            let wanted = simplify(name);
            let entries = self.entries.iter().filter(|(known, _)| simplify(known) == wanted);
            Some(entries.map(|&(_, thing)| thing).dedup().collect_vec()).filter(|it| !it.is_empty())
        };
        named(plain).or_else(|| named(singular)).ok_or_else(|| self.unknown(name))
    }

    /// The one thing that goes by `name`.
    pub fn one(&self, name: &str) -> Result<T, UnknownName> {
        self.all(name)?.into_iter().exactly_one().map_err(|several| {
            let choices = or(several.filter_map(|thing| self.usual_name(thing)));
            let name = as_typed(name);
            UnknownName(say!("name-ambiguous", name, kind = self.kind, choices))
        })
    }

    fn usual_name(&self, thing: T) -> Option<&'static str> {
        self.entries.iter().find(|(_, known)| *known == thing).map(|&(name, _)| name)
    }

    fn unknown(&self, name: &str) -> UnknownName {
        let wanted = plain(name);
        let likeness = |known: &str| {
            let known = plain(known);
            let floor = if wanted.len() > 2 && known.contains(&wanted) { NEAR } else { 0.0 };
            strsim::jaro_winkler(&wanted, &known).max(floor)
        };
        let names = self.entries.iter().map(|&(known, _)| known).unique_by(|known| plain(known));
        let near = names.filter(|known| likeness(known) >= NEAR);
        let nearest = near.sorted_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let nearest = or(nearest.take(MOST_SUGGESTIONS));
        let usual = self.entries.iter().filter_map(|&(_, thing)| self.usual_name(thing));
        let usual = usual.unique().collect_vec();
        let (name, kind) = (as_typed(name), self.kind);
        UnknownName(match usual.len() {
            _ if !nearest.is_empty() => say!("name-nearly", name, kind, choices = nearest),
            ..=MOST_LISTED => say!("name-unknown-among", name, kind, choices = or(usual)),
            _ => say!("name-unknown", name, kind),
        })
    }
}

/// Looks a name up in the current language, and failing that in each of the others.
pub(crate) fn in_any_language<T>(
    look_up: impl Fn() -> Result<T, UnknownName>,
) -> Result<T, UnknownName> {
    look_up().or_else(|unknown| {
        Language::all().iter().find_map(|it| it.speak(&look_up).ok()).ok_or(unknown)
    })
}

impl Language {
    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.speak(|| label("grammar-language"))
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    /// Takes a code, a locale, or the language's own name.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let named = || Self::all().into_iter().find(|it| plain(it.name()) == plain(name));
        Self::of_locale(name).or_else(named).ok_or_else(|| {
            let choices = or(Self::all().iter().map(|it| format!("{} ({})", it.code(), it.name())));
            UnknownName(say!(
                "name-unknown-among",
                name = as_typed(name),
                kind = "language",
                choices
            ))
        })
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase()
        .nfd()
        .filter(|c| c.is_alphanumeric())
        .collect::<String>()
        .replace("colour", "color")
}

fn singular(name: &str) -> String {
    let name = plain(name);
    name.strip_suffix('s').filter(|stem| stem.len() > 3).unwrap_or(&name).to_owned()
}
