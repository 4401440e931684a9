//! What to mark in a drawing of a step, whatever it is drawn on.

use std::collections::BTreeMap;

use crate::board::{Candidate, Digit, House};

/// The part that a candidate, or a digit in the grid, plays in a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// It is placed.
    Placed,
    /// It is removed.
    Eliminated,
    /// It belongs to the pattern.
    Pattern,
}

/// The marks that show a step.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Candidates and placed digits to pick out.
    pub roles: BTreeMap<Candidate, Role>,
    /// Houses to shade.
    pub houses: Vec<House>,
    /// The only digit that matters, if the step is about one.
    pub focus: Option<Digit>,
}

impl Picture {
    pub(crate) fn mark(&mut self, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
        self.roles.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    pub(crate) fn shade(&mut self, house: House) {
        if !self.houses.contains(&house) {
            self.houses.push(house);
        }
    }
}
