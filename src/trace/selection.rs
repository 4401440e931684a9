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
        Self::read(list).map(|(set, _)| set)
    }
}

impl TechniqueSet {
    /// Parses a list, and says whether it tries to leave out a single: by taking it out, or by
    /// naming only others.
    #[doc(hidden)]
    pub fn read(list: &str) -> Result<(Self, bool), UnknownName> {
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for item in list.split(',').map(str::trim) {
            match item.strip_prefix('-') {
                Some(name) => removed.extend(group(name, true)?),
                None => added.extend(group(item, false)?),
            }
        }
        if added.is_empty() {
            added.extend(Self::default().iter());
        }
        let is_wanted = |technique| added.contains(&technique) && !removed.contains(&technique);
        let names_a_single = added.iter().chain(&removed).any(|technique| technique.is_single());
        Ok((Self::matching(is_wanted), names_a_single && !Self::singles().iter().all(is_wanted)))
    }
}

/// What one name stands for. Taking out a level leaves the easier ones.
fn group(name: &str, is_removal: bool) -> Result<Vec<Technique>, UnknownName> {
    let all = Technique::ALL.iter().copied();
    let has_id = |technique: &Technique| [technique.id(), technique.family()].contains(&name);
    if name.eq_ignore_ascii_case("all") {
        Ok(all.collect())
    } else if Technique::ALL.iter().any(has_id) {
        // Titles are messages, which an id has no need to load.
        Ok(all.filter(has_id).collect())
    } else if let Ok(level) = name.parse::<Level>() {
        let is_within = |t: &Technique| t.level() <= level && !t.has(Note::OnRequest);
        Ok(all.filter(|t| if is_removal { t.level() == level } else { is_within(t) }).collect())
    } else {
        Technique::named(name)
    }
}
