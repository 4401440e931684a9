//! The solutions that a search keeps.
//!
//! Most puzzles are 9x9 and have one solution, and the heap would add a tenth to their time. So the
//! list holds such a solution in place, and can write it out from there.

use crate::board::{Digit, PerCell, Puzzle, Solution};

/// The digits of a 9x9 solution, in reading order.
pub(super) type Digits = [Digit; 81];

#[derive(Debug)]
pub(crate) struct SolutionList(Store);

#[derive(Debug)]
// With its tag hidden in the first digit, this would be copied in odd pieces, which stalls.
#[repr(u64)]
enum Store {
    InPlace(Digits),
    OnHeap(Vec<Solution>),
}

impl Default for SolutionList {
    #[inline]
    fn default() -> Self {
        Vec::new().into()
    }
}

impl From<Vec<Solution>> for SolutionList {
    #[inline]
    fn from(solutions: Vec<Solution>) -> Self {
        Self(Store::OnHeap(solutions))
    }
}

impl SolutionList {
    #[inline]
    pub fn len(&self) -> usize {
        match &self.0 {
            Store::InPlace(_) => 1,
            Store::OnHeap(solutions) => solutions.len(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn push(&mut self, solution: Solution) {
        let mut solutions = std::mem::take(self).into_vec();
        solutions.push(solution);
        *self = solutions.into();
    }

    #[inline(always)]
    pub(super) fn push_digits(&mut self, digits: Digits) {
        if self.is_empty() { self.0 = Store::InPlace(digits) } else { self.push(solution(&digits)) }
    }

    pub(super) fn pop(&mut self) -> Option<Solution> {
        match &mut self.0 {
            Store::InPlace(_) => std::mem::take(self).into_vec().pop(),
            Store::OnHeap(solutions) => solutions.pop(),
        }
    }

    pub fn into_vec(self) -> Vec<Solution> {
        match self.0 {
            Store::InPlace(digits) => vec![solution(&digits)],
            Store::OnHeap(solutions) => solutions,
        }
    }

    /// Appends a solution that is held in place as a whole line, and says whether there was one.
    #[inline]
    pub(super) fn write_in_place(&self, out: &mut String, puzzle: &Puzzle) -> bool {
        let Store::InPlace(digits) = &self.0 else { return false };
        puzzle.push_digits(out, digits);
        out.push('\n');
        true
    }
}

fn solution(digits: &Digits) -> Solution {
    PerCell::new(digits.to_vec()).expect("81 is a square")
}
