//! What a [`Format`] answers from its row of the table.

use std::fmt;
use std::str::FromStr;

use super::base::{CLASSIC_SIZE, Format};
use super::exact::{Spacing, Work};
use crate::board::{BoxShape, Clue, House, Position, Puzzle};
use crate::text::{UnknownName, Vocabulary};

/// What a format has no way to hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Loss {
    /// The format is only read.
    Everything,
    Size(usize),
    Boxes(BoxShape),
    Regions,
    /// The first of the extra houses.
    Houses(House),
    /// The first clue that it cannot hold.
    Clue(Clue),
    Lists,
    /// Any puzzle after the first.
    Second,
}

impl Format {
    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether a collection in this format has one puzzle on each line.
    pub fn is_one_per_line(self) -> bool {
        self.facts().spacing == Spacing::LineEach
    }

    /// Whether the format can hold the size and all the rules of this puzzle.
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        self.loss(puzzle).is_none()
    }

    /// Whether the format is written in this position's own symbols, and not the standard ones.
    /// It must be able to spell them, and a reader to tell them from blanks, frames and each other.
    pub fn keeps_symbols(self, position: &Position) -> bool {
        position.puzzle().symbols().is_standard() || (self.facts().holds_symbols)(position)
    }

    /// Whether the format keeps a player's digits and pencil marks apart from the givens.
    pub fn keeps_progress(self) -> bool {
        self.facts().holds_work == Work::Kept
    }

    /// Whether the format writes a player's digits just like givens.
    #[doc(hidden)]
    pub fn writes_progress_as_givens(self) -> bool {
        self.facts().holds_work == Work::AsGivens
    }

    /// Whether this format is read, given the one that the caller has named.
    pub(super) fn is_allowed_by(self, from: Option<Self>) -> bool {
        from.is_none_or(|from| from == self || from.facts().also_reads.contains(&self))
    }

    pub(super) fn loss(self, puzzle: &Puzzle) -> Option<Loss> {
        let (facts, geometry) = (self.facts(), puzzle.geometry());
        let extra: Vec<_> = geometry.extra_houses().map(|(house, _)| house).collect();
        if facts.write.is_none() {
            Some(Loss::Everything)
        } else if facts.is_classic_only && puzzle.size() != CLASSIC_SIZE {
            Some(Loss::Size(puzzle.size()))
        } else if !(facts.holds_partition)(puzzle) {
            Some(geometry.box_shape().map_or(Loss::Regions, Loss::Boxes))
        } else if !extra.is_empty() && !(facts.holds_extra_houses)(&extra) {
            Some(Loss::Houses(extra[0]))
        } else if let Some(clue) =
            geometry.clues().iter().find(|it| !(facts.holds_clue)(it, geometry))
        {
            Some(Loss::Clue(clue.clone()))
        } else {
            let lost = puzzle.allowed().filter(|lists| !(facts.holds_lists)(lists.values()));
            lost.map(|_| Loss::Lists)
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let names = Self::READABLE.iter().flat_map(|&format| {
            let others = format.facts().other_names.iter().copied();
            [format.name()].into_iter().chain(others).map(move |name| (name, format))
        });
        Vocabulary::new("format", names).one(name)
    }
}
