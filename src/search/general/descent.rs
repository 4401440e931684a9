//! Depth-first search, which can be left and taken up again.

use super::guide::Guide;
use super::propagator::Propagator;
use super::settling::Agenda;
use crate::board::{DigitSet, PerCell};
use crate::search::questions::Domains;
use crate::search::tally::{Job, Stop, Tally};

pub(super) struct Descent<'a> {
    propagator: &'a Propagator,
    cells: usize,
    /// Settled nodes end to end, the deepest last.
    pending: Vec<DigitSet>,
    pub agenda: Agenda,
    pub tally: Tally,
    barren_guesses: u64,
}

impl<'a> Descent<'a> {
    /// `root` must be settled.
    pub fn new(propagator: &'a Propagator, root: &Domains, agenda: Agenda) -> Self {
        let (pending, tally) = (root.values().to_vec(), Tally::default());
        Self { propagator, cells: pending.len(), pending, agenda, tally, barren_guesses: 0 }
    }

    /// Stops as [`Stop::Stalled`] after `patience` guesses without a solution. Each solution earns
    /// one more, because giving up throws them all away.
    pub fn run(&mut self, guide: &mut impl Guide, job: &Job, patience: u64) -> Stop {
        self.tally.stop = Stop::Exhausted;
        for step in 0u64.. {
            self.advance(guide, job);
            if self.tally.is_cut_short() || self.pending.is_empty() {
                break;
            }
            let is_stalled = self.barren_guesses > patience + self.tally.count;
            let stop = (self.agenda.work > job.work_limit).then_some(Stop::Timeout);
            let stop = stop.or(is_stalled.then_some(Stop::Stalled));
            if let Some(stop) = stop.or(job.poll(step, self.tally.count)) {
                self.tally.stop = stop;
                break;
            }
        }
        self.tally.stop
    }

    /// Replaces the deepest node by its two arms, or records it if it is full.
    #[inline]
    fn advance(&mut self, guide: &mut impl Guide, job: &Job) {
        let Self { propagator, cells, pending, agenda, .. } = self;
        let top = pending.len() - *cells;
        let Some(guess) = guide.choose(&pending[top..]) else {
            (self.barren_guesses, agenda.work) = (0, 0);
            self.tally.record(job.quota, 1, |list| {
                let digits = pending[top..].iter().filter_map(|digits| digits.first());
                list.push(
                    PerCell::new(digits.collect()).expect("a settled node has no empty cell"),
                );
            });
            return pending.truncate(top);
        };
        self.barren_guesses += 1;
        pending.extend_from_within(top..);
        let rest = pending[top + guess.cell] - guess.digit;
        for (start, digits) in [(top + *cells, guess.digit.into()), (top, rest)] {
            let node = &mut pending[start..][..*cells];
            let outcome = propagator.restrict(node, guess.cell, digits, agenda);
            guide.learn(guess, digits, outcome.map(|()| &*node));
            if outcome.is_err() {
                pending.drain(start..start + *cells);
            }
        }
    }
}
