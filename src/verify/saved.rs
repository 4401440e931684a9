//! Traces as `explain --json` stores them.

use serde::Deserialize;

use super::flaw::{Fault, Flaw, ensure};
use super::verifier::Verifier;
use crate::board::{
    Candidate, Cell, Clash, Contradiction, Digit, Grid, House, MAX_SIZE, Position, Rule,
};
use crate::format;
use crate::search::{Solver, Verdict};
use crate::trace::{Branch, End, Step, Summary, Trace};

/// A branch for every cell, each three levels of JSON deep, and room for the steps.
const DEEPEST_JSON: usize = 3 * MAX_SIZE * MAX_SIZE + 64;
/// Enough to parse JSON that deep, even unoptimised.
const STACK_BYTES: usize = 64 << 20;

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
pub struct NotATrace(String);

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
    /// Reads the JSON objects in `text`, a trace each, up to and including the first error.
    pub fn read_all(text: &str) -> Vec<Result<Self, NotATrace>> {
        if depth(text) > DEEPEST_JSON {
            return vec![Err(NotATrace(format!(
                "it is nested deeper than the limit of {DEEPEST_JSON}"
            )))];
        }
        let read = || {
            let mut parser =
                serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
            parser.disable_recursion_limit();
            let objects = parser
                .into_iter()
                .map(|stored| stored.map_err(|error| NotATrace(error.to_string())));
            objects.map(|stored| Self::new(stored?)).collect::<Vec<_>>()
        };
        let traces = std::thread::scope(|scope| {
            let reader =
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, read)?;
            Ok(reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        match traces {
            Ok(traces) if traces.is_empty() => vec![Err(NotATrace("it is empty".to_owned()))],
            Ok(traces) => traces,
            Err::<_, std::io::Error>(error) => {
                vec![Err(NotATrace(format!("no memory to read it in: {error}")))]
            }
        }
    }

    fn new(stored: Stored) -> Result<Self, NotATrace> {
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

/// How deeply brackets nest, outside strings.
fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0usize, 0, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if in_string => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
