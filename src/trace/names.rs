//! What people call the techniques and the levels.

use std::str::FromStr;

use super::{Level, Technique};
use crate::text::{UnknownName, Vocabulary};

impl Technique {
    /// The techniques that go by an id, a name, an alias, a family or a level, easiest first.
    pub(crate) fn named(name: &str) -> Result<Vec<Self>, UnknownName> {
        let names = Self::ALL.iter().flat_map(|&technique| {
            let groups = [technique.family(), technique.level().id()].map(|name| (name, technique));
            technique.names().chain(groups)
        });
        Vocabulary::new("topic", names).all(name)
    }

    fn names(self) -> impl Iterator<Item = (&'static str, Self)> {
        let names = [self.id(), self.name()].into_iter().chain(self.aliases().iter().copied());
        names.map(move |name| (name, self))
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Takes an id, a name or an alias, whatever its case and punctuation.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        // Titles are messages, which an id has no need to load.
        match Self::ALL.iter().find(|technique| technique.id() == name) {
            Some(&technique) => Ok(technique),
            None => {
                Vocabulary::new("technique", Self::ALL.iter().flat_map(|it| it.names())).one(name)
            }
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Vocabulary::new("level", Self::ALL.map(|level| (level.id(), level))).one(name)
    }
}
