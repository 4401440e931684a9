//! Names for following assumptions.

use crate::board::{Grid, Rule};
use crate::trace::{Arm, Reason, Step};

/// A strong link is a rule with this many candidates.
const ENDS_OF_A_LINK: usize = 2;

pub(super) struct Forcing<'a> {
    /// Before any assumption.
    grid: &'a Grid,
    reason: &'a Reason,
}

impl<'a> Forcing<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        let reason = &step.reason;
        matches!(reason, Reason::Refutation(_) | Reason::Cases { .. })
            .then_some(Self { grid, reason })
    }

    /// One digit is followed from house to house, until one of them has no place for it.
    pub fn is_nishio(&self) -> bool {
        let Reason::Refutation(Arm { assume, contradiction: Some(end), .. }) = self.reason else {
            return false;
        };
        let is_about_digit = |rule| matches!(rule, Rule::Place(_, digit) if digit == assume.digit);
        self.has_only_singles_in(is_about_digit) && is_about_digit(*end)
    }

    /// Each fact follows from the one before, by a link that is there before the assumption.
    pub fn is_chain(&self) -> bool {
        self.has_only_singles_in(|rule| self.grid.options(rule).count() == ENDS_OF_A_LINK)
    }

    /// Singles, covers and clues follow from all that is shown so far, with no chain or assumption inside.
    pub fn is_net(&self) -> bool {
        self.inner().all(|reason| {
            matches!(
                reason,
                Reason::Single { .. } | Reason::Cover { .. } | Reason::Clues(_) | Reason::Sum(_)
            )
        })
    }

    fn has_only_singles_in(&self, is_allowed: impl Fn(Rule) -> bool) -> bool {
        self.inner().all(|reason| matches!(reason, &Reason::Single { rule } if is_allowed(rule)))
    }

    /// The reasons of the steps inside the arms.
    fn inner(&self) -> impl Iterator<Item = &'a Reason> {
        self.reason.arms().iter().flat_map(|arm| &arm.steps).map(|step| &step.reason)
    }
}
