//! How hard techniques are.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::label;

/// How hard a technique is. A puzzle's level is that of the hardest technique that it needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates, pairs and triples.
    Medium,
    /// Small patterns that are spotted by eye.
    Hard,
    /// Chains, almost locked sets and complex fish.
    Expert,
    /// Following an assumption through the grid.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The name used in flags and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The name in prose.
    pub fn title(self) -> &'static str {
        label(match self {
            Self::Easy => "level-easy",
            Self::Medium => "level-medium",
            Self::Hard => "level-hard",
            Self::Expert => "level-expert",
            Self::Extreme => "level-extreme",
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}
