//! The parts of chains and of deadly patterns.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, DigitSet, Rule};

/// If all of `from` are false, then one of `to` is true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// Candidates of one digit or, where a clue leads to them, of one cell.
    pub from: Vec<Candidate>,
    /// Candidates of one digit.
    pub to: Vec<Candidate>,
    /// What makes the link strong.
    pub by: Strength,
}

/// Why two groups of candidates cannot both be false.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strength {
    /// Between them they are all the candidates of a rule.
    Rule(Rule),
    /// They are two digits of an almost locked set: N cells of a house with N + 1 digits.
    Set(Vec<Cell>),
}

/// Cells that cannot all hold their pattern digits, because swapping those would give a second
/// solution. Their other candidates are the *guardians*, and one of them must be true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deadly {
    /// Every house holds each pattern digit in two of these cells or in none.
    pub pattern: Vec<PatternCell>,
    /// Rules that a target would leave with one candidate, in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Rule>,
    /// Cells of one house that a target and a guardian together would leave short of digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subset: Vec<Cell>,
}

/// A cell of a deadly pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternCell {
    /// The cell, which is not a given.
    #[serde(flatten)]
    pub cell: Cell,
    /// The two digits that could be swapped there.
    pub digits: DigitSet,
}

impl Link {
    pub(super) fn size(&self) -> usize {
        match &self.by {
            Strength::Rule(_) => 1,
            Strength::Set(cells) => cells.len(),
        }
    }
}
