//! One deduction, with its proof. A few shapes of proof carry all the techniques, which keeps the
//! checker small.

use serde::{Deserialize, Serialize};

use super::{Balance, Bearing, Deadly, Link, Technique};
use crate::board::{Candidate, Cell, Clue, Grid, Rule};

/// One deduction: what it changes, and why it may.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The name of the idea.
    pub technique: Technique,
    /// Digits placed. Each also leaves the cells that it sees, which `eliminations` does not list.
    pub placements: Vec<Candidate>,
    /// Candidates removed, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The proof.
    pub reason: Reason,
}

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
    /// With a target in place, some clues cannot be satisfied.
    Clues(Bearing),
    /// With a target in place, a sum cannot be made.
    Sum(Balance),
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
    /// The conflicts, between its links or with its targets, that only a clue brings about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joints: Vec<Joint>,
}

/// Two candidates that a clue keeps from both being true.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Joint {
    /// With this one placed,
    pub from: Candidate,
    /// this one is removed,
    pub to: Candidate,
    /// for a reason of the kind [`Reason::Clues`] or [`Reason::Sum`].
    pub by: Reason,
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
    /// The clues or the sum that can no longer be satisfied, if it ends that way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub impasse: Option<Box<Reason>>,
}

impl Step {
    /// A step that places the only candidate of `rule`.
    pub(crate) fn single(technique: Technique, rule: Rule, placement: Candidate) -> Self {
        let reason = Reason::Single { rule };
        Self { technique, placements: vec![placement], eliminations: Vec::new(), reason }
    }

    /// A step that removes candidates.
    pub fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        reason: Reason,
    ) -> Self {
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, placements: Vec::new(), eliminations, reason }
    }

    /// Makes the step's changes.
    pub fn apply(&self, grid: &mut Grid) {
        self.eliminations.iter().for_each(|&candidate| grid.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| grid.place(candidate));
    }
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

    /// The clues that it names itself, and not in an arm or a joint.
    pub(crate) fn clues(&self) -> Vec<&Clue> {
        match self {
            Self::Clues(bearing) => bearing.clues.iter().collect(),
            Self::Sum(balance) => balance.parts.iter().map(|part| &part.clue).collect(),
            _ => Vec::new(),
        }
    }

    /// The cells whose digits those clues weigh.
    pub(crate) fn clued_cells(&self) -> Vec<Cell> {
        match self {
            Self::Clues(bearing) => bearing.cells.clone(),
            Self::Sum(balance) => balance.groups.concat(),
            _ => Vec::new(),
        }
    }

    /// Roughly how many things a reader must take in to follow it.
    pub fn size(&self) -> usize {
        match self {
            Self::Single { .. } => 1,
            Self::Cover { base, .. } => base.len(),
            Self::Chain(chain) => {
                chain.links.iter().map(Link::size).sum::<usize>()
                    + chain.joints.len().min(chain.links.len())
            }
            Self::Clues(bearing) => {
                bearing.clues.len().max(1) + usize::from(bearing.needs.is_some())
            }
            Self::Sum(balance) => balance.houses.len() + balance.parts.len().div_ceil(3),
            Self::Colors { clusters } => clusters.iter().flatten().map(Vec::len).sum::<usize>() / 2,
            Self::Exclusion { cells, sets } => {
                cells.len() + sets.iter().map(Vec::len).sum::<usize>()
            }
            Self::Refutation(_) | Self::Cases { .. } => self.arms().iter().map(Arm::size).sum(),
            Self::Deadly(deadly) => 2 + deadly.links.len() + deadly.subset.len(),
        }
    }
}

impl Arm {
    fn size(&self) -> usize {
        1 + self.steps.iter().map(|step| step.reason.size()).sum::<usize>()
    }
}
