//! Sets of techniques.

use std::fmt;
use std::str::FromStr;

use super::{Level, Note, Technique};
use crate::text::UnknownName;

/// The techniques that a solve may use. Singles are always among them.
///
/// It parses from a list of ids, families and levels, such as `medium,x-wing,-hidden-triple`. A
/// level means everything up to it, `all` means everything, and a leading `-` takes out. A list
/// that only takes out starts from the default, which is everything but nested nets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet([bool; Technique::ALL.len()]);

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
        let mut members = [false; _];
        for &technique in Technique::ALL {
            members[technique as usize] = technique.is_single() || is_wanted(technique);
        }
        Self(members)
    }

    /// Whether `technique` may be used.
    pub fn contains(self, technique: Technique) -> bool {
        self.0[technique as usize]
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
        Self::matching(|technique| !technique.has(Note::OnRequest))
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
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for item in list.split(',').map(str::trim) {
            match item.strip_prefix('-') {
                Some(name) => removed.push(group(name, true)?),
                None => added.push(group(item, false)?),
            }
        }
        if added.is_empty() {
            added.push(Self::default());
        }
        let is_in = |groups: &[Self], technique| groups.iter().any(|it| it.contains(technique));
        Ok(Self::matching(|technique| is_in(&added, technique) && !is_in(&removed, technique)))
    }
}

/// What one name stands for. Taking out a level leaves the easier ones.
fn group(name: &str, is_removal: bool) -> Result<TechniqueSet, UnknownName> {
    let has_id = |technique: Technique| [technique.id(), technique.family()].contains(&name);
    if name.eq_ignore_ascii_case("all") {
        Ok(TechniqueSet::all())
    } else if Technique::ALL.iter().copied().any(has_id) {
        // Titles are messages, which an id has no need to load.
        Ok(TechniqueSet::matching(has_id))
    } else if let Ok(level) = name.parse::<Level>() {
        let is_within = |t: Technique| t.level() <= level && !t.has(Note::OnRequest);
        Ok(TechniqueSet::matching(|t| if is_removal { t.level() == level } else { is_within(t) }))
    } else {
        Technique::named(name).map(|named| TechniqueSet::matching(|t| named.contains(&t)))
    }
}
