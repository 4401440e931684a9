//! Digits and sets of digits.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::MAX_SIZE;
use crate::say;

/// A value from 1 to the grid's size, whatever [symbol](super::Symbols) stands for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, or `None` for 0 and for values above 25.
    #[inline]
    pub fn new(value: usize) -> Option<Self> {
        NonZeroU8::new(value as u8).filter(|_| value <= MAX_SIZE).map(Self)
    }

    /// The digit whose [`index`](Self::index) this is.
    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value, from 1.
    #[inline]
    pub fn get(self) -> usize {
        self.0.get().into()
    }

    /// The value less one, for indexing.
    #[inline]
    pub fn index(self) -> usize {
        self.get() - 1
    }
}

impl TryFrom<usize> for Digit {
    type Error = String;

    fn try_from(value: usize) -> Result<Self, String> {
        Self::new(value)
            .ok_or_else(|| say!("board-no-such-digit", most = MAX_SIZE, found = value.to_string()))
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Digit>", into = "Vec<Digit>")]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub fn all(size: usize) -> Self {
        Self((1 << size.min(MAX_SIZE)) - 1)
    }

    /// The digits from `low` to `high`; none if `high` is the lower.
    #[inline]
    pub(crate) fn range(low: usize, high: usize) -> Self {
        Self::all(high) - Self::all(low.saturating_sub(1))
    }

    /// The set that has these [`bits`](Self::bits).
    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The sum of the digits.
    pub(crate) fn total(self) -> i32 {
        self.iter().map(|digit| digit.get() as i32).sum()
    }

    /// The value of the lowest digit, of a set that has one.
    #[inline]
    pub(crate) fn low(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the highest digit, or 0.
    #[inline]
    pub(crate) fn high(self) -> i32 {
        (u32::BITS - self.0.leading_zeros()) as i32
    }

    /// The set as a mask in which bit 0 is the digit 1.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// Just the digit if there is one, or else the whole set.
    #[inline]
    pub(super) fn narrowed_to(self, digit: Option<Digit>) -> Self {
        // No branch, so that a loop over a grid vectorises.
        let bit = 1u32 << (digit.map_or(0, |digit| digit.0.get()) & 31) >> 1;
        Self(bit | self.0 & u32::from(bit == 0).wrapping_neg())
    }

    /// The number of digits.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no digits.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two digits or more.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// The lowest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl From<Vec<Digit>> for DigitSet {
    fn from(digits: Vec<Digit>) -> Self {
        digits.into_iter().collect()
    }
}

impl From<DigitSet> for Vec<Digit> {
    fn from(digits: DigitSet) -> Self {
        digits.iter().collect()
    }
}

/// Collects digits, or sets of them, into their union.
impl<T: Into<Self>> FromIterator<T> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | item)
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Self>> $Op<T> for DigitSet {
            type Output = Self;
            #[inline]
            fn $op(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }
        impl<T: Into<Self>> $Assign<T> for DigitSet {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
