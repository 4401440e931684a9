//! Names for colored clusters.

use itertools::Itertools;

use crate::board::{Candidate, DigitSet};
use crate::trace::{Reason, Step};

/// A shorter path is a naked pair. Each of its cells puts one candidate in each color.
const SHORTEST_REMOTE_PAIR: usize = 4;

pub(super) struct Colors<'a> {
    clusters: &'a [[Vec<Candidate>; 2]],
    targets: &'a [Candidate],
}

impl<'a> Colors<'a> {
    pub fn of(step: &'a Step) -> Option<Self> {
        let Reason::Colors { clusters } = &step.reason else { return None };
        Some(Self { clusters, targets: &step.eliminations })
    }

    /// One cluster of one digit.
    pub fn is_simple(&self) -> bool {
        matches!(self.clusters, [_]) && self.is_about_one_digit()
    }

    /// Two clusters of one digit.
    pub fn is_multi(&self) -> bool {
        matches!(self.clusters, [first, second] if first != second) && self.is_about_one_digit()
    }

    /// One cluster that runs through several digits.
    pub fn is_medusa(&self) -> bool {
        matches!(self.clusters, [_]) && self.digits().has_several()
    }

    /// One cluster of cells in which the same two digits are colored.
    pub fn is_remote_pair(&self) -> bool {
        let ([colors], Some([x, y])) = (self.clusters, self.digits().iter().collect_array()) else {
            return false;
        };
        let is_colored = |candidate| self.colored().contains(&candidate);
        self.colored().all(|it| is_colored(it.cell.with(x)) && is_colored(it.cell.with(y)))
            && colors.iter().any(|color| color.len() >= SHORTEST_REMOTE_PAIR)
    }

    fn is_about_one_digit(&self) -> bool {
        self.colored().chain(self.targets.iter().copied()).map(|it| it.digit).all_equal()
    }

    fn digits(&self) -> DigitSet {
        self.colored().map(|candidate| candidate.digit).collect()
    }

    fn colored(&self) -> impl Iterator<Item = Candidate> {
        self.clusters.iter().flatten().flatten().copied()
    }
}
