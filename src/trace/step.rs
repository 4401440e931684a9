//! One deduction, with its proof.

use serde::{Deserialize, Serialize};

use super::Technique;
use crate::board::{Candidate, Grid, Rule};

/// Why a step holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The rule has one candidate left.
    Single {
        /// A cell, or a digit in a house.
        rule: Rule,
    },
}

/// One deduction: what it changes, and why it may.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The name of the idea.
    pub technique: Technique,
    /// Digits placed. Each also leaves the cells that it sees, which `eliminations` does not list.
    pub placements: Vec<Candidate>,
    /// Candidates removed.
    pub eliminations: Vec<Candidate>,
    /// The proof.
    pub reason: Reason,
}

impl Step {
    pub(crate) fn single(technique: Technique, rule: Rule, placement: Candidate) -> Self {
        let reason = Reason::Single { rule };
        Self { technique, placements: vec![placement], eliminations: Vec::new(), reason }
    }

    /// Makes the step's changes.
    pub fn apply(&self, grid: &mut Grid) {
        self.eliminations.iter().for_each(|&candidate| grid.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| grid.place(candidate));
    }
}
