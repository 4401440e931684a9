//! Traces as `explain --json` stores them.

use serde::Deserialize;

use super::flaw::{Fault, Flaw, ensure};
use super::verifier::Verifier;
use crate::board::{Candidate, Cell, Clash, Contradiction, Digit, Grid, House, Position, Rule};
use crate::format;
use crate::search::{Solver, Verdict};
use crate::trace::{Branch, End, Step, Summary, Trace};

/// A trace that has been read, with the claims made about it, none of which is trusted yet.
#[derive(Debug)]
pub struct SavedTrace {
    position: Position,
    /// A run of steps may end in a way that its own fields do not back.
    trace: Result<Trace, Flaw>,
    verdict: Option<String>,
    solutions: Vec<Vec<Digit>>,
    complete: bool,
}

/// Text that is not a stored trace.
#[derive(Debug, thiserror::Error)]
#[error("not a trace from `explain --json`: {0}")]
pub struct NotATrace(pub(super) String);

#[derive(Deserialize)]
struct Stored {
    format: u32,
    puzzle: serde_json::Value,
    verdict: Option<String>,
    solutions: Vec<Vec<Digit>>,
    complete: bool,
    steps: Vec<Step>,
    end: StoredEnd,
}

#[derive(Deserialize)]
struct StoredEnd {
    kind: Kind,
    clash: Option<StoredClash>,
    empty: Option<Rule>,
    rule: Option<Rule>,
    #[serde(default)]
    branches: Vec<StoredBranch>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Solved,
    Contradiction,
    Branch,
    Limit,
}

#[derive(Deserialize)]
struct StoredClash {
    house: House,
    digit: Digit,
    cells: [Cell; 2],
}

#[derive(Deserialize)]
struct StoredBranch {
    assume: Candidate,
    steps: Vec<Step>,
    end: StoredEnd,
}

impl SavedTrace {
    /// Reads one object, whose depth the stack must have room for.
    pub(super) fn parse(json: &[u8]) -> Result<Self, NotATrace> {
        let mut parser = serde_json::Deserializer::from_slice(json);
        parser.disable_recursion_limit();
        let stored =
            Stored::deserialize(&mut parser).map_err(|error| NotATrace(error.to_string()))?;
        if stored.format != 1 {
            return Err(NotATrace(format!(
                "it is in format {}, and this version reads format 1",
                stored.format
            )));
        }
        let position = format::from_json(&stored.puzzle)
            .map_err(|error| NotATrace(format!("its puzzle: {error}")))?;
        let Stored { verdict, solutions, complete, steps, end, .. } = stored;
        Ok(Self { position, trace: assemble(steps, end), verdict, solutions, complete })
    }

    /// Checks every step, and then what is claimed of the whole.
    pub fn verify(&self, solver: Solver) -> Result<Summary, Fault> {
        let trace = self.trace.as_ref().map_err(|flaw| Fault::Whole(flaw.clone()))?;
        let verifier = Verifier::new(self.position.puzzle(), solver);
        let reached = verifier.trace(&Grid::from(&self.position), trace)?;
        let are_listed = reached.iter().map(|solution| solution.values()).eq(&self.solutions);
        let is_verdict_right = |claim: &str| {
            claim == "unknown"
                || verifier.verdict() == Verdict::Unknown
                || serde_json::json!(verifier.verdict()) == claim
        };
        ensure(are_listed, "the solutions listed are not those that the trace reaches, in order")
            .and(ensure(
                !self.complete || trace.is_complete(),
                "it claims to be complete, but a branch ends at a limit",
            ))
            .and_then(|()| {
                ensure(
                    self.verdict.as_deref().is_none_or(is_verdict_right),
                    "its verdict on the puzzle is wrong",
                )
            })
            .map_err(Fault::Whole)?;
        Ok(trace.summary())
    }
}

fn assemble(steps: Vec<Step>, end: StoredEnd) -> Result<Trace, Flaw> {
    let end = match end.kind {
        Kind::Solved => End::Solved,
        Kind::Limit => End::Limit,
        Kind::Contradiction => {
            let clash =
                end.clash.map(|StoredClash { house, digit, cells }| Clash { house, digit, cells });
            let cause = clash.map(Contradiction::Clash).or(end.empty.map(Contradiction::Empty));
            End::Contradiction(cause.ok_or(Flaw::Untrue("a contradiction names no cause"))?)
        }
        Kind::Branch => {
            let branch =
                |b: StoredBranch| Ok(Branch { assume: b.assume, trace: assemble(b.steps, b.end)? });
            End::Branch {
                rule: end.rule.ok_or(Flaw::Untrue("a branch names no rule"))?,
                branches: end.branches.into_iter().map(branch).collect::<Result<_, Flaw>>()?,
            }
        }
    };
    Ok(Trace { steps, end })
}
