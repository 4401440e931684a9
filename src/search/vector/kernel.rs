//! The search loop: fill the lanes, propagate, harvest, branch.
//!
//! Nodes carry the number of their puzzle, so many easy puzzles and the subtrees of one hard
//! puzzle fill the lanes alike.

use super::CELLS;
use super::branch::{Choice, choose, complete_lanes};
use super::lanes::{LaneSet, Lanes, each};
use super::propagate::propagate;
use super::stack::{FIELDS, PUZZLE, Stack};
use crate::board::{Digit, PerCell, Solution};
use crate::search::Domains;
use crate::search::tally::{Quota, Stop, Tally};

/// A puzzle's number must fit a lane.
pub(super) const MOST_PUZZLES: usize = 1 << 16;

/// Guesses without a solution after which a puzzle is left to the general engine. The hardest
/// proper puzzles known take a few thousand.
const PATIENCE: u16 = 20_000;

/// The work for one run of the kernel: a tally to fill for each puzzle.
pub(super) struct Batch<'a> {
    pub domains: &'a dyn Fn(usize) -> Domains,
    pub quota: &'a Quota,
    pub tallies: &'a mut [Tally],
}

struct Kernel<'a, 'b, V> {
    nodes: [V; FIELDS],
    live: LaneSet,
    stack: Stack,
    batch: &'a mut Batch<'b>,
    next_puzzle: usize,
    barren_guesses: Vec<u16>,
    /// Whether any puzzle has been cut short, and so may have nodes to discard.
    any_cut_short: bool,
}

#[inline(always)]
pub(super) fn run<V: Lanes>(batch: &mut Batch) {
    let mut kernel = Kernel {
        nodes: [V::zero(); FIELDS],
        live: 0,
        stack: Stack::new(),
        barren_guesses: vec![0; batch.tallies.len()],
        batch,
        next_puzzle: 0,
        any_cut_short: false,
    };
    for round in 1u64.. {
        kernel.refill();
        if kernel.live == 0 {
            break;
        }
        if round % 64 == 0 && kernel.batch.quota.deadline.has_passed() {
            let unfinished = kernel.batch.tallies.iter_mut().filter(|tally| !tally.is_cut_short());
            return unfinished.for_each(|tally| tally.stop = Stop::Timeout);
        }
        let outcome = propagate(&mut kernel.nodes);
        kernel.live &= !outcome.dead;
        if kernel.live & outcome.still != 0 {
            let choice = choose(&kernel.nodes);
            kernel.harvest(kernel.live & choice.full);
            kernel.branch(kernel.live & outcome.still, &choice);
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
                self.stack.push_puzzle(self.next_puzzle, &(self.batch.domains)(self.next_puzzle));
                self.next_puzzle += 1;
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
    fn harvest(&mut self, full: LaneSet) {
        if full == 0 {
            return;
        }
        self.live &= !full;
        for lane in each(full & complete_lanes(&self.nodes)) {
            let puzzle = self.puzzle_in(lane);
            let tally = &mut self.batch.tallies[puzzle];
            if !tally.is_cut_short() {
                tally.record(self.batch.quota, || solution_in(&self.nodes, lane));
                self.any_cut_short |= tally.is_cut_short();
                self.barren_guesses[puzzle] = 0;
            }
        }
    }

    /// Each lane goes on with the lowest digit of its chosen cell, and pushes the rest.
    #[inline(always)]
    fn branch(&mut self, lanes: LaneSet, choice: &Choice<V>) {
        if lanes == 0 {
            return;
        }
        let first_pushed = self.stack.len();
        self.stack.push(&self.nodes, lanes);
        for (pushed, lane) in (first_pushed..).zip(each(lanes)) {
            let cell = choice.cell(lane);
            let digits = &mut self.nodes[cell].lanes_mut()[lane];
            let rest = *digits & (*digits - 1);
            *self.stack.field_mut(pushed, cell) = rest;
            *digits ^= rest;

            let puzzle = self.puzzle_in(lane);
            self.barren_guesses[puzzle] = self.barren_guesses[puzzle].saturating_add(1);
            if self.barren_guesses[puzzle] == PATIENCE && !self.batch.tallies[puzzle].is_cut_short()
            {
                self.batch.tallies[puzzle].stop = Stop::Stalled;
                self.any_cut_short = true;
            }
        }
    }

    #[inline(always)]
    fn discard_needless(&mut self) {
        if !self.any_cut_short {
            return;
        }
        for lane in each(self.live) {
            if self.batch.tallies[self.puzzle_in(lane)].is_cut_short() {
                self.live &= !(1 << lane);
            }
        }
        self.stack.drop_while(|puzzle| self.batch.tallies[puzzle].is_cut_short());
    }
}

#[inline(always)]
fn solution_in<V: Lanes>(nodes: &[V; FIELDS], lane: usize) -> Solution {
    let digit = |cell: &V| Digit::from_index(cell.lanes()[lane].trailing_zeros() as usize);
    PerCell::new(nodes[..CELLS].iter().map(digit).collect()).expect("81 is a square")
}
