//! The shapes of proof. A few shapes carry all the techniques, which keeps the checker small.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::board::{Candidate, Cell, DigitSet, Rule};

/// Why a step holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The rule has one candidate left.
    Single {
        /// A cell, or a digit in a house.
        rule: Rule,
    },
    /// The base rules use up the cover rules, unless a *fin* is true: a base candidate that the
    /// cover leaves out.
    Cover {
        /// Rules that must each be satisfied.
        base: Vec<Rule>,
        /// Rules that can each be satisfied only once.
        cover: Vec<Rule>,
    },
    /// One end of a chain is true.
    Chain(Chain),
    /// In each cluster, one color is wholly true and the other wholly false.
    Colors {
        /// One cluster or two, each as its two colors.
        clusters: Vec<[Vec<Candidate>; 2]>,
    },
    /// With a target in place, every way to fill `cells` leaves one of `sets` short of digits.
    Exclusion {
        /// The cells whose combinations are tried.
        cells: Vec<Cell>,
        /// Groups of cells, each within one house.
        sets: Vec<Vec<Cell>>,
    },
    /// The arm ends in a contradiction, so its assumption is false.
    Refutation(Arm),
    /// Whichever candidate satisfies the rule, the targets go.
    Cases {
        /// The rule that the cases exhaust.
        rule: Rule,
        /// One arm for each of its candidates.
        arms: Vec<Arm>,
    },
    /// A target would complete a pattern that no puzzle with one solution has.
    Deadly(Deadly),
}

/// Strong links in a row. Each link's `to` conflicts with the next one's `from`, so if the first
/// `from` is false then the last `to` is true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chain {
    /// The links, in order.
    pub links: Vec<Link>,
    /// Whether the last `to` also conflicts with the first `from`. Then exactly one side of every
    /// link is true, and one side of every conflict.
    pub is_loop: bool,
}

/// If all of `from` are false, then one of `to` is true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// Candidates of one digit.
    pub from: Vec<Candidate>,
    /// Candidates of one digit.
    pub to: Vec<Candidate>,
    /// What makes the link strong.
    pub by: Strength,
}

/// Why two groups of candidates cannot both be false.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strength {
    /// Between them they are all the candidates of a rule.
    Rule(Rule),
    /// They are two digits of an almost locked set: N cells of a house with N + 1 digits.
    Set(Vec<Cell>),
}

/// An assumption, and ordinary steps that follow from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arm {
    /// The candidate that is placed on trial.
    pub assume: Candidate,
    /// Only those steps that the conclusion needs.
    pub steps: Vec<Step>,
    /// The rule that is left with no candidate, if the arm ends that way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<Rule>,
}

/// Cells that cannot all hold their pattern digits, because swapping those would give a second
/// solution. Their other candidates are the *guardians*, and one of them must be true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deadly {
    /// Every house holds each pattern digit in two of these cells or in none.
    pub pattern: Vec<PatternCell>,
    /// Rules that a target would leave with one candidate, in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Rule>,
    /// Cells of one house that a target and a guardian together would leave short of digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subset: Vec<Cell>,
}

/// A cell of a deadly pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternCell {
    /// The cell, which is not a given.
    #[serde(flatten)]
    pub cell: Cell,
    /// The two digits that could be swapped there.
    pub digits: DigitSet,
}

impl Reason {
    /// The arms of a refutation or of a proof by cases.
    pub fn arms(&self) -> &[Arm] {
        match self {
            Self::Refutation(arm) => std::slice::from_ref(arm),
            Self::Cases { arms, .. } => arms,
            _ => &[],
        }
    }

    /// Roughly how many things a reader must take in to follow it.
    pub fn size(&self) -> usize {
        match self {
            Self::Single { .. } => 1,
            Self::Cover { base, .. } => base.len(),
            Self::Chain(chain) => chain.links.iter().map(Link::size).sum(),
            Self::Colors { clusters } => clusters.iter().flatten().map(Vec::len).sum::<usize>() / 2,
            Self::Exclusion { cells, sets } => {
                cells.len() + sets.iter().map(Vec::len).sum::<usize>()
            }
            Self::Refutation(_) | Self::Cases { .. } => self.arms().iter().map(Arm::size).sum(),
            Self::Deadly(deadly) => 2 + deadly.links.len() + deadly.subset.len(),
        }
    }
}

impl Link {
    fn size(&self) -> usize {
        match &self.by {
            Strength::Rule(_) => 1,
            Strength::Set(cells) => cells.len(),
        }
    }
}

impl Arm {
    fn size(&self) -> usize {
        1 + self.steps.iter().map(|step| step.reason.size()).sum::<usize>()
    }
}
