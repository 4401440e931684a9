//! Values on the Sudoku Explainer scale.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::say;
use crate::text::as_typed;

/// A value from 1.0 to about 12, in tenths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "f64")]
pub struct Difficulty(pub(super) u8);

impl Difficulty {
    /// Above every rating.
    pub const MAX: Self = Self(u8::MAX);

    pub(crate) const LOWEST: Self = Self(10);
    pub(crate) const HIDDEN_SINGLE_IN_A_LINE: Self = Self(15);
    pub(crate) const NAKED_SINGLE: Self = Self(23);
    /// No puzzle is known to rate higher.
    pub(crate) const HIGHEST: Self = Self(120);

    /// The value times ten.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The value of chains that take this many facts in all: a tenth more for each of the lengths
    /// 4, 6, 8, 12, 16, 24... that they exceed.
    #[inline]
    pub(super) fn with_length(self, facts: usize) -> Self {
        let excess = facts.saturating_sub(3).max(3);
        let octave = excess.ilog2();
        Self(self.0 + (2 * octave + (excess >> (octave - 1) & 1) as u32 - 3) as u8)
    }
}

impl From<Difficulty> for f64 {
    fn from(value: Difficulty) -> f64 {
        f64::from(value.0) / 10.0
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let value = text.trim().parse::<f64>().ok().filter(|value| (0.0..=25.0).contains(value));
        let tenths =
            value.ok_or_else(|| say!("scale-not-a-rating", found = as_typed(text)))? * 10.0;
        Ok(Self(tenths.round() as u8))
    }
}

/// A puzzle's rating. It prints as `ER/EP/ED`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SeRating {
    /// The highest value in the solve.
    pub er: Difficulty,
    /// The highest value up to the first placement.
    pub ep: Difficulty,
    /// The value of the first step.
    pub ed: Difficulty,
    /// The points at which singles ran out, in order.
    #[serde(skip)]
    pub hurdles: Vec<Hurdle>,
}

/// What it took to place one more digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hurdle {
    /// The number of filled cells at the time.
    pub filled: usize,
    /// The highest value among the steps used there.
    pub difficulty: Difficulty,
    /// The scale's name for that step.
    pub name: &'static str,
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_length_limit_adds_a_tenth() {
        for (limit, tenths) in
            [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384].into_iter().zip(70..)
        {
            assert_eq!(
                [2, 3].map(|more| Difficulty(70).with_length(limit + more).0),
                [tenths, tenths + 1]
            );
        }
        assert_eq!(Difficulty(65).with_length(4), Difficulty(65));
    }
}
