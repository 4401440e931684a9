//! Choosing things by name, however the name is spelt.

use itertools::Itertools;

use super::lists::or;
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

    /// All that go by `name`. Case and punctuation make no difference, nor if need be does a plural.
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
            let name = format!("{name:?}");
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
        let (name, kind) = (format!("{name:?}"), self.kind);
        UnknownName(match usual.len() {
            _ if !nearest.is_empty() => say!("name-nearly", name, kind, choices = nearest),
            ..=MOST_LISTED => say!("name-unknown-among", name, kind, choices = or(usual)),
            _ => say!("name-unknown", name, kind),
        })
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").replace("colour", "color")
}

fn singular(name: &str) -> String {
    let name = plain(name);
    name.strip_suffix('s').filter(|stem| stem.len() > 3).unwrap_or(&name).to_owned()
}
