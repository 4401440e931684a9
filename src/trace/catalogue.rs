//! The techniques.

use serde::{Deserialize, Serialize};

/// A named way to make progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// The last open cell of a house.
    FullHouse,
    /// A digit with one place in a house.
    HiddenSingle,
    /// A cell with one candidate.
    NakedSingle,
}

impl Technique {
    /// The name, as it starts a line.
    pub fn name(self) -> &'static str {
        match self {
            Self::FullHouse => "Full house",
            Self::HiddenSingle => "Hidden single",
            Self::NakedSingle => "Naked single",
        }
    }
}
