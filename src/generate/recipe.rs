//! What is wanted of a puzzle.

use std::ops::RangeInclusive;

use crate::board::{Geometry, Symbols};
use crate::rating::Difficulty;
use crate::symmetry::Symmetry;
use crate::trace::{Level, Technique, TechniqueSet};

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
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// No single clue may be spare.
    pub minimal: bool,
    /// Stop taking clues out at this many.
    pub least_clues: usize,
}

/// Why a request was not met.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// No puzzle can meet it.
    #[error("no puzzle can meet this request: {0}")]
    Impossible(String),
    /// The work or the time allowed for one puzzle ran out.
    #[error(
        "no such puzzle was found within the limit; it may be very rare or impossible, so try another seed or ask for less"
    )]
    GaveUp,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            geometry: Geometry::classic(),
            jigsaw: false,
            symbols: None,
            level: None,
            needs: None,
            techniques: None,
            se: None,
            symmetry: Symmetry::None,
            minimal: false,
            least_clues: 0,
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

    pub(super) fn is_graded(&self) -> bool {
        self.level.is_some() || self.needs.is_some() || self.techniques.is_some()
    }

    /// Finds requests that contradict themselves.
    pub(super) fn check(&self) -> Result<(), Unmet> {
        let size = self.geometry.size();
        let why = match (self.level, self.needs) {
            (Some(level), Some(needed))
                if needed.level() > level
                    || needed.level() < level && self.techniques.is_none() =>
            {
                format!("{} makes a puzzle {}, not {level}", needed.id(), needed.level())
            }
            (Some(level), _)
                if self.toolkit().iter().all(|technique| technique.level() < level) =>
            {
                format!("none of the techniques allowed is {level}")
            }
            (_, Some(Technique::LawOfLeftovers))
                if !self.jigsaw && self.geometry.box_shape().is_some() =>
            {
                "the law of leftovers needs a jigsaw".to_owned()
            }
            _ if self.se.as_ref().is_some_and(|range| {
                range.is_empty() || range.end().tenths() < 10 || range.start().tenths() > 120
            }) =>
            {
                "ratings run from 1.0 to about 12, the lower first".to_owned()
            }
            _ if self.least_clues >= size * size => {
                format!("a {size}x{size} puzzle has at most {} clues", size * size - 1)
            }
            _ if self.minimal && size > LARGEST_MINIMAL => {
                format!(
                    "proving a puzzle minimal is limited to {LARGEST_MINIMAL}x{LARGEST_MINIMAL}"
                )
            }
            _ if self.symbols.as_ref().is_some_and(|symbols| symbols.as_slice().len() != size) => {
                format!("a {size}x{size} grid needs {size} symbols")
            }
            _ => return Ok(()),
        };
        Err(Unmet::Impossible(why))
    }
}
