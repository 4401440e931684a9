//! Eight lanes on any processor: SSE2, NEON or plain integers, as the `wide` crate finds.

use wide::u16x8;

use super::kernel::{self, Batch};
use super::lanes::{LaneSet, Lanes};

pub(super) fn run(batch: &mut Batch) {
    kernel::run::<u16x8>(batch);
}

impl Lanes for u16x8 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::from([value; 8])
    }
    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        self.as_array()
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        self.as_mut_array()
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        u16x8::saturating_sub(self, other)
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self - self.saturating_sub(other)
    }
    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }
    #[inline(always)]
    fn count(self) -> Self {
        let pairs = self - (self >> 1u32 & Self::splat(0x505));
        let nibbles = (pairs & Self::splat(0x313)) + (pairs >> 2u32 & Self::splat(0x303));
        (nibbles * Self::splat(0x1110)) >> 12u32
    }
    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = self.simd_eq(other);
        equal & then | !equal & otherwise
    }
    #[inline(always)]
    fn equal_lanes(self, other: Self) -> LaneSet {
        self.simd_eq(other).to_bitmask()
    }
}

#[test]
fn matches_its_naive_twin() {
    super::twin::assert_matches::<u16x8, 8>();
}
