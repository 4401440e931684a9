//! What a check finds, as plain data. It serializes as the fields that `check --json` adds to the
//! verdict and the count.

use serde::{Serialize, Serializer};

use super::{Estimate, Fix, Fixes};
use crate::board::{Candidate, Cell, Clue, DigitSet, PerCell, Puzzle, Solution};
use crate::rating::Grade;
use crate::search::Count;
use crate::symmetry::Symmetry;
use crate::trace::Trace;

/// The full report on a puzzle.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle that was checked.
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// Its solutions, up to the checker's limit.
    #[serde(skip)]
    pub count: Count,
    /// The number of givens.
    pub clues: usize,
    /// The clues of a variant, as they were understood.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Clue>,
    /// The richest symmetry of their pattern.
    pub symmetry: Symmetry,
    /// What there is to say, which depends on the verdict.
    #[serde(flatten)]
    pub finding: Finding,
    /// Whether the solver's timeout passed. It is then the reason for anything left unsettled.
    pub timed_out: bool,
}

/// The part of a report that depends on the [`Verdict`](crate::Verdict) of the same name.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Finding {
    /// Exactly one solution.
    Unique(Proper),
    /// Two or more.
    Multiple(Ambiguity),
    /// No solution.
    None(Conflict),
    /// The time ran out first.
    Unknown {},
}

/// A puzzle with one solution.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Proper {
    /// The solution.
    pub solution: Solution,
    /// How hard it is, unless the time ran out.
    #[serde(flatten)]
    pub grade: Option<Grade>,
    /// The clues that could each go alone.
    pub redundant: Vec<Candidate>,
    /// The clues that a limit left untested.
    pub untested: Vec<Candidate>,
    /// The rules of a variant that could each go alone, and leave the same one solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub redundant_rules: Vec<Clue>,
    /// The rules that a limit left untested.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub untested_rules: Vec<Clue>,
    /// Whether every clue and every rule is needed, if that is known.
    pub minimal: Option<bool>,
    /// Whether the redundant clues could all go at once, if that is known.
    pub removable_together: Option<bool>,
}

/// A puzzle with several solutions.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ambiguity {
    /// About how many, if counting stopped at its limit and sampling could tell.
    #[serde(flatten)]
    pub estimate: Option<Estimate>,
    /// The cells that differ between solutions.
    pub ambiguous: Vec<Cell>,
    /// The digits that each cell has in some solution.
    pub possible: PerCell<DigitSet>,
    /// False if a limit came first, so that there may be more cells and digits than these.
    pub ambiguous_is_complete: bool,
    /// The ambiguous cells in independent groups; none unless they are all known.
    #[serde(rename = "groups")]
    pub tangles: Vec<Tangle>,
    /// What leaves one solution.
    #[serde(flatten)]
    pub fixes: Fixes,
    /// The fewest clues to add, where no single one was found to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub completion: Option<Fix>,
}

/// Ambiguous cells that can be filled in several ways, whatever is chosen elsewhere.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tangle {
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The ways to fill them, if a limit did not come first.
    pub ways: Option<u64>,
}

/// A puzzle with no solution.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Conflict {
    /// Clues that cannot stand together. There are none if the fault is in a Sukaku's lists, in
    /// a variant's rules, or in the geometry itself.
    pub clash: Vec<Candidate>,
    /// The rules of a variant that are part of the clash.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clashing_rules: Vec<Clue>,
    /// The cells of a Sukaku whose lists cannot stand together, even with no clues.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clashing_lists: Vec<Cell>,
    /// Whether it is proved that all but any one of them can stand. Only a limit makes it false.
    pub clash_is_minimal: bool,
    /// The puzzle with nothing but what clashes.
    #[serde(skip)]
    pub core: Puzzle,
    /// The way from the core to a contradiction, if a short one was found.
    #[serde(skip)]
    pub argument: Option<Trace>,
    /// What leaves one solution.
    #[serde(flatten)]
    pub fixes: Fixes,
    /// The digits that each leave one solution when put back in a Sukaku's list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing_from_lists: Vec<Candidate>,
}

/// A puzzle less its spare clues.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Minimized {
    /// What is left. It has the same one solution.
    #[serde(rename = "minimized", serialize_with = "as_saved")]
    pub puzzle: Puzzle,
    /// The clues that went.
    pub removed: Vec<Candidate>,
    /// False if a limit came first, so that more could perhaps go.
    pub proved_minimal: bool,
}

fn as_saved<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    crate::format::to_json(&puzzle.clone().into()).serialize(serializer)
}
