//! What people call the techniques and the levels.

use std::str::FromStr;

use super::{Level, Technique};
use crate::text::{UnknownName, Vocabulary};

impl Technique {
    /// Other names for the technique, or for a group that it belongs to.
    pub fn aliases(self) -> &'static [&'static str] {
        use Technique::*;
        match self {
            FullHouse => &["last digit", "last free cell", "open single"],
            HiddenSingle => &["cross-hatching", "scanning", "pinned digit"],
            NakedSingle => &["sole candidate", "lone single", "forced digit"],
            Pointing => &[
                "pointing pair",
                "pointing triple",
                "locked candidates",
                "box/line",
                "intersection removal",
            ],
            Claiming => {
                &["box/line reduction", "locked candidates", "box/line", "intersection removal"]
            }
            NakedPair => &["locked pair", "obvious pair", "naked twins", "naked subset"],
            HiddenPair => &["hidden twins", "hidden subset"],
            NakedTriple => &["locked triple", "obvious triple", "naked subset"],
            HiddenTriple => &["hidden subset"],
            TwoStringKite => &["kite", "2-string kite"],
            TurbotFish => &["crane"],
            EmptyRectangle => &["hinge", "rectangle elimination"],
            XyWing => &["y-wing", "bent triple"],
            UniqueRectangle => &["ur", "deadly pattern", "deadly rectangle"],
            HiddenRectangle => &["hidden unique rectangle", "hidden ur"],
            UniqueLoop => &["deadly loop"],
            Bug => &["bug+1", "bivalue universal grave"],
            NakedQuad => &["naked quadruple", "naked subset"],
            HiddenQuad => &["hidden quadruple", "hidden subset"],
            FinnedXWing => &["sashimi x-wing", "finned fish", "sashimi fish"],
            LawOfLeftovers => &["leftovers", "lol", "innies and outies"],
            SimpleColoring => &["singles chain", "color trap", "color wrap"],
            FinnedSwordfish => &["sashimi swordfish", "finned fish", "sashimi fish"],
            FinnedJellyfish => &["sashimi jellyfish", "finned fish", "sashimi fish"],
            MultiColoring => &["multi-colors", "color wing"],
            Medusa => &["medusa", "advanced coloring"],
            XChain => &["x-cycle", "fishy cycle"],
            XyChain => &["y-chain", "bivalue chain"],
            Aic => &[
                "alternating inference chain",
                "nice loop",
                "continuous loop",
                "discontinuous loop",
            ],
            GroupedAic => &["grouped nice loop", "grouped x-cycle", "grouped chain"],
            WxyzWing => &["bent quad"],
            SueDeCoq => &["two-sector disjoint subsets"],
            AlsXz => &["als xz rule"],
            AlsChain => &["als xy-chain"],
            AlignedExclusion => {
                &["aligned pair exclusion", "aligned triple exclusion", "ape", "subset exclusion"]
            }
            ForcingChain => {
                &["cell forcing chain", "unit forcing chain", "region forcing chain", "kraken"]
            }
            ForcingNet => &["dynamic forcing chain", "dynamic chain"],
            NestedForcingNet => &["nested chain", "nested forcing chain"],
            _ => &[],
        }
    }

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
        Vocabulary::new("technique", Self::ALL.iter().flat_map(|it| it.names())).one(name)
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Vocabulary::new("level", Self::ALL.map(|level| (level.id(), level))).one(name)
    }
}
