//! Stored traces, and the claims made about them.

use serde::Deserialize;

use super::flaw::{Fault, Flaw, Refusal, ensure};
use super::verifier::Verifier;
use crate::board::{Digit, Grid, Position, Solution};
use crate::search::{Deadline, Solver, Verdict};
use crate::trace::stored::{self, FORMAT, Missing, Stored};
use crate::trace::{Step, Summary, Trace};
use crate::{format, say};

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
#[error("{}", say!("saved-not-a-trace", why = self.0))]
pub struct NotATrace(pub(super) String);

impl SavedTrace {
    /// Reads one object, whose depth the stack must have room for.
    pub(super) fn parse(json: &[u8]) -> Result<Self, NotATrace> {
        let mut parser = serde_json::Deserializer::from_slice(json);
        parser.disable_recursion_limit();
        let Stored { format, puzzle, verdict, solutions, complete, steps, end, .. } =
            Stored::<serde_json::Value, String, Step>::deserialize(&mut parser)
                .map_err(|error| NotATrace(error.to_string()))?;
        if !(1..=FORMAT).contains(&format) {
            return Err(NotATrace(say!("saved-other-format", format, known = FORMAT)));
        }
        let position = format::from_json(&puzzle)
            .map_err(|error| NotATrace(say!("saved-bad-puzzle", error = error.to_string())))?;
        let trace = stored::restore(steps, end).map_err(|missing| match missing {
            Missing::Cause => Refusal::Untrue("flaw-no-cause").into(),
            Missing::Rule => Refusal::Untrue("flaw-no-rule").into(),
        });
        Ok(Self { position, trace, verdict, solutions, complete })
    }

    /// Checks every step, and then what is claimed of the whole.
    pub fn verify(&self, solver: Solver) -> Result<Summary, Fault> {
        self.verify_until(solver, Deadline::default())
    }

    /// As [`verify`](Self::verify), but it gives `None` if the solver's timeout passes.
    #[doc(hidden)]
    pub fn verify_in_time(&self, solver: Solver) -> Option<Result<Summary, Fault>> {
        let solver = solver.started();
        Some(self.verify_until(solver, solver.deadline())).filter(|_| !solver.is_out_of_time())
    }

    fn verify_until(&self, solver: Solver, deadline: Deadline) -> Result<Summary, Fault> {
        let trace = self.trace.as_ref().map_err(|flaw| Fault::Whole(flaw.clone()))?;
        let mut verifier = Verifier::new(self.position.puzzle(), solver);
        verifier.deadline = deadline;
        let reached = verifier.trace(&Grid::from(&self.position), trace).or_else(|fault| {
            // A trace is free to do without the houses that its puzzle only implies.
            verifier.trace(&Grid::as_stated(&self.position), trace).map_err(|_| fault)
        })?;
        self.check_claims(trace, &reached, &verifier).map_err(|flaw| Fault::Whole(flaw.into()))?;
        Ok(trace.summary())
    }

    fn check_claims(
        &self,
        trace: &Trace,
        reached: &[Solution],
        verifier: &Verifier,
    ) -> Result<(), Refusal> {
        let is_verdict_right = |claim: &str| {
            claim == "unknown"
                || verifier.verdict() == Verdict::Unknown
                || serde_json::json!(verifier.verdict()) == claim
        };
        ensure(reached.iter().map(Solution::values).eq(&self.solutions), "flaw-wrong-solutions")?;
        ensure(!self.complete || trace.is_complete(), "flaw-not-complete")?;
        ensure(self.verdict.as_deref().is_none_or(is_verdict_right), "flaw-wrong-verdict")
    }
}
