//! The columns of the catalogue.

use super::level::Level;
use crate::text::label;

/// A row of the catalogue.
pub(crate) struct Facts {
    pub id: &'static str,
    /// The id of its title's message.
    pub title: &'static str,
    pub level: Level,
    pub family: Family,
    /// How hard it is to spot and to follow, from 0. Techniques sort by it.
    pub effort: u8,
    pub cost: Cost,
    pub notes: &'static [Note],
    pub aliases: &'static [&'static str],
}

/// How the work of searching for a technique grows with the grid's candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cost {
    /// In proportion to them.
    Pattern,
    /// With their square.
    Chain,
    /// With their square, many times over.
    Nested,
}

/// What the planner and the finders must know of a few techniques.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Note {
    /// A net may use it, once singles are not enough. Its reason must be a cover.
    InsideNets,
    /// Quick, and able to do most of what easier techniques can. The lowest number is tried first.
    Workhorse(u8),
    /// Slow to search for and hard to spot, so it is tried only when nothing else will do.
    LastResort,
    /// So slow that it must be asked for by name, or as `all`.
    OnRequest,
    /// Its pattern takes in the candidates of its cover rules, as well as those of its base.
    RestsOnCover,
    /// Its pattern takes in the candidates of each rule that its arms pass through.
    RestsOnLinks,
    /// It finds nothing in a puzzle without clues.
    NeedsClues,
    /// An earlier technique of its level finds all that it does, so it is never the easiest.
    WithinEarlier,
}

macro_rules! families {
    ($($(#[$doc:meta])* $variant:ident $id:literal,)*) => {
        /// A group of related techniques.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $($(#[$doc])* $variant,)*
        }

        impl Family {
            /// The name used in flags and in JSON.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            /// The name in prose.
            pub fn title(self) -> &'static str {
                label(match self { $(Self::$variant => concat!("family-", $id)),* })
            }
        }
    };
}

families! {
    /// A rule with one candidate left.
    Singles "singles",
    /// A digit that one house keeps within another.
    Locked "locked",
    /// Cells of a house that use up as many digits.
    Subsets "subsets",
    /// Houses that use up a digit in as many others.
    Fish "fish",
    /// Two strong links on one digit.
    SingleDigit "single-digit",
    /// Short chains of cells with few candidates.
    Wings "wings",
    /// Patterns that would give a second solution.
    Uniqueness "uniqueness",
    /// What irregular regions allow.
    Jigsaw "jigsaw",
    /// Either-or candidates in two colors.
    Coloring "coloring",
    /// Strong and weak links in turn.
    Chains "chains",
    /// Almost locked sets.
    Als "als",
    /// Assumptions, followed through the grid.
    Forcing "forcing",
    /// Totals, and the digits that can make them.
    Cages "cages",
    /// Thermometers, arrows and the other lines of a variant.
    Lines "lines",
    /// Marks between two cells, and the lack of them.
    Pairs "pairs",
    /// What holds for a clue of any kind.
    Clues "clues",
}
