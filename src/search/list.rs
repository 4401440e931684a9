//! The solutions that a search keeps.

use crate::board::{Digit, PerCell, Solution};

/// The digits of a 9x9 solution, in reading order.
pub(super) type Digits = [Digit; 81];

/// Most puzzles are 9x9 and have one solution. The heap would add a tenth to their time.
#[derive(Debug)]
// With its tag hidden in the first digit, this would be copied in odd pieces, which stalls.
#[repr(u64)]
pub(crate) enum SolutionList {
    Lone(Digits),
    Any(Vec<Solution>),
}

impl Default for SolutionList {
    #[inline]
    fn default() -> Self {
        Self::Any(Vec::new())
    }
}

impl SolutionList {
    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Lone(_) => 1,
            Self::Any(solutions) => solutions.len(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn push(&mut self, solution: Solution) {
        let mut solutions = std::mem::take(self).into_vec();
        solutions.push(solution);
        *self = Self::Any(solutions);
    }

    #[inline(always)]
    pub(super) fn push_digits(&mut self, digits: Digits) {
        if self.is_empty() { *self = Self::Lone(digits) } else { self.push(solution(&digits)) }
    }

    pub(super) fn pop(&mut self) -> Option<Solution> {
        match self {
            Self::Lone(_) => std::mem::take(self).into_vec().pop(),
            Self::Any(solutions) => solutions.pop(),
        }
    }

    pub fn into_vec(self) -> Vec<Solution> {
        match self {
            Self::Lone(digits) => vec![solution(&digits)],
            Self::Any(solutions) => solutions,
        }
    }
}

fn solution(digits: &Digits) -> Solution {
    PerCell::new(digits.to_vec()).expect("81 is a square")
}
