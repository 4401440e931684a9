//! The parts of chains and of deadly patterns.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, DigitSet, Rule};

/// Strong links in a row. Each link's `to` conflicts with the next one's `from`, so if the first
/// `from` is false then the last `to` is true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chain {
    /// The links, in order.
    pub links: Vec<Link>,
    /// Whether the last `to` also conflicts with the first `from`. Then exactly one side of every
    /// link is true, and one side of every conflict.
    pub is_loop: bool,
}

/// If all of `from` are false, then one of `to` is true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// Candidates of one digit.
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
