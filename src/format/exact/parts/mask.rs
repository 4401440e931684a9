//! Lists of candidates as the bit masks that apps store.

use crate::board::{DigitSet, MAX_SIZE};
use crate::format::base::CLASSIC_SIZE;

/// The mask of all of 1 to 9.
pub const FULL_MASK: usize = (1 << CLASSIC_SIZE) - 1;

/// The digits of a mask in which bit 0 is the digit 1.
pub fn from_mask(mask: usize) -> DigitSet {
    DigitSet::from_bits(mask as u32) & DigitSet::all(MAX_SIZE)
}

pub fn to_mask(digits: DigitSet) -> usize {
    digits.bits() as usize
}
