//! Sixteen lanes of AVX2.
//!
//! # Safety
//! `Avx2` is private to this file, and is used only once `probe` has found the instructions: by
//! `run`, and by the test. That makes every intrinsic here sound to call. Loads and stores
//! go through slices that are first cut to the length that they touch.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "one contract, stated above")]

use std::arch::x86_64::*;

use super::kernel::{self, Batch};
use super::lanes::{LaneSet, Lanes};

pub(super) fn probe() -> Option<fn(&mut Batch)> {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    is_supported.then_some(|batch| unsafe { run(batch) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run(batch: &mut Batch) {
    kernel::run::<Avx2>(batch);
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// For each set of eight lanes, the byte shuffle that gathers them, or that scatters to them.
/// A byte with its top bit set selects nothing.
const fn shuffles(gather: bool) -> [[u16; 8]; 256] {
    let mut table = [[0x8080; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (set, lane) = (entry / 8, entry % 8);
        if set >> lane & 1 == 1 {
            let rank = (set & ((1 << lane) - 1) as usize).count_ones() as usize;
            let (to, from) = if gather { (rank, lane) } else { (lane, rank) };
            table[set][to] = from as u16 * 0x0202 + 0x0100;
        }
        entry += 1;
    }
    table
}

static GATHER: [[u16; 8]; 256] = shuffles(true);
static SCATTER: [[u16; 8]; 256] = shuffles(false);

/// AVX2 shuffles bytes only within each half of a vector, so the halves travel separately. Gives
/// the shuffle, and the slot at which the high half's lanes start, which is 8 at most.
#[inline(always)]
fn route(table: &[[u16; 8]; 256], lanes: LaneSet) -> (__m256i, usize) {
    let (low, high) = (lanes as u8, (lanes >> 8) as u8);
    let [low_half, high_half] = [low, high].map(|half| table[usize::from(half)].as_ptr().cast());
    (unsafe { _mm256_loadu2_m128i(high_half, low_half) }, low.count_ones() as usize)
}

impl Lanes for Avx2 {
    const WIDTH: usize = 16;
    const UNIT: u16 = 1024;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(unsafe { _mm256_set1_epi16(value as i16) })
    }
    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        unsafe { &*(&raw const self.0).cast::<[u16; 16]>() }
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        unsafe { &mut *(&raw mut self.0).cast::<[u16; 16]>() }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }
    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_subs_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }
    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
    #[inline(always)]
    fn count(self) -> Self {
        // A shuffle looks up a byte's low four bits. Adding the byte brings in the fifth, which is
        // worth 16, and the table makes up for the other four.
        const TABLE: [u8; 16] = {
            let (mut table, mut bits) = ([0; 16], 0u8);
            while bits < 16 {
                table[bits as usize] = 16 * bits.count_ones() as u8 - bits;
                bits += 1;
            }
            table
        };
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(TABLE.as_ptr().cast()));
            let bytes = _mm256_add_epi8(_mm256_shuffle_epi8(table, self.0), self.0);
            Self(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8((Self::UNIT / 16) as i8)))
        }
    }
    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(unsafe {
            _mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpeq_epi16(self.0, other.0))
        })
    }
    #[inline(always)]
    fn equal_lanes(self, other: Self) -> LaneSet {
        unsafe {
            let equal = _mm256_cmpeq_epi16(self.0, other.0);
            let (low, high) = (_mm256_castsi256_si128(equal), _mm256_extracti128_si256::<1>(equal));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)) as LaneSet
        }
    }
    #[inline(always)]
    fn compress(vectors: &[Self], lanes: LaneSet, to: &mut [u16], stride: usize) {
        let (shuffle, middle) = route(&GATHER, lanes);
        let rows = to[..(vectors.len() - 1) * stride + 16].as_mut_ptr();
        for (index, vector) in vectors.iter().enumerate() {
            unsafe {
                let (row, packed) =
                    (rows.add(index * stride), _mm256_shuffle_epi8(vector.0, shuffle));
                _mm_storeu_si128(row.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(row.add(middle).cast(), _mm256_extracti128_si256::<1>(packed));
            }
        }
    }
    #[inline(always)]
    fn expand(vectors: &mut [Self], lanes: LaneSet, from: &[u16], stride: usize) {
        let (shuffle, middle) = route(&SCATTER, lanes);
        let rows = from[..(vectors.len() - 1) * stride + 16].as_ptr();
        for (index, vector) in vectors.iter_mut().enumerate() {
            vector.0 = unsafe {
                let row = rows.add(index * stride);
                let packed = _mm256_loadu2_m128i(row.add(middle).cast(), row.cast());
                _mm256_blendv_epi8(_mm256_shuffle_epi8(packed, shuffle), vector.0, shuffle)
            };
        }
    }
}

#[test]
fn matches_its_naive_twin() {
    if probe().is_some() {
        super::twin::assert_matches::<Avx2, 16>();
    }
}
