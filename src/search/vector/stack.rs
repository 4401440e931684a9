//! The nodes that wait for a lane, stored cell by cell so that many move at once.

use wide::u16x8;

use super::lanes::{LaneSet, Lanes};
use super::node::{FIELDS, PUZZLE};

/// New nodes, field after field. They come eight at a time, to be transposed in 8x8 tiles.
pub(super) type Arrivals = [[u16; FIELDS.next_multiple_of(8)]; 8];

/// The widest vector. Each row keeps this many slots spare, for whole-vector loads and stores.
const SLACK: usize = 32;

/// One for each field of whole tiles, and a spare one so that rows can start anywhere.
const ROWS: usize = FIELDS.next_multiple_of(8) + 1;

pub(super) struct Stack {
    /// Rows of `stride` slots.
    slots: Vec<u16>,
    /// An odd number of cache lines, so that the rows do not compete for the same cache sets.
    stride: usize,
    len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self { slots: vec![0; ROWS * 3 * SLACK], stride: 3 * SLACK, len: 0 }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn field_mut(&mut self, node: usize, field: usize) -> &mut u16 {
        &mut self.slots[field * self.stride + node]
    }

    /// Pushes the first `count` of these.
    #[inline(always)]
    pub fn push_arrivals(&mut self, nodes: &Arrivals, count: usize) {
        self.make_room();
        let mut rows = self.slots[self.len..].chunks_exact_mut(self.stride);
        for tile in 0..FIELDS.div_ceil(8) {
            let across = std::array::from_fn(|node| nodes[node].as_chunks().0[tile].into());
            for (field, row) in u16x8::transpose(across).iter().zip(&mut rows) {
                row[..8].copy_from_slice(field.as_array());
            }
        }
        self.len += count;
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
        let mut slots = vec![0; ROWS * stride];
        for (new, old) in slots.chunks_exact_mut(stride).zip(self.slots.chunks_exact(self.stride)) {
            new[..self.len].copy_from_slice(&old[..self.len]);
        }
        (self.slots, self.stride) = (slots, stride);
    }
}
