//! What the kernel needs from a vector of 16-bit lanes.
//!
//! Everything written over this trait is `#[inline(always)]` and keeps vectors out of closures, so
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

    /// What `compress` or `expand` works out once for a set of lanes, to use on all 81 cells.
    type Route: Copy;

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
    /// The number of bits set in each lane, which must be below 512.
    fn count(self) -> Self;
    /// `then` in the lanes that equal `other`'s, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn equal_lanes(self, other: Self) -> LaneSet;

    fn compress_route(lanes: LaneSet) -> Self::Route;
    /// Writes the route's lanes to the front of `to`, which has `WIDTH` slots. The other slots
    /// may be overwritten.
    fn compress(&self, route: Self::Route, to: &mut [u16]);
    fn expand_route(lanes: LaneSet) -> Self::Route;
    /// Fills the route's lanes from the front of `from`, which has `WIDTH` slots.
    fn expand(&mut self, route: Self::Route, from: &[u16]);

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
