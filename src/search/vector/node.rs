//! The fields of a search node, and the way from a question to a node and on to a solution.

use super::lanes::Lanes;
use super::{ALL_DIGITS, CELLS};
use crate::board::Digit;
use crate::search::list::Digits;
use crate::search::questions::Questions;

/// A node is its 81 cells, the number of its puzzle, and how many times to double its count.
pub(super) const FIELDS: usize = CELLS + 2;
pub(super) const PUZZLE: usize = CELLS;
pub(super) const DOUBLINGS: usize = CELLS + 1;

/// Moves a set of digits, a bit for each from the lowest, to the bits of [`ALL_DIGITS`].
#[inline(always)]
pub(super) fn spread(digits: u16) -> u16 {
    digits & 0xf | (digits & 0xf0) << 4 | (digits & 0x100) >> 4
}

/// Sets the cells of the node that a question starts from.
#[inline(always)]
pub(super) fn write_root(root: &mut [u16], questions: Questions, index: usize) {
    let cells = &mut root[..CELLS];
    if let Some(givens) = questions.givens(index) {
        for (cell, given) in cells.iter_mut().zip(&givens[..CELLS]) {
            let bit = 1u16 << (given.map_or(0, Digit::get) & 15) >> 1;
            *cell = if bit == 0 { ALL_DIGITS } else { spread(bit) };
        }
    } else {
        for (cell, digits) in cells.iter_mut().zip(&questions.domains(index).values()[..CELLS]) {
            *cell = spread(digits.bits() as u16);
        }
    }
}

/// Full grids at two cells a lane, which halves the cost of picking one out. A cell keeps the
/// bits of 1 to 8, so a 9 is no bit at all.
pub(super) struct Packed<V>([V; CELLS.div_ceil(2)]);

impl<V: Lanes> Packed<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([V::zero(); _])
    }

    #[inline(always)]
    pub fn take(&mut self, nodes: &[V; FIELDS]) {
        let without_9 = V::splat(spread(0xff));
        for (both, [first, second]) in self.0.iter_mut().zip(nodes.as_chunks().0) {
            *both = first.and(without_9).or(second.and(without_9).shift_left(4));
        }
    }

    #[inline(always)]
    pub fn read(&self, lane: usize) -> Digits {
        let mut bits = [[0; 2]; CELLS.div_ceil(2)];
        for (bytes, both) in bits.iter_mut().zip(&self.0) {
            *bytes = both.lanes()[lane % V::WIDTH].to_le_bytes();
        }
        for [low, high] in &mut bits {
            (*low, *high) = (*low & 0xf | *high << 4, *low >> 4 | *high & 0xf0);
        }
        let mut digits = [Digit::from_index(0); CELLS];
        for (digit, bit) in digits.iter_mut().zip(bits.as_flattened()) {
            *digit = Digit::from_index(bit.trailing_zeros() as usize);
        }
        digits
    }
}
