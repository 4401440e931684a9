//! The schema of a stored trace, for writing and for reading.
//!
//! `S` is a step: with its words when it is written, and a bare [`Step`] when it is read.

use serde::{Deserialize, Serialize};

use super::{Branch, End, Step, Trace};
use crate::board::{Candidate, Cell, Clash, Contradiction, Digit, Grid, Rule};

/// The newest version of the schema. A trace has the version of its puzzle.
pub(crate) const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored<Puzzle, Verdict, S> {
    pub format: u32,
    pub puzzle: Puzzle,
    pub verdict: Option<Verdict>,
    pub solutions: Vec<Vec<Digit>>,
    pub complete: bool,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub bug: Option<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub doubtful: Vec<Cell>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub key_step: Option<usize>,
    pub steps: Vec<S>,
    pub end: StoredEnd<S>,
}

/// A struct rather than a tagged enum, which serde would copy once for each branch around it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEnd<S> {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<Clash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty: Option<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<usize>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    branches: Vec<StoredBranch<S>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Solved,
    Contradiction,
    Branch,
    Limit,
}

#[derive(Serialize, Deserialize)]
struct StoredBranch<S> {
    assume: Candidate,
    steps: Vec<S>,
    end: StoredEnd<S>,
}

/// Gives the words that are stored beside the data.
pub(crate) trait Teller<'a> {
    type Step;
    /// Tells steps in turn, and makes their changes to `grid`.
    fn steps(&self, steps: &'a [Step], grid: &mut Grid) -> Vec<Self::Step>;
    fn contradiction(&self, cause: Contradiction, grid: &Grid) -> String;
}

/// The `steps` and the `end` that store a trace from `grid`.
pub(crate) fn store<'a, T: Teller<'a>>(
    trace: &'a Trace,
    mut grid: Grid,
    teller: &T,
) -> (Vec<T::Step>, StoredEnd<T::Step>) {
    let steps = teller.steps(&trace.steps, &mut grid);
    let bare = |kind| StoredEnd {
        kind,
        clash: None,
        empty: None,
        broken: None,
        text: None,
        rule: None,
        branches: Vec::new(),
    };
    let end = match &trace.end {
        End::Solved => bare(Kind::Solved),
        End::Limit => bare(Kind::Limit),
        &End::Contradiction(cause) => {
            let text = Some(teller.contradiction(cause, &grid));
            let end = StoredEnd { text, ..bare(Kind::Contradiction) };
            match cause {
                Contradiction::Clash(clash) => StoredEnd { clash: Some(clash), ..end },
                Contradiction::Empty(rule) => StoredEnd { empty: Some(rule), ..end },
                Contradiction::Broken(clue) => StoredEnd { broken: Some(clue), ..end },
            }
        }
        End::Branch { rule, branches } => {
            let branches = branches.iter().map(|&Branch { assume, ref trace }| {
                let (steps, end) = store(trace, grid.assuming(assume), teller);
                StoredBranch { assume, steps, end }
            });
            StoredEnd { rule: Some(*rule), branches: branches.collect(), ..bare(Kind::Branch) }
        }
    };
    (steps, end)
}

/// A field that an end of its kind must have.
pub(crate) enum Missing {
    Cause,
    Rule,
}

/// The trace that `steps` and `end` store.
pub(crate) fn restore(steps: Vec<Step>, end: StoredEnd<Step>) -> Result<Trace, Missing> {
    let end = match end.kind {
        Kind::Solved => End::Solved,
        Kind::Limit => End::Limit,
        Kind::Contradiction => {
            let cause = end.clash.map(Contradiction::Clash).or(end.empty.map(Contradiction::Empty));
            End::Contradiction(
                cause.or(end.broken.map(Contradiction::Broken)).ok_or(Missing::Cause)?,
            )
        }
        Kind::Branch => {
            let branches = end.branches.into_iter().map(|StoredBranch { assume, steps, end }| {
                Ok(Branch { assume, trace: restore(steps, end)? })
            });
            End::Branch {
                rule: end.rule.ok_or(Missing::Rule)?,
                branches: branches.collect::<Result<_, _>>()?,
            }
        }
    };
    Ok(Trace { steps, end })
}
