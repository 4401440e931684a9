//! What an engine is asked for, and what it brings back.

use std::time::{Duration, Instant};

use crate::board::Solution;

/// The time limit came before the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the time limit came before the answer")]
pub struct TimedOut;

/// The moment at which to give up, if there is one.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(timeout: Option<Duration>) -> Self {
        Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|moment| Instant::now() >= moment)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Quota {
    /// Stop on finding this many solutions. At least 1.
    pub solutions: u64,
    /// Whether to bring the solutions back, or only count them.
    pub keep: bool,
    pub deadline: Deadline,
}

/// Why a search ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stop {
    /// There is nothing more to find. A search that is still running has this too.
    #[default]
    Exhausted,
    Quota,
    Timeout,
    /// The vector engine is getting nowhere, and the general one should start afresh.
    Stalled,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub count: u64,
    /// In no particular order.
    pub solutions: Vec<Solution>,
    pub stop: Stop,
}

impl Tally {
    #[inline]
    pub fn is_cut_short(&self) -> bool {
        self.stop != Stop::Exhausted
    }

    #[inline]
    pub fn record(&mut self, quota: &Quota, solution: impl FnOnce() -> Solution) {
        self.count += 1;
        if quota.keep {
            self.solutions.push(solution());
        }
        if self.count >= quota.solutions {
            self.stop = Stop::Quota;
        }
    }
}
