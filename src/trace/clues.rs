//! The proofs that rest on a variant's clues.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Clue, House, Rule};

/// With a target in place, no way to fill some cells satisfies all that some clues say of them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bearing {
    /// Clues of the puzzle.
    #[serde(rename = "rules")]
    pub clues: Vec<Clue>,
    /// The cells, each once. Those that see each other differ.
    pub cells: Vec<Cell>,
    /// A digit of a house that has no place but in these cells, and so must be in one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<Rule>,
    /// The house in which the clues compete for digits, if that is the point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<House>,
}

/// Some houses and some sums of clues add up to one sum, which cannot be made with a target in place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Balance {
    /// Each adds up to all the digits: 45 on a 9x9.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<House>,
    /// The sums that are added to those, or taken away.
    pub parts: Vec<Part>,
    /// The cells that do not cancel out, in groups that see each other and count equally often.
    pub groups: Vec<Vec<Cell>>,
}

/// One sum that a clue states.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// A clue of the puzzle.
    #[serde(rename = "rule")]
    pub clue: Clue,
    /// The cells of the sum, in reading order. They tell it from the clue's other sums.
    pub cells: Vec<Cell>,
    /// Whether it is taken away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_subtracted: bool,
}

impl Bearing {
    pub(crate) fn new(clues: Vec<Clue>, cells: Vec<Cell>) -> Self {
        Self { clues, cells, needs: None, house: None }
    }
}
