//! Tells the answers at the back of a collection from more puzzles.

use crate::board::{Digit, MAX_SIZE};

/// This many cells of each size are remembered: the first 12,945 puzzles if they are 9x9.
const MOST_CELLS: usize = 1 << 20;

/// The givens of the first puzzles of an input.
#[derive(Default)]
pub struct Earlier {
    /// For each size, the cells of one puzzle after another.
    by_size: [Vec<Option<Digit>>; MAX_SIZE + 1],
    /// The puzzle that was solved last. Answers mostly come in order.
    last_solved: usize,
}

impl Earlier {
    #[inline]
    pub fn remember(&mut self, size: usize, givens: &[Option<Digit>]) {
        if !self.is_full(size) {
            self.by_size[size].extend_from_slice(givens);
        }
    }

    /// Whether later puzzles of this size are forgotten.
    #[inline]
    pub fn is_full(&self, size: usize) -> bool {
        self.by_size[size].len() + size * size > MOST_CELLS
    }

    /// Whether a full grid solves one of the puzzles.
    pub fn is_solved_by(&mut self, size: usize, full: &[Option<Digit>]) -> bool {
        let puzzles = self.by_size[size].chunks(size * size).enumerate();
        let (later, before) =
            (puzzles.clone().skip(self.last_solved), puzzles.take(self.last_solved));
        let solved = later.chain(before).find(|(_, givens)| {
            givens.iter().zip(full).all(|(given, digit)| given.is_none() || given == digit)
                // With fewer givens than that, a puzzle has no one answer.
                && givens.iter().flatten().count() >= size - 1
        });
        solved.inspect(|&(index, _)| self.last_solved = index).is_some()
    }
}
