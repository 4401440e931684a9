//! What chooses a search's guesses.

use super::settling::Culprit;
use crate::board::{Digit, DigitSet};

/// A candidate that is tried, and then ruled out.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: Digit,
    /// The digit's only other place in a house, if that is why it was chosen.
    pub rival: Option<usize>,
}

pub(super) trait Guide {
    /// Gives `None` for a full grid.
    fn choose(&mut self, node: &[DigitSet]) -> Option<Guess>;

    /// Is told what came of leaving these digits in the cell of the last guess.
    #[inline]
    fn learn(&mut self, _: Guess, _: DigitSet, _: Result<&[DigitSet], Culprit>) {}
}

/// Guesses as [`choose`] does.
pub(super) struct Fewest;

impl Guide for Fewest {
    #[inline]
    fn choose(&mut self, node: &[DigitSet]) -> Option<Guess> {
        choose(node).map(|(cell, digit)| Guess { cell, digit, rival: None })
    }
}

/// An open cell with the fewest digits, and the lowest of them.
pub(in crate::search) fn choose(node: &[DigitSet]) -> Option<(usize, Digit)> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for (cell, digits) in node.iter().enumerate().filter(|(_, digits)| digits.has_several()) {
        if digits.len() < fewest {
            (best, fewest) = (digits.first().map(|digit| (cell, digit)), digits.len());
        }
        if fewest == 2 {
            break;
        }
    }
    best
}
