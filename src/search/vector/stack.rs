//! The nodes that wait for a lane, stored cell by cell so that many move at once.

use super::CELLS;
use super::lanes::{LaneSet, Lanes};
use crate::search::Domains;

/// A node is its 81 cells, the number of its puzzle, and how many times to double its count.
pub(super) const FIELDS: usize = CELLS + 2;
pub(super) const PUZZLE: usize = CELLS;
pub(super) const DOUBLINGS: usize = CELLS + 1;

/// The widest vector. Each row keeps this many slots spare, for whole-vector loads and stores.
const SLACK: usize = 32;

pub(super) struct Stack {
    /// A row of `stride` slots for each field, and a spare one so that rows can start anywhere.
    slots: Vec<u16>,
    /// An odd number of cache lines, so that the rows do not compete for the same cache sets.
    stride: usize,
    len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self { slots: vec![0; (FIELDS + 1) * 3 * SLACK], stride: 3 * SLACK, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn field_mut(&mut self, node: usize, field: usize) -> &mut u16 {
        &mut self.slots[field * self.stride + node]
    }

    #[inline(always)]
    pub fn push_puzzle(&mut self, puzzle: usize, domains: &Domains) {
        self.make_room();
        let top = self.len;
        let (cells, stride) = (&domains.values()[..CELLS], self.stride);
        // Nine at a time, so that the compiler unrolls.
        for (rows, line) in
            self.slots[top..].chunks_exact_mut(9 * stride).zip(cells.as_chunks::<9>().0)
        {
            for (index, digits) in line.iter().enumerate() {
                rows[index * stride] = digits.bits() as u16;
            }
        }
        *self.field_mut(top, PUZZLE) = puzzle as u16;
        *self.field_mut(top, DOUBLINGS) = 0;
        self.len += 1;
    }

    /// Pushes a copy of the node in each of these lanes, the lowest lane first.
    #[inline(always)]
    pub fn push<V: Lanes>(&mut self, nodes: &[V; FIELDS], lanes: LaneSet) {
        self.make_room();
        V::compress(nodes, lanes, &mut self.slots[self.len..], self.stride);
        self.len += lanes.count_ones() as usize;
    }

    /// Pops a node into each of these lanes.
    #[inline(always)]
    pub fn pop<V: Lanes>(&mut self, nodes: &mut [V; FIELDS], lanes: LaneSet) {
        self.len -= lanes.count_ones() as usize;
        V::expand(nodes, lanes, &self.slots[self.len..], self.stride);
    }

    /// Drops nodes from the top for as long as their puzzle `is_over`.
    #[inline(always)]
    pub fn drop_while(&mut self, is_over: impl Fn(usize) -> bool) {
        let puzzles = &self.slots[PUZZLE * self.stride..][..self.len];
        self.len -= puzzles.iter().rev().take_while(|&&puzzle| is_over(puzzle.into())).count();
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.len + 2 * SLACK > self.stride {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let stride = 2 * self.stride + SLACK;
        let mut slots = vec![0; (FIELDS + 1) * stride];
        for (new, old) in slots.chunks_exact_mut(stride).zip(self.slots.chunks_exact(self.stride)) {
            new[..self.len].copy_from_slice(&old[..self.len]);
        }
        (self.slots, self.stride) = (slots, stride);
    }
}
