//! The search loop: fill the lanes, propagate, harvest, branch.
//!
//! Nodes carry the number of their puzzle, so many easy puzzles and the subtrees of one hard
//! puzzle fill the lanes alike.

use super::branch::{Census, Pairs, complete_lanes};
use super::lanes::{LaneSet, Lanes, each};
use super::node::{self, DOUBLINGS, FIELDS, PUZZLE, Packed};
use super::propagate::{Outcome, Sweeper};
use super::stack::{Arrivals, Stack};
use crate::search::questions::Questions;
use crate::search::tally::{Job, Stop, Tally};

/// A puzzle's number must fit a lane.
pub(super) const MOST_PUZZLES: usize = 1 << 16;

/// Guesses without a solution after which a puzzle is left to SAT. The hardest proper puzzles known
/// take a few thousand. Each solution earns one more, because giving up throws them all away.
const PATIENCE: u64 = 10_000;

/// The work for one run of the kernel: a tally to fill for each puzzle.
pub(super) struct Batch<'a> {
    pub questions: Questions<'a>,
    /// The question that is this run's puzzle 0.
    pub first: usize,
    pub job: &'a Job<'a>,
    pub tallies: &'a mut [Tally],
}

struct Kernel<'a, 'b, V> {
    nodes: [V; FIELDS],
    census: Census<V>,
    packed: Packed<V>,
    live: LaneSet,
    stack: Stack,
    arrivals: Arrivals,
    batch: &'a mut Batch<'b>,
    next_puzzle: usize,
    /// For each puzzle, the guesses that it may yet make without finding a solution.
    patience: Vec<u64>,
    /// Whether any puzzle has been cut short, and so may have nodes to discard.
    any_cut_short: bool,
}

#[inline(always)]
pub(super) fn run<V: Lanes>(batch: &mut Batch) {
    let mut sweeper = Sweeper::new();
    let mut kernel = Kernel {
        nodes: [V::zero(); FIELDS],
        census: Census::new(),
        packed: Packed::new(),
        live: 0,
        stack: Stack::new(),
        arrivals: [[0; _]; _],
        patience: vec![PATIENCE; batch.tallies.len()],
        batch,
        next_puzzle: 0,
        any_cut_short: false,
    };
    let quota = kernel.batch.job.quota;
    // Looking for mirror images pays only where there are many solutions to count.
    let is_counting = quota.solutions > 2 && !quota.keep;
    // The rounds that lanes have spent waiting for a guess, all told.
    let mut waited = 0;
    for round in 1u64.. {
        kernel.refill();
        if kernel.live == 0 {
            break;
        }
        // A batch has one clock, and only a batch of one shares its quota with other threads.
        if let Some(stop) = kernel.batch.job.poll(round, kernel.batch.tallies[0].count) {
            let unfinished = kernel.batch.tallies.iter_mut().filter(|tally| !tally.is_cut_short());
            return unfinished.for_each(|tally| tally.stop = stop);
        }
        let Outcome { dead, still, full } = sweeper.propagate(&mut kernel.nodes);
        kernel.live &= !dead;
        kernel.harvest(full, 1);
        let stuck = kernel.live & still;
        waited += stuck.count_ones() as usize;
        // Guessing costs a third of a round however few lanes do it, so they wait for company.
        if stuck != 0 && (2 * waited > V::WIDTH || kernel.has_run_dry()) {
            waited = 0;
            kernel.census.take(&kernel.nodes);
            let pairs =
                if is_counting { kernel.census.pairs(&kernel.nodes) } else { Pairs::default() };
            kernel.harvest(pairs.last_ring, 2);
            kernel.branch(kernel.live & (still | pairs.mirrored), pairs.mirrored);
        }
        kernel.discard_needless();
    }
}

impl<V: Lanes> Kernel<'_, '_, V> {
    #[inline(always)]
    fn puzzle_in(&self, lane: usize) -> usize {
        self.nodes[PUZZLE].lanes()[lane].into()
    }

    /// New puzzles come in only when no node is waiting, which keeps the stack small.
    #[inline(always)]
    fn refill(&mut self) {
        let mut free = V::EVERY_LANE & !self.live;
        while self.stack.len() < free.count_ones() as usize {
            if self.next_puzzle < self.batch.tallies.len() {
                self.admit();
            } else {
                free &= free - 1;
            }
        }
        if free != 0 {
            self.stack.pop(&mut self.nodes, free);
            self.live |= free;
        }
    }

    #[inline(always)]
    fn admit(&mut self) {
        let puzzles = self.next_puzzle..self.batch.tallies.len();
        let count = puzzles.len().min(self.arrivals.len());
        for (root, puzzle) in self.arrivals.iter_mut().zip(puzzles) {
            node::write_root(root, self.batch.questions, self.batch.first + puzzle);
            root[PUZZLE] = puzzle as u16;
        }
        self.stack.push_arrivals(&self.arrivals, count);
        self.next_puzzle += count;
    }

    #[inline(always)]
    fn has_run_dry(&self) -> bool {
        self.stack.len() == 0 && self.next_puzzle == self.batch.tallies.len()
    }

    /// Counts lanes that have either this many solutions or none.
    #[inline(always)]
    fn harvest(&mut self, lanes: LaneSet, solutions: u64) {
        let finished = self.live & lanes;
        if finished == 0 {
            return;
        }
        self.live &= !finished;
        if self.batch.job.quota.keep {
            self.packed.take(&self.nodes);
        }
        for lane in each(finished & complete_lanes(&self.nodes)) {
            let puzzle = self.puzzle_in(lane);
            let tally = &mut self.batch.tallies[puzzle];
            if tally.is_cut_short() {
                continue;
            }
            let found = solutions << self.nodes[DOUBLINGS].lanes()[lane];
            tally.record(
                self.batch.job.quota,
                found,
                #[inline(always)]
                |list| list.push_digits(self.packed.read(lane)),
            );
            self.patience[puzzle] = PATIENCE.saturating_add(tally.count);
            self.any_cut_short |= tally.is_cut_short();
        }
    }

    /// Each lane goes on with the lowest digit of its chosen cell. It pushes the rest, unless that
    /// is the mirror image of what it keeps.
    #[inline(always)]
    fn branch(&mut self, lanes: LaneSet, mirrored: LaneSet) {
        let first_pushed = self.stack.len();
        if lanes & !mirrored != 0 {
            self.stack.push(&self.nodes, lanes & !mirrored);
        }
        for (pushed, lane) in (first_pushed..).zip(each(lanes & !mirrored)) {
            let (cell, rest) = self.guess(lane);
            *self.stack.field_mut(pushed, cell) = rest;
            let puzzle = self.puzzle_in(lane);
            self.patience[puzzle] = self.patience[puzzle].saturating_sub(1);
            if self.patience[puzzle] == 0 && !self.batch.tallies[puzzle].is_cut_short() {
                self.batch.tallies[puzzle].stop = Stop::Stalled;
                self.any_cut_short = true;
            }
        }
        for lane in each(lanes & mirrored) {
            self.guess(lane);
            self.nodes[DOUBLINGS].lanes_mut()[lane] += 1;
        }
    }

    /// Gives the cell, and the digits that it loses.
    #[inline(always)]
    fn guess(&mut self, lane: usize) -> (usize, u16) {
        let cell = self.census.cell(lane);
        let digits = &mut self.nodes[cell].lanes_mut()[lane];
        let rest = *digits & (*digits - 1);
        *digits ^= rest;
        (cell, rest)
    }

    #[inline(always)]
    fn discard_needless(&mut self) {
        if !self.any_cut_short {
            return;
        }
        for lane in each(self.live) {
            self.live ^=
                LaneSet::from(self.batch.tallies[self.puzzle_in(lane)].is_cut_short()) << lane;
        }
        self.stack.drop_while(|puzzle| self.batch.tallies[puzzle].is_cut_short());
    }
}
