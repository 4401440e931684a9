//! Finding lessons by whatever a learner calls them.

use itertools::Itertools;

use super::Lesson;
use crate::wording::list;

/// The Jaro-Winkler likeness above which a name is worth suggesting.
const NEAR: f64 = 0.8;
const MOST_SUGGESTIONS: usize = 3;

/// A name that no lesson goes by.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a technique, family or level{}", question(.suggestions))]
pub struct UnknownTopic {
    name: String,
    suggestions: Vec<&'static str>,
}

impl Lesson {
    /// The lessons that go by an id, a name, an alias, a family or a level, easiest first. Case,
    /// punctuation and plurals make no difference.
    pub fn named(name: &str) -> Result<Vec<Self>, UnknownTopic> {
        let (wanted, mut lessons) = (plain(name), Self::all());
        let names =
            lessons.iter().flat_map(Self::names).unique_by(|name| plain(name)).collect_vec();
        lessons.retain(|lesson| lesson.names().any(|known| plain(known) == wanted));
        if !lessons.is_empty() {
            return Ok(lessons);
        }
        let likeness = |known: &str| {
            let known = plain(known);
            let floor = if wanted.len() > 2 && known.contains(&wanted) { NEAR } else { 0.0 };
            strsim::jaro_winkler(&wanted, &known).max(floor)
        };
        let near = names.into_iter().filter(|known| likeness(known) >= NEAR);
        let nearest = near.sorted_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let suggestions = nearest.take(MOST_SUGGESTIONS).collect();
        Err(UnknownTopic { name: name.to_owned(), suggestions })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        let technique = self.technique;
        let names = [technique.id(), technique.name(), technique.family(), technique.level().id()];
        names.into_iter().chain(self.aliases.iter().copied())
    }
}

fn plain(name: &str) -> String {
    let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    name.replace("colour", "color").trim_end_matches('s').to_owned()
}

fn question(suggestions: &[&str]) -> String {
    match suggestions {
        [] => String::new(),
        _ => format!("; did you mean {}?", list(suggestions, "or")),
    }
}
