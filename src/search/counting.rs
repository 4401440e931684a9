//! Counting one puzzle that has very many solutions: in parts, which threads can share.

use std::cell::Cell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::engines::Engines;
use super::general::{Propagator, choose};
use super::questions::Domains;
use super::relay::Relay;
use super::tally::{Job, Quota, Stop, Tally};
use crate::board::{self, Digit, DigitSet, Geometry};

/// Enough that no thread is left alone for long with the last one. It must not depend on the number
/// of threads, because the work limit applies to each part.
const PARTS: usize = 512;

/// The threads that a count may start beside its own.
#[derive(Debug, Clone, Copy)]
pub(super) enum Threads {
    /// This many for each count.
    Own(usize),
    /// This many are not in use by any count that shares them.
    Shared(&'static AtomicUsize),
}

impl Default for Threads {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Threads {
    /// `total` includes the count's own thread.
    pub fn new(total: usize) -> Self {
        Self::Own(total.saturating_sub(1))
    }

    pub fn shared(self) -> Self {
        let Self::Own(spare) = self else { return self };
        Self::Shared(Box::leak(Box::new(spare.into())))
    }

    /// Lends `work` all the threads that are spare.
    fn lend(self, work: impl FnOnce(usize)) {
        match self {
            Self::Own(spare) => work(spare),
            Self::Shared(spare) => {
                let lent = spare.swap(0, Relaxed);
                work(lent);
                spare.fetch_add(lent, Relaxed);
            }
        }
    }
}

/// A settled node, each of whose solutions stands for `weight` of the puzzle's.
struct Part {
    domains: Domains,
    weight: u64,
}

pub(super) fn count(
    engines: Engines,
    threads: Threads,
    geometry: &Geometry,
    root: Domains,
    quota: &Quota,
) -> Tally {
    let (parts, total) = (split(geometry, root), AtomicU64::new(0));
    let count_part = |part: &Part| {
        if total.load(Relaxed) >= quota.solutions {
            return Stop::Quota;
        }
        if quota.deadline.has_passed() {
            return Stop::Timeout;
        }
        let published = Cell::new(0);
        let publish = |count: u64| {
            // An engine that starts afresh counts from zero again.
            let news = count.saturating_sub(published.replace(count.max(published.get())));
            let add = |total: u64| Some(total.saturating_add(news.saturating_mul(part.weight)));
            total.fetch_update(Relaxed, Relaxed, add).is_ok()
                && total.load(Relaxed) >= quota.solutions
        };
        let quota = Quota { solutions: quota.solutions.div_ceil(part.weight), ..*quota };
        let job = Job { is_enough: &publish, ..engines.job(&quota) };
        let tally = engines.search_one(geometry, &part.domains, &job);
        publish(tally.count);
        tally.stop
    };
    let mut gave_up = false;
    threads.lend(|spare| {
        let relay = Relay::new(1 + spare.min(PARTS)).unbounded();
        let Ok(()) = relay.map(parts.iter(), count_part, |stop| {
            gave_up |= stop == Stop::Timeout;
            Ok::<_, Infallible>(())
        });
    });
    let count = total.into_inner().min(quota.solutions);
    let stop = match gave_up {
        _ if count == quota.solutions => Stop::Quota,
        true => Stop::Timeout,
        false => Stop::Exhausted,
    };
    Tally { count, stop, ..Tally::default() }
}

/// Splits breadth first. Digits that a node cannot tell apart give one part between them.
fn split(geometry: &Geometry, root: Domains) -> Vec<Part> {
    let (singles, size) = (Propagator::new(geometry), geometry.size());
    let mut open = VecDeque::new();
    open.extend(singles.settled(root).map(|domains| Part { domains, weight: 1 }));
    let mut solved = Vec::new();
    while open.len() + solved.len() < PARTS
        && let Some(part) = open.pop_front()
    {
        let node = part.domains.values();
        let Some((cell, _)) = choose(node) else {
            solved.push(part);
            continue;
        };
        for digit in node[cell].iter() {
            // A clue may tell any two digits apart.
            let twins = if geometry.has_clues() { digit.into() } else { twins(node, digit) };
            if twins.first() == Some(digit) {
                let weight = part.weight.saturating_mul(twins.len() as u64);
                let guess = board::Cell::new(cell / size, cell % size).with(digit);
                open.extend(
                    singles.after(&part.domains, guess).map(|domains| Part { domains, weight }),
                );
            }
        }
    }
    solved.into_iter().chain(open).collect()
}

/// The digits that may go in just the same cells as `digit`, itself included.
fn twins(node: &[DigitSet], digit: Digit) -> DigitSet {
    node.iter().fold(DigitSet::all(usize::MAX), |twins, &digits| {
        if digits.contains(digit) { twins & digits } else { twins - digits }
    })
}

#[test]
fn counts_side_by_side_share_their_threads() {
    let threads = Threads::new(4).shared();
    for _ in 0..2 {
        let mut lent = Vec::new();
        threads.lend(|first| threads.lend(|second| lent.extend([first, second])));
        assert_eq!(lent, [3, 0]);
    }
}
