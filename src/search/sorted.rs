//! Solutions in lexicographic order, from engines that find them in any order.
//!
//! Ask for a batch. If that exhausts the subtree, sort it; if not, split the first open cell in
//! rising order and do the same for each part. Memory depends on the grid's size alone.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::engines::Engines;
use super::list::SolutionList;
use super::questions::Domains;
use super::tally::{Deadline, Quota, Stop, Tally, TimedOut};
use crate::board::{DigitSet, Geometry, Puzzle, Solution};

const LARGEST_BATCH: u64 = 4096;
/// A sort key has room for any digit in each of this many cells.
const BITS_PER_DIGIT: u32 = 5;
const CELLS_IN_A_KEY: usize = (u128::BITS / BITS_PER_DIGIT) as usize;

/// An iterator over a puzzle's solutions in lexicographic order. It ends after a [`TimedOut`].
#[derive(Debug)]
pub struct Solutions {
    /// Sorted, with the next one last.
    ready: SolutionList,
    rest: Rest,
}

#[derive(Debug)]
enum Rest {
    Nothing,
    TimedOut,
    Unsearched(Box<Frontier>),
}

/// The subtrees that are still to be listed.
#[derive(Debug)]
struct Frontier {
    engines: Engines,
    geometry: Geometry,
    /// The next one is last.
    subtrees: Vec<Subtree>,
    listed: u64,
    /// What is left of a time limit. Time spent by the caller between solutions does not count.
    time_left: Option<Duration>,
}

#[derive(Debug)]
struct Subtree {
    domains: Domains,
    /// Solutions already met in here. Enough of them show that a batch would be wasted.
    witnesses: Vec<Solution>,
}

impl Solutions {
    /// Goes on from a first look for two solutions.
    #[inline]
    pub(super) fn new(
        engines: Engines,
        timeout: Option<Duration>,
        puzzle: &Puzzle,
        glimpse: Tally,
    ) -> Self {
        match glimpse.stop {
            Stop::Exhausted => Self { ready: glimpse.solutions, rest: Rest::Nothing },
            Stop::Timeout | Stop::Stalled => {
                Self { ready: SolutionList::default(), rest: Rest::TimedOut }
            }
            Stop::Quota => {
                let frontier =
                    Frontier::whole(engines, timeout, puzzle, glimpse.solutions.into_vec());
                Self { ready: SolutionList::default(), rest: Rest::Unsearched(frontier) }
            }
        }
    }

    /// Whether there is another solution. This is far cheaper than finding which comes next.
    #[inline]
    pub fn has_more(&mut self) -> Result<bool, TimedOut> {
        match &self.rest {
            Rest::Unsearched(frontier) if frontier.has_witness() => Ok(true),
            _ => self.refill().map(|()| !self.ready.is_empty()),
        }
    }

    /// The solutions that have been found, if there are no others.
    #[inline]
    pub(super) fn complete_list(&self) -> Option<&SolutionList> {
        matches!(self.rest, Rest::Nothing).then_some(&self.ready)
    }

    /// Searches until a solution is ready or there is none.
    #[inline]
    pub(super) fn refill(&mut self) -> Result<(), TimedOut> {
        while self.ready.is_empty() {
            match &mut self.rest {
                Rest::Nothing => break,
                Rest::TimedOut => return Err(TimedOut),
                Rest::Unsearched(frontier) => match frontier.advance() {
                    Ok(Some(batch)) => self.ready = batch.into(),
                    Ok(None) => self.rest = Rest::Nothing,
                    Err(TimedOut) => self.rest = Rest::TimedOut,
                },
            }
        }
        Ok(())
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, TimedOut>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.refill() {
            self.rest = Rest::Nothing;
            return Some(Err(error));
        }
        self.ready.pop().map(Ok)
    }

    /// `(0, None)` means that the next call will search.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), matches!(self.rest, Rest::Nothing).then_some(self.ready.len()))
    }
}

impl Frontier {
    fn whole(
        engines: Engines,
        timeout: Option<Duration>,
        puzzle: &Puzzle,
        witnesses: Vec<Solution>,
    ) -> Box<Self> {
        Box::new(Self {
            engines,
            geometry: puzzle.geometry().clone(),
            subtrees: vec![Subtree { domains: puzzle.domains(), witnesses }],
            listed: 0,
            time_left: timeout,
        })
    }

    fn has_witness(&self) -> bool {
        self.subtrees.iter().any(|subtree| !subtree.witnesses.is_empty())
    }

    /// Lists or splits the next subtree. Gives `None` when there is none.
    fn advance(&mut self) -> Result<Option<Vec<Solution>>, TimedOut> {
        let Some(mut subtree) = self.subtrees.pop() else { return Ok(None) };
        // Batches grow with the caller's appetite, so that the first solution comes soon.
        let batch = self.listed.clamp(2, LARGEST_BATCH);
        if (subtree.witnesses.len() as u64) < (batch / 4).max(2) {
            let tally = self.search(&subtree.domains, batch)?;
            if !tally.is_cut_short() {
                self.listed += tally.count;
                return Ok(Some(last_first(tally.solutions, &subtree.domains)));
            }
            subtree.witnesses = tally.solutions.into_vec();
        }
        self.split(subtree);
        Ok(Some(Vec::new()))
    }

    fn search(&mut self, domains: &Domains, batch: u64) -> Result<Tally, TimedOut> {
        let quota =
            Quota { solutions: batch, keep: true, deadline: Deadline::after(self.time_left) };
        let tally = self.engines.search_one(&self.geometry, domains, &self.engines.job(&quota));
        self.time_left = quota.deadline.time_left();
        if tally.stop == Stop::Timeout || self.time_left == Some(Duration::ZERO) {
            return Err(TimedOut);
        }
        Ok(tally)
    }

    fn split(&mut self, Subtree { domains, mut witnesses }: Subtree) {
        let (cell, &options) = (domains.iter().find(|(_, options)| options.len() > 1))
            .expect("a subtree with two solutions has an open cell");
        let peers = self.geometry.peers(cell).iter().map(|&peer| domains[peer]);
        let taken: DigitSet = peers.filter_map(DigitSet::only).collect();
        let first_part = self.subtrees.len();
        for digit in (options - taken).iter() {
            let mut domains = domains.clone();
            domains[cell] = digit.into();
            let witnesses = witnesses.extract_if(.., |witness| witness[cell] == digit).collect();
            self.subtrees.insert(first_part, Subtree { domains, witnesses });
        }
    }
}

/// Sorts solutions of `domains` into falling order.
fn last_first(solutions: SolutionList, domains: &Domains) -> Vec<Solution> {
    // They share long beginnings, so a number made of the first open cells is far quicker to compare.
    let open = domains.values().iter().positions(|digits| digits.has_several());
    let leading: Vec<usize> = open.take(CELLS_IN_A_KEY).collect();
    let key = |grid: &Solution| {
        leading
            .iter()
            .fold(0, |key, &cell| key << BITS_PER_DIGIT | grid.values()[cell].get() as u128)
    };
    let keyed = solutions.into_vec().into_iter().map(|grid| Reverse((key(&grid), grid)));
    keyed.sorted_unstable().map(|Reverse((_, grid))| grid).collect()
}
