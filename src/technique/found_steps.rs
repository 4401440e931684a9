//! Where a finder puts its steps.

use std::collections::BTreeMap;

use crate::board::Candidate;
use crate::search::Deadline;
use crate::trace::{Reason, Step, Technique};

/// How hard a finder looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// For a caller who has found no smaller subset or fish, and will take every step.
    Skim,
    /// What solves and ratings rest on, so it must not change.
    Usual,
    /// Also the rare steps that take long to find, for someone who asks for one technique.
    Thorough,
}

/// Collects the steps of one technique.
pub(super) struct FoundSteps {
    pub technique: Technique,
    pub most_cells: usize,
    pub depth: Depth,
    /// A finder may stop once this has passed, because its steps are then thrown away.
    pub deadline: Deadline,
    pub steps: Vec<Step>,
    by_effect: BTreeMap<Vec<Candidate>, usize>,
}

impl FoundSteps {
    pub fn new(technique: Technique, most_cells: usize, depth: Depth, deadline: Deadline) -> Self {
        Self {
            technique,
            most_cells,
            depth,
            deadline,
            steps: Vec::new(),
            by_effect: BTreeMap::new(),
        }
    }

    /// Whether k of so many open rules can be passed over, because the rest of them are a smaller
    /// subset that does the same.
    #[inline]
    pub fn may_skip(&self, size: usize, open: usize) -> bool {
        self.depth == Depth::Skim && open < 2 * size
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Adds a step, unless it removes nothing or a simpler one removes the same.
    #[inline]
    pub fn add(
        &mut self,
        eliminations: impl IntoIterator<Item = Candidate>,
        reason: impl FnOnce() -> Reason,
    ) {
        let eliminations: Vec<Candidate> = eliminations.into_iter().collect();
        if !eliminations.is_empty() {
            self.insert(Step::removing(self.technique, eliminations, reason()));
        }
    }

    fn insert(&mut self, step: Step) {
        if self.depth == Depth::Skim {
            return self.steps.push(step);
        }
        let index = *self.by_effect.entry(step.eliminations.clone()).or_insert(self.steps.len());
        match self.steps.get_mut(index) {
            Some(rival) if step.reason.size() < rival.reason.size() => *rival = step,
            Some(_) => {}
            None => self.steps.push(step),
        }
    }
}
