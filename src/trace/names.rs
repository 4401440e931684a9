//! What people call the techniques and the levels.

use std::str::FromStr;

use super::{Level, Technique};
use crate::text::{UnknownName, Vocabulary, in_any_language};

impl Technique {
    /// The techniques that go by an id, a name, an alias, a family or a level, easiest first.
    pub(crate) fn named(name: &str) -> Result<Vec<Self>, UnknownName> {
        let with_groups = |&technique: &Self| {
            let (family, level) = (technique.belongs_to(), technique.level());
            technique.names().chain(
                [family.id(), level.id(), family.title(), level.title()]
                    .map(|name| (name, technique)),
            )
        };
        in_any_language(|| {
            Vocabulary::new("topic", Self::ALL.iter().flat_map(with_groups)).all(name)
        })
    }

    fn names(self) -> impl Iterator<Item = (&'static str, Self)> {
        let names = [self.id(), self.name()].into_iter().chain(self.aliases().iter().copied());
        names.map(move |name| (name, self))
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Takes an id, a name or an alias, whatever its language, case and punctuation.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        // Titles are messages, which an id has no need to load.
        match Self::ALL.iter().find(|technique| technique.id() == name) {
            Some(&technique) => Ok(technique),
            None => in_any_language(|| {
                Vocabulary::new("technique", Self::ALL.iter().flat_map(|it| it.names())).one(name)
            }),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let names = |level: Self| [(level.id(), level), (level.title(), level)];
        match Self::ALL.into_iter().find(|level| level.id() == name) {
            Some(level) => Ok(level),
            None => in_any_language(|| {
                Vocabulary::new("level", Self::ALL.into_iter().flat_map(names)).one(name)
            }),
        }
    }
}
