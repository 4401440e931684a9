//! Any number of sets of the digits 1 to 9, as a bit for each.

use std::ops::{BitAnd, BitOr};
use std::sync::LazyLock;

use crate::board::{Digit, DigitSet};

const WORDS: usize = 8;
/// The digits that choose a bit within a word. The rest choose the word.
const IN_A_WORD: usize = 6;
/// For each of those, the bits of the sets that lack it.
const LACKING: [u64; IN_A_WORD] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
const TOTALS: usize = 46;

static BY_TOTAL: LazyLock<[SetsOfDigits; TOTALS]> = LazyLock::new(|| {
    let mut by_total = [SetsOfDigits::NONE; TOTALS];
    for set in 0..64 * WORDS {
        by_total[DigitSet::from_bits(set as u32).total() as usize].0[set / 64] |= 1 << (set % 64);
    }
    by_total
});

#[derive(Clone, Copy)]
pub(super) struct SetsOfDigits([u64; WORDS]);

impl SetsOfDigits {
    pub const HIGHEST: i32 = 9;
    pub const NONE: Self = Self([0; WORDS]);
    pub const ONLY_EMPTY: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Those that lack the digit, with it put in.
    #[inline]
    pub fn adding(self, digit: Digit) -> Self {
        Self(match digit.index().checked_sub(IN_A_WORD) {
            None => self.0.map(|word| (word & LACKING[digit.index()]) << (1 << digit.index())),
            Some(bit) => std::array::from_fn(|at| {
                if at >> bit & 1 == 1 { self.0[(at ^ 1 << bit) % WORDS] } else { 0 }
            }),
        })
    }

    /// Those that have the digit, with it taken out.
    #[inline]
    pub fn removing(self, digit: Digit) -> Self {
        Self(match digit.index().checked_sub(IN_A_WORD) {
            None => self.0.map(|word| word >> (1 << digit.index()) & LACKING[digit.index()]),
            Some(bit) => std::array::from_fn(|at| {
                if at >> bit & 1 == 0 { self.0[(at ^ 1 << bit) % WORDS] } else { 0 }
            }),
        })
    }

    /// A bit for what each adds up to.
    pub fn totals(self) -> u64 {
        BY_TOTAL
            .iter()
            .rev()
            .fold(0, |bits, &sets| bits << 1 | u64::from(!(self & sets).is_empty()))
    }

    /// Those whose total passes the test.
    pub fn making(self, fits: impl Fn(i32) -> bool) -> Self {
        self & BY_TOTAL
            .iter()
            .zip(0..)
            .filter(|it| fits(it.1))
            .fold(Self::NONE, |all, (&sets, _)| all | sets)
    }
}

impl BitOr for SetsOfDigits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for SetsOfDigits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}
