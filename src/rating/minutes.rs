//! How long a puzzle takes people.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::workload::Workload;
use crate::say;
use crate::text::as_typed;

/// For each feature, its weight in the logarithm of the seconds that an empty cell takes.
/// `cargo run --release --example fit-minutes` fits them.
const WEIGHTS: [f64; 5] = [1.148, 0.373, 0.140, 0.134, 0.062];

/// A predicted solving time, to a tenth of a minute.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "f64")]
pub struct Minutes(u32);

impl Minutes {
    /// Above every prediction.
    pub const MAX: Self = Self(u32::MAX);

    /// The minutes times ten.
    pub fn tenths(self) -> u32 {
        self.0
    }

    fn rounded(minutes: f64) -> Self {
        Self((10.0 * minutes).round() as u32)
    }
}

impl From<&Workload> for Minutes {
    fn from(workload: &Workload) -> Self {
        if workload.blanks == 0 {
            return Self(0);
        }
        // `libm` gives the same bits on every processor, which the system's functions do not.
        let pace = workload.features().iter().zip(WEIGHTS).map(|(x, weight)| x * weight).sum();
        Self::rounded(workload.blanks as f64 * libm::exp(pace) / 60.0).max(Self(1))
    }
}

impl From<Minutes> for f64 {
    fn from(value: Minutes) -> f64 {
        f64::from(value.0) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Minutes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let value = text.trim().parse::<f64>().ok().filter(|value| *value >= 0.0);
        value.map(Self::rounded).ok_or_else(|| say!("scale-not-minutes", found = as_typed(text)))
    }
}
