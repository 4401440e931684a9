//! Guessing where the least is likely to be left to search.
//!
//! Each candidate has an estimate of how much of a search is left once it is placed, from what has
//! followed from placing it lately. The guess is in the cell, or between the two places of a digit,
//! whose estimates add up to the least.

use super::guide::{Guess, Guide};
use super::propagator::Propagator;
use super::settling::{Agenda, Culprit};
use crate::board::{Digit, DigitSet, MAX_SIZE};
use crate::search::tally::Job;

/// A search shrinks by a factor of e for so many bits of entropy lost.
const BITS_PER_FOLD: f32 = 8.0;
/// What an arm costs even if it fails at once.
const LEAST_ESTIMATE: f32 = 0.02;
/// How far each outcome moves an estimate.
const LEARNING_RATE: f32 = 0.25;

pub(super) struct Impacts<'a> {
    propagator: &'a Propagator,
    /// For each cell, and then each digit.
    estimates: Vec<f32>,
    /// That of the node in which the last guess was chosen.
    entropy: f32,
    /// The logarithm of each number of digits.
    bits: [f32; MAX_SIZE + 1],
}

impl<'a> Impacts<'a> {
    /// Tries every candidate once, and takes those that fail out of `root`. Gives `None` if that
    /// leaves no solution.
    pub fn probe(
        propagator: &'a Propagator,
        root: &mut [DigitSet],
        agenda: &mut Agenda,
        job: &Job,
    ) -> Option<Self> {
        let size = propagator.houses.size;
        // `libm` gives the same bits on every processor, so the work limit falls at the same point.
        let bits = std::array::from_fn(|count| libm::log2f(count.max(1) as f32));
        let mut this =
            Self { propagator, estimates: vec![1.0; root.len() * size], entropy: 0.0, bits };
        let mut node = root.to_vec();
        this.entropy = this.entropy_of(root);
        for cell in (0..root.len()).take_while(|_| !job.quota.deadline.has_passed()) {
            for digit in root[cell].iter() {
                if !root[cell].has_several() || !root[cell].contains(digit) {
                    continue;
                }
                node.copy_from_slice(root);
                if propagator.restrict(&mut node, cell, digit.into(), agenda).is_ok() {
                    this.estimates[cell * size + digit.index()] = this.share_left(&node);
                } else {
                    propagator.restrict(root, cell, root[cell] - digit, agenda).ok()?;
                    this.entropy = this.entropy_of(root);
                }
            }
        }
        Some(this)
    }

    fn entropy_of(&self, node: &[DigitSet]) -> f32 {
        node.iter().map(|digits| self.bits[digits.len()]).sum()
    }

    fn share_left(&self, node: &[DigitSet]) -> f32 {
        libm::expf((self.entropy_of(node) - self.entropy) / BITS_PER_FOLD)
    }

    #[inline]
    fn estimate(&self, cell: usize, digit: Digit) -> f32 {
        self.estimates[cell * self.propagator.houses.size + digit.index()] + LEAST_ESTIMATE
    }
}

impl Guide for Impacts<'_> {
    fn choose(&mut self, node: &[DigitSet]) -> Option<Guess> {
        self.entropy = self.entropy_of(node);
        let (mut best, mut least) = (None, f32::MAX);
        for (cell, digits) in node.iter().enumerate().filter(|(_, digits)| digits.has_several()) {
            let left: f32 = digits.iter().map(|digit| self.estimate(cell, digit)).sum();
            if left < least {
                (best, least) = (Some(cell), left);
            }
        }
        let mut guess = Guess { cell: best?, digit: node[best?].first()?, rival: None };
        self.propagator.houses.each_pair_of_places(node, |digit, [cell, rival]| {
            let left = self.estimate(cell, digit) + self.estimate(rival, digit);
            if left < least {
                (guess, least) = (Guess { cell, digit, rival: Some(rival) }, left);
            }
        });
        Some(guess)
    }

    fn learn(&mut self, guess: Guess, digits: DigitSet, outcome: Result<&[DigitSet], Culprit>) {
        let placed = digits.only().map(|digit| (guess.cell, digit));
        let Some((cell, digit)) = placed.or(guess.rival.map(|cell| (cell, guess.digit))) else {
            return;
        };
        let left = outcome.map_or(0.0, |node| self.share_left(node));
        let estimate = &mut self.estimates[cell * self.propagator.houses.size + digit.index()];
        *estimate += (left - *estimate) * LEARNING_RATE;
    }
}
