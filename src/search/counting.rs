//! Counting one puzzle that has very many solutions: in parts, which threads can share.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;

use super::general::{Houses, choose};
use super::tally::{Job, Quota, Stop, Tally};
use super::{Domains, Solver};
use crate::board::{Digit, DigitSet, Geometry};

/// Enough that no thread is left alone for long with the last one. It must not depend on the number
/// of threads, because the work limit applies to each part.
const PARTS: usize = 512;

/// The threads that are helping with any count, so that counts side by side do not multiply them.
static HELPERS: AtomicUsize = AtomicUsize::new(0);

/// A settled node, each of whose solutions stands for `weight` of the puzzle's.
struct Part {
    domains: Domains,
    weight: u64,
}

pub(super) fn count(solver: &Solver, geometry: &Geometry, root: Domains, quota: &Quota) -> Tally {
    let parts = split(geometry, root);
    let (next, total, gave_up) = (AtomicUsize::new(0), AtomicU64::new(0), AtomicBool::new(false));
    let count_part = |part: &Part| {
        let published = Cell::new(0);
        let publish = |count: u64| {
            // An engine that starts afresh counts from zero again.
            let news = count.saturating_sub(published.replace(count.max(published.get())));
            let add = |total: u64| Some(total.saturating_add(news.saturating_mul(part.weight)));
            total.fetch_update(Relaxed, Relaxed, add).is_ok()
                && total.load(Relaxed) >= quota.solutions
        };
        let quota = Quota { solutions: quota.solutions.div_ceil(part.weight), ..*quota };
        let tally =
            solver.run(geometry, &part.domains, &Job { is_enough: &publish, ..solver.job(&quota) });
        publish(tally.count);
        gave_up.fetch_or(tally.stop == Stop::Timeout, Relaxed);
    };
    let work = || {
        while let Some(part) = parts.get(next.fetch_add(1, Relaxed)) {
            if total.load(Relaxed) >= quota.solutions || quota.deadline.has_passed() {
                return gave_up.store(true, Relaxed);
            }
            count_part(part);
        }
    };
    let hire = |helpers| (helpers + 1 < solver.threads()).then_some(helpers + 1);
    thread::scope(|scope| {
        for _ in 1..solver.threads() {
            let help = || {
                if HELPERS.fetch_update(Relaxed, Relaxed, hire).is_ok() {
                    work();
                    HELPERS.fetch_sub(1, Relaxed);
                }
            };
            if hire(HELPERS.load(Relaxed)).is_none()
                || thread::Builder::new().spawn_scoped(scope, help).is_err()
            {
                break;
            }
        }
        work();
    });
    let count = total.into_inner().min(quota.solutions);
    let stop = match gave_up.into_inner() {
        _ if count == quota.solutions => Stop::Quota,
        true => Stop::Timeout,
        false => Stop::Exhausted,
    };
    Tally { count, stop, ..Tally::default() }
}

/// Splits breadth first. Digits that a node cannot tell apart give one part between them.
fn split(geometry: &Geometry, root: Domains) -> Vec<Part> {
    let houses = Houses::new(geometry);
    let mut open = VecDeque::new();
    open.extend(houses.settled(root).map(|domains| Part { domains, weight: 1 }));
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
            let twins = twins(node, digit);
            if twins.first() == Some(digit) {
                let mut domains = part.domains.clone();
                let weight = part.weight.saturating_mul(twins.len() as u64);
                let is_alive = houses.restrict(domains.values_mut(), cell, digit.into());
                open.extend(is_alive.map(|()| Part { domains, weight }));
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
