//! One deduction, with its proof.

use serde::{Deserialize, Serialize};

use super::{Reason, Technique};
use crate::board::{Candidate, Grid, Rule};

/// One deduction: what it changes, and why it may.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The name of the idea.
    pub technique: Technique,
    /// Digits placed. Each also leaves the cells that it sees, which `eliminations` does not list.
    pub placements: Vec<Candidate>,
    /// Candidates removed, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The proof.
    pub reason: Reason,
}

impl Step {
    /// A step that places the only candidate of `rule`.
    pub(crate) fn single(technique: Technique, rule: Rule, placement: Candidate) -> Self {
        let reason = Reason::Single { rule };
        Self { technique, placements: vec![placement], eliminations: Vec::new(), reason }
    }

    /// A step that removes candidates.
    pub fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        reason: Reason,
    ) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placements: Vec::new(), eliminations, reason }
    }

    /// Makes the step's changes.
    pub fn apply(&self, grid: &mut Grid) {
        self.eliminations.iter().for_each(|&candidate| grid.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| grid.place(candidate));
    }
}
