//! Lanes as a plain array: too simple to be wrong, and as wide as a test likes.

use std::array::from_fn;

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::lanes::{LaneSet, Lanes, each};
use super::node::spread;

#[derive(Clone, Copy)]
pub(super) struct Naive<const WIDTH: usize>([u16; WIDTH]);

macro_rules! lane_by_lane {
    ($($name:ident: |$a:ident, $b:ident| $value:expr,)*) => {
        // Inlined all over the kernel, these would take minutes to compile.
        $(#[inline(never)] fn $name(self, other: Self) -> Self {
            Self(from_fn(|lane| {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                $value
            }))
        })*
    };
}

impl<const WIDTH: usize> Lanes for Naive<WIDTH> {
    const WIDTH: usize = WIDTH;

    lane_by_lane! {
        and: |a, b| a & b,
        or: |a, b| a | b,
        xor: |a, b| a ^ b,
        without: |a, b| a & !b,
        add: |a, b| a.wrapping_add(b),
        sub: |a, b| a.wrapping_sub(b),
        saturating_sub: |a, b| a.saturating_sub(b),
        min: |a, b| a.min(b),
    }
    fn splat(value: u16) -> Self {
        Self([value; WIDTH])
    }
    fn lanes(&self) -> &[u16] {
        &self.0
    }
    fn lanes_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }
    #[inline(never)]
    fn shift_left(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane << bits))
    }
    #[inline(never)]
    fn count(self) -> Self {
        Self(self.0.map(|lane| lane.count_ones() as u16))
    }
    #[inline(never)]
    fn if_single(self) -> Self {
        Self(self.0.map(|lane| if lane.is_power_of_two() { lane } else { 0 }))
    }
    #[inline(never)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(from_fn(|i| if self.0[i] == other.0[i] { then.0[i] } else { otherwise.0[i] }))
    }
    #[inline(never)]
    fn equal_lanes(self, other: Self) -> LaneSet {
        (0..WIDTH).map(|lane| LaneSet::from(self.0[lane] == other.0[lane]) << lane).sum()
    }
    fn compress(vectors: &[Self], lanes: LaneSet, to: &mut [u16], stride: usize) {
        for (index, vector) in vectors.iter().enumerate() {
            // Spoil the spare slots, as a real vector may.
            let row = &mut to[index * stride..][..WIDTH];
            row.fill(0xdead);
            each(lanes).zip(row).for_each(|(lane, slot)| *slot = vector.0[lane]);
        }
    }
    fn expand(vectors: &mut [Self], lanes: LaneSet, from: &[u16], stride: usize) {
        for (index, vector) in vectors.iter_mut().enumerate() {
            let row = &from[index * stride..][..WIDTH];
            each(lanes).zip(row).for_each(|(lane, &slot)| vector.0[lane] = slot);
        }
    }
}

/// The results of every operation on these inputs.
#[inline(always)]
fn results<V: Lanes>(inputs: &[Vec<u16>; 4], set: LaneSet) -> Vec<(&'static str, Vec<u16>)> {
    let [a, b, c, digits] = inputs.each_ref().map(|values| {
        let mut vector = V::zero();
        vector.lanes_mut().copy_from_slice(values);
        vector
    });
    let (mut expanded, mut compressed) = ([a], vec![0; V::WIDTH]);
    V::expand(&mut expanded, set, c.lanes(), V::WIDTH);
    V::compress(&[a], set, &mut compressed, V::WIDTH);
    compressed.truncate(set.count_ones() as usize);
    let vectors = [
        ("splat", V::splat(inputs[0][0])),
        ("and", a.and(b)),
        ("or", a.or(b)),
        ("xor", a.xor(b)),
        ("without", a.without(b)),
        ("add", a.add(b)),
        ("sub", a.sub(b)),
        ("saturating_sub", a.saturating_sub(b)),
        ("min", a.min(b)),
        ("shift_left", a.shift_left(set % 16)),
        ("count", digits.count().shift_left((1024 / V::UNIT).ilog2())),
        ("if_single", digits.if_single()),
        ("if_equal", a.if_equal(b, c, digits)),
        ("expand", expanded[0]),
    ];
    let equal = each(a.equal_lanes(b)).map(|lane| lane as u16).collect();
    let vectors = vectors.iter().map(|(name, vector)| (*name, vector.lanes().to_vec()));
    vectors.chain([("compress", compressed), ("equal_lanes", equal)]).collect()
}

#[inline(always)]
pub(super) fn assert_matches<V: Lanes, const WIDTH: usize>() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for turn in 0..1024 {
        let a: Vec<u16> = (0..WIDTH).map(|_| rng.random()).collect();
        let b = a.iter().map(|&same| if rng.random() { same } else { rng.random() }).collect();
        let c = (0..WIDTH).map(|_| rng.random()).collect();
        let digits = (0..WIDTH).map(|lane| spread(((turn + 37 * lane) % 512) as u16)).collect();
        let set = V::EVERY_LANE & *[0, !0].get(turn).unwrap_or(&rng.random());
        let inputs = [a, b, c, digits];
        let expected = results::<Naive<WIDTH>>(&inputs, set);
        for (found, expected) in results::<V>(&inputs, set).into_iter().zip(expected) {
            assert_eq!(found, expected, "on {inputs:?} and lanes {set:#b}");
        }
    }
}
