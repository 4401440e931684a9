//! What the kernel needs from a vector of 16-bit lanes.
//!
//! Everything written over this trait is `#[inline(always)]`, closures that touch vectors too, so
//! that it all compiles inside the back end's entry function, with that function's instructions.

/// A set of lanes: bit `i` is lane `i`.
pub(super) type LaneSet = u32;

/// The lanes of a set, lowest first.
#[inline(always)]
pub(super) fn each(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

/// Repeats a block for 0, 1 and 2. Left to itself the compiler keeps such loops, and with them
/// their vectors in memory.
macro_rules! unrolled {
    ($index:ident, $body:block) => {
        unrolled!($index, $body, 0 1 2)
    };
    ($index:ident, $body:block, $($value:literal)*) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}
pub(super) use unrolled;

/// Arithmetic wraps, and comparisons are unsigned.
pub(super) trait Lanes: Copy {
    const WIDTH: usize;
    const EVERY_LANE: LaneSet = LaneSet::MAX >> (32 - Self::WIDTH);
    /// What `count` gives for one digit: whichever power of two is cheapest, up to 1024.
    const UNIT: u16 = 1;

    fn splat(value: u16) -> Self;
    fn lanes(&self) -> &[u16];
    fn lanes_mut(&mut self) -> &mut [u16];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    /// The number of digits in each lane, in units. No other bits may be set.
    fn count(self) -> Self;
    /// `then` in the lanes that equal `other`'s, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn equal_lanes(self, other: Self) -> LaneSet;

    /// Writes these lanes of each vector to the front of a row of `to`. Rows are `stride` long, and
    /// the rest of their first `WIDTH` slots may be overwritten.
    #[inline(always)]
    fn compress(vectors: &[Self], lanes: LaneSet, to: &mut [u16], stride: usize) {
        for (slot, lane) in each(lanes).enumerate() {
            for (row, vector) in to.chunks_exact_mut(stride).zip(vectors) {
                row[slot] = vector.lanes()[lane];
            }
        }
    }

    /// Fills these lanes of each vector from the front of a row of `from`.
    #[inline(always)]
    fn expand(vectors: &mut [Self], lanes: LaneSet, from: &[u16], stride: usize) {
        for (slot, lane) in each(lanes).enumerate() {
            for (row, vector) in from.chunks_exact(stride).zip(&mut *vectors) {
                vector.lanes_mut()[lane] = row[slot];
            }
        }
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// Keeps the lanes with one bit set, and clears the rest.
    #[inline(always)]
    fn if_single(self) -> Self {
        // The xor is the bits up to the lowest one, which any higher bit in `less` outweighs.
        let less = self.add(Self::splat(u16::MAX));
        self.xor(less).saturating_sub(less)
    }
}
