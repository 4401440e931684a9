//! Sets of techniques.

use std::fmt;
use std::str::FromStr;

use super::{Level, Technique};
use crate::text::UnknownName;

/// The techniques that a solve may use. Singles are always among them.
///
/// It parses from a list of ids, families and levels, such as `medium,x-wing,-hidden-triple`. A
/// level means everything up to it, `all` means everything, and a leading `-` takes out. A list
/// that only takes out starts from the default, which is everything but nested nets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u64);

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
    if name.eq_ignore_ascii_case("all") {
        Ok(TechniqueSet::all())
    } else if let Ok(level) = name.parse::<Level>() {
        // Nested nets are slow enough that they must be asked for by name, or as `all`.
        let is_within = |t: Technique| t.level() <= level && TechniqueSet::default().contains(t);
        Ok(TechniqueSet::matching(|t| if is_removal { t.level() == level } else { is_within(t) }))
    } else {
        Technique::named(name).map(|named| TechniqueSet::matching(|t| named.contains(&t)))
    }
}
