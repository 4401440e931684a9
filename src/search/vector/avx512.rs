//! Thirty-two lanes of AVX-512, as found on Ice Lake, Zen 4 and later.
//!
//! # Safety
//! `Avx512` is private to this file, and is used only once `probe` has found the instructions: by
//! `run`, and by the test. That makes every intrinsic here sound to call. Loads and stores
//! go through slices that are first cut to the length that they touch. A vector and an array
//! of 32 `u16` have the same size, and any bits are valid in both.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "one contract, stated above")]

use std::arch::x86_64::*;

use super::kernel::{self, Batch};
use super::lanes::{LaneSet, Lanes};

pub(super) fn probe() -> Option<fn(&mut Batch)> {
    let is_supported = super::avx2::probe().is_some()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512bitalg");
    is_supported.then_some(|batch| unsafe { run(batch) })
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,avx512bitalg,bmi1,bmi2,popcnt")]
fn run(batch: &mut Batch) {
    kernel::run::<Avx512>(batch);
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Each lane's own number.
const NUMBERS: __m512i = {
    let (mut numbers, mut lane) = ([0u16; 32], 0);
    while lane < 32 {
        numbers[lane] = lane as u16;
        lane += 1;
    }
    unsafe { std::mem::transmute(numbers) }
};

impl Lanes for Avx512 {
    const WIDTH: usize = 32;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(unsafe { _mm512_set1_epi16(value as i16) })
    }
    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        unsafe { &*(&raw const self.0).cast::<[u16; 32]>() }
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        unsafe { &mut *(&raw mut self.0).cast::<[u16; 32]>() }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(unsafe { _mm512_subs_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
    #[inline(always)]
    fn count(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi16(self.0) })
    }
    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(unsafe { _mm512_mask_mov_epi16(otherwise.0, self.equal_lanes(other), then.0) })
    }
    #[inline(always)]
    fn equal_lanes(self, other: Self) -> LaneSet {
        unsafe { _mm512_cmpeq_epi16_mask(self.0, other.0) }
    }
    // One permutation, worked out once, costs less than a compress or expand for each row.
    #[inline(always)]
    fn compress(vectors: &[Self], lanes: LaneSet, to: &mut [u16], stride: usize) {
        // The zeroing form would do too, but Bochs 2.7 gets it wrong when every lane is set.
        let route = unsafe { _mm512_mask_compress_epi16(NUMBERS, lanes, NUMBERS) };
        // Half a vector crosses a cache line half as often.
        let is_narrow = lanes.count_ones() <= 16;
        for (row, vector) in to.chunks_exact_mut(stride).zip(vectors) {
            let row = row[..32].as_mut_ptr();
            unsafe {
                let packed = _mm512_permutexvar_epi16(route, vector.0);
                match is_narrow {
                    true => _mm256_storeu_si256(row.cast(), _mm512_castsi512_si256(packed)),
                    false => _mm512_storeu_si512(row.cast(), packed),
                }
            }
        }
    }
    #[inline(always)]
    fn expand(vectors: &mut [Self], lanes: LaneSet, from: &[u16], stride: usize) {
        let route = unsafe { _mm512_mask_expand_epi16(NUMBERS, lanes, NUMBERS) };
        let is_narrow = lanes.count_ones() <= 16;
        for (row, vector) in from.chunks_exact(stride).zip(vectors) {
            let row = row[..32].as_ptr();
            unsafe {
                let packed = match is_narrow {
                    true => _mm512_castsi256_si512(_mm256_loadu_si256(row.cast())),
                    false => _mm512_loadu_si512(row.cast()),
                };
                vector.0 = _mm512_mask_permutexvar_epi16(vector.0, lanes, route, packed);
            }
        }
    }
}

#[test]
fn matches_its_naive_twin() {
    // With the instructions enabled the operations are inlined, as they are in the kernel.
    #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,avx512bitalg")]
    fn compare() {
        super::twin::assert_matches::<Avx512, 32>();
    }
    if probe().is_some() {
        unsafe { compare() }
    }
}
