//! Choosing techniques by name.

use std::fmt;
use std::str::FromStr;

use super::{Level, Technique};

/// The techniques that a solve may use. Singles are always among them.
///
/// It parses from a list of ids, families and levels, such as `medium,x-wing,-hidden-triple`. A
/// level means everything up to it, `all` means everything, and a leading `-` takes out. A list
/// that only takes out starts from the default, which is everything but nested nets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u64);

/// A name that is not in the catalogue.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is not a {expected}{hint}")]
pub struct UnknownName {
    name: String,
    expected: &'static str,
    hint: String,
}

impl TechniqueSet {
    /// Singles alone.
    pub fn singles() -> Self {
        Self::matching(|_| false)
    }

    /// The whole catalogue.
    pub fn all() -> Self {
        Self::matching(|_| true)
    }

    /// Singles, and the techniques that pass the test.
    pub fn matching(is_wanted: impl Fn(Technique) -> bool) -> Self {
        let members = Technique::ALL.iter().filter(|&&t| t.is_single() || is_wanted(t));
        Self(members.fold(0, |bits, &technique| bits | 1 << technique as u32))
    }

    /// Whether `technique` may be used.
    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// The techniques, easiest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    /// The techniques that are not singles, easiest first.
    pub(crate) fn beyond_singles(self) -> impl DoubleEndedIterator<Item = Technique> + Clone {
        self.iter().filter(|technique| !technique.is_single())
    }
}

impl Default for TechniqueSet {
    fn default() -> Self {
        Self::matching(|technique| technique != Technique::NestedForcingNet)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Technique::id)).finish()
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownName;

    fn from_str(list: &str) -> Result<Self, UnknownName> {
        let (mut added, mut removed) = (None, 0);
        for item in list.split(',').map(str::trim) {
            match item.strip_prefix('-') {
                Some(name) => removed |= group(name, true)?.0,
                None => *added.get_or_insert(0) |= group(item, false)?.0,
            }
        }
        Ok(Self(added.unwrap_or(Self::default().0) & !removed | Self::singles().0))
    }
}

/// What one name stands for. Taking out a level leaves the easier ones.
fn group(name: &str, is_removal: bool) -> Result<TechniqueSet, UnknownName> {
    let families = Technique::ALL.iter().map(|technique| technique.family());
    if same_name(name, "all") {
        Ok(TechniqueSet::all())
    } else if let Ok(level) = name.parse::<Level>() {
        // Nested nets are slow enough that they must be asked for by name, or as `all`.
        let is_within = |t: Technique| t.level() <= level && TechniqueSet::default().contains(t);
        Ok(TechniqueSet::matching(|t| if is_removal { t.level() == level } else { is_within(t) }))
    } else if let Some(family) = families.clone().find(|family| same_name(name, family)) {
        Ok(TechniqueSet::matching(|technique| technique.family() == family))
    } else if let Ok(named) = name.parse::<Technique>() {
        Ok(TechniqueSet::matching(|technique| technique == named))
    } else {
        let known = technique_ids().chain(families).chain(Level::ALL.map(Level::id));
        Err(UnknownName::new(name, "technique, family or level", known))
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Takes an id or a name, whatever its case, spaces and hyphens.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let is_named = |t: &Self| same_name(name, t.id()) || same_name(name, t.name());
        let found = Self::ALL.iter().copied().find(is_named);
        found.ok_or_else(|| UnknownName::new(name, "technique", technique_ids()))
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|level| same_name(name, level.id()));
        found.ok_or_else(|| UnknownName::new(name, "level", Self::ALL.map(Self::id)))
    }
}

impl UnknownName {
    fn new(
        name: &str,
        expected: &'static str,
        known: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        let likeness = |known: &str| strsim::jaro_winkler(&plain(name), &plain(known));
        let closest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let hint = closest.filter(|known| likeness(known) > 0.75);
        let hint = hint.map_or(String::new(), |known| format!("; did you mean {known}?"));
        Self { name: name.to_owned(), expected, hint }
    }
}

fn technique_ids() -> impl Iterator<Item = &'static str> {
    Technique::ALL.iter().map(|technique| technique.id())
}

fn same_name(a: &str, b: &str) -> bool {
    plain(a) == plain(b)
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "").replace("colour", "color")
}
