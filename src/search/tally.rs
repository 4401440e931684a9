//! What an engine is asked for, and what it brings back.

use std::time::{Duration, Instant};

use super::list::SolutionList;
use crate::say;

/// Reading the clock at every step would show in the time. Tests count steps by the checks.
const STEPS_BETWEEN_CHECKS: u64 = if cfg!(test) { 1 } else { 64 };

/// The time limit, or without one the work limit, came before the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("search-timed-out"))]
pub struct TimedOut;

/// The moment at which to give up, if there is one. This is the library's only use of a clock, and
/// without a caller's time limit it reads none.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(timeout: Option<Duration>) -> Self {
        Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub fn sooner_by(self, time: Duration) -> Self {
        Self(self.0.map(|moment| moment.checked_sub(time).unwrap_or_else(Instant::now)))
    }

    pub fn time_left(self) -> Option<Duration> {
        self.0.map(|moment| moment.saturating_duration_since(Instant::now()))
    }

    #[inline]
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
    /// A time or work limit.
    Timeout,
    /// The engine is getting nowhere, and a stronger one should start afresh.
    Stalled,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub count: u64,
    /// In no particular order.
    pub solutions: SolutionList,
    pub stop: Stop,
}

impl Tally {
    #[inline]
    pub fn is_cut_short(&self) -> bool {
        self.stop != Stop::Exhausted
    }

    /// Counts `found` solutions. If they are kept there must be one, which `keep` adds to the list.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        quota: &Quota,
        found: u64,
        keep: impl FnOnce(&mut SolutionList),
    ) {
        self.count = self.count.saturating_add(found).min(quota.solutions);
        if quota.keep {
            keep(&mut self.solutions);
        }
        if self.count == quota.solutions {
            self.stop = Stop::Quota;
        }
    }
}

/// A quota, and the rest of what steers an engine.
pub(super) struct Job<'a> {
    pub quota: &'a Quota,
    /// How much work SAT may do without finding a solution.
    pub work_limit: u64,
    /// Is told the count so far, and says whether other threads have found the rest of the quota.
    pub is_enough: &'a dyn Fn(u64) -> bool,
}

impl Job<'_> {
    /// Engines call this at every step, with their count so far, for a reason to stop.
    #[inline]
    pub fn poll(&self, step: u64, count: u64) -> Option<Stop> {
        if !(step + 1).is_multiple_of(STEPS_BETWEEN_CHECKS) {
            None
        } else if (self.is_enough)(count) {
            Some(Stop::Quota)
        } else {
            self.quota.deadline.has_passed().then_some(Stop::Timeout)
        }
    }
}
