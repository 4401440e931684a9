//! What is wanted of a puzzle.

use std::ops::RangeInclusive;

use super::kinds::Variant;
use crate::board::{ClueKind, Geometry, Symbols};
use crate::rating::{Difficulty, Minutes};
use crate::say;
use crate::symmetry::Symmetry;
use crate::trace::{Level, Technique, TechniqueSet};

/// A beginner's scan keeps a bit for each cell in 128.
const LARGEST_FOR_BEGINNERS: usize = 9;

/// Proving a larger grid minimal takes hours.
const LARGEST_MINIMAL: usize = 16;

/// The default is a classic 9x9 of any level, with no clue to spare.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Recipe {
    /// The houses.
    pub geometry: Geometry,
    /// Bend the geometry's boxes into new jigsaw regions for each puzzle.
    pub jigsaw: bool,
    /// The clues to lay on each puzzle.
    pub variant: Option<Variant>,
    /// The alphabet, if not the standard one.
    pub symbols: Option<Symbols>,
    /// The level.
    pub level: Option<Level>,
    /// A technique that the puzzle cannot be finished without, and can be with. It is added to
    /// `techniques`, or else to those before it in the catalogue.
    pub needs: Option<Technique>,
    /// The techniques that must be enough.
    pub techniques: Option<TechniqueSet>,
    /// The range of the Sudoku Explainer rating.
    pub se: Option<RangeInclusive<Difficulty>>,
    /// The range of the predicted solving time.
    pub minutes: Option<RangeInclusive<Minutes>>,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// No single clue may be spare.
    pub minimal: bool,
    /// Stop taking clues out at this many.
    pub least_clues: usize,
    /// Plenty of clues: scanning boxes and filling a house's last cell are enough, and there is
    /// always a choice of moves.
    pub beginner: bool,
}

/// Why a request was not met.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// No puzzle can meet it.
    #[error("{}", say!("generate-impossible", why = .0))]
    Impossible(String),
    /// The work or the time allowed for one puzzle ran out.
    #[error("{}", say!("generate-gave-up"))]
    GaveUp,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            geometry: Geometry::classic(),
            jigsaw: false,
            variant: None,
            symbols: None,
            level: None,
            needs: None,
            techniques: None,
            se: None,
            minutes: None,
            symmetry: Symmetry::None,
            minimal: false,
            least_clues: 0,
            beginner: false,
        }
    }
}

impl Recipe {
    /// The techniques that a solver of these puzzles may use.
    pub fn toolkit(&self) -> TechniqueSet {
        TechniqueSet::matching(|technique| {
            let is_known = self
                .techniques
                .map_or(self.needs.is_none_or(|needed| technique < needed), |known| {
                    known.contains(technique)
                });
            (is_known || Some(technique) == self.needs)
                && self.level.is_none_or(|level| technique.level() <= level)
        })
    }

    pub(super) fn has_clues(&self) -> bool {
        self.variant.is_some() || self.geometry.has_clues()
    }

    pub(super) fn is_graded(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.techniques.is_some()
    }

    /// Finds requests that contradict themselves.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        let size = self.geometry.size();
        let why = match (self.level, self.needs) {
            _ if self.beginner && size > LARGEST_FOR_BEGINNERS => {
                say!("generate-beginner-too-large", size = LARGEST_FOR_BEGINNERS)
            }
            _ if self.beginner
                && (self.has_clues()
                    || self.minimal
                    || self.level > Some(Level::Easy)
                    || self.needs > Some(Technique::HiddenSingle)) =>
            {
                say!("generate-beginner-too-hard")
            }
            (Some(level), Some(needed))
                if needed.level() > level
                    || needed.level() < level && self.techniques.is_none() =>
            {
                say!(
                    "generate-other-level",
                    technique = needed.id(),
                    level = needed.level().id(),
                    wanted = level.id()
                )
            }
            (Some(level), _)
                if self
                    .toolkit()
                    .iter()
                    .all(|it| it.level() < level || it.needs_clues() && !self.has_clues()) =>
            {
                say!("generate-no-technique", level = level.id())
            }
            (_, Some(needed)) if needed.needs_clues() && !self.has_clues() => {
                say!("generate-needs-variant", technique = needed.id())
            }
            _ if self.has_clues() && (self.se.is_some() || self.minutes.is_some()) => {
                say!("scale-variant")
            }
            _ if !size.is_multiple_of(3)
                && self
                    .variant
                    .iter()
                    .flat_map(|it| &it.kinds)
                    .any(|it| matches!(it, ClueKind::Entropic | ClueKind::Modular)) =>
            {
                say!("clue-thirds", size)
            }
            _ if self.least_clues > 0 && self.variant.as_ref().is_some_and(|it| it.is_killer) => {
                say!("generate-killer-with-givens")
            }
            (_, Some(Technique::LawOfLeftovers))
                if !self.jigsaw && self.geometry.box_shape().is_some() =>
            {
                say!("generate-needs-jigsaw")
            }
            _ if self.se.as_ref().is_some_and(|range| {
                range.is_empty()
                    || *range.end() < Difficulty::LOWEST
                    || *range.start() > Difficulty::HIGHEST
            }) =>
            {
                say!("generate-off-the-scale")
            }
            _ if self
                .minutes
                .as_ref()
                .is_some_and(|it| it.is_empty() || it.end().tenths() == 0) =>
            {
                say!("generate-no-minutes")
            }
            _ if self.least_clues >= size * size => {
                say!("generate-too-many-clues", size, most = size * size - 1)
            }
            _ if self.minimal && size > LARGEST_MINIMAL => {
                say!("generate-too-large-for-minimal", size = LARGEST_MINIMAL)
            }
            _ if self.symbols.as_ref().is_some_and(|symbols| symbols.as_slice().len() != size) => {
                say!("generate-symbol-count", size)
            }
            _ => return Ok(()),
        };
        Err(Unmet::Impossible(why))
    }
}
