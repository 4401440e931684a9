//! A deduction as JSON: the trace's data, with each step's words beside it.

use serde::Serialize;

use crate::board::{Candidate, Contradiction, Grid, Rule, Solution, Symbols};
use crate::deduce::Deduction;
use crate::format;
use crate::search::Verdict;
use crate::trace::{End, Step, Trace};
use crate::wording::{Voice, Wording};

/// The object that `explain --json` writes.
pub fn deduction_json(deduction: &Deduction) -> impl Serialize {
    #[derive(Serialize)]
    struct Object<'a, Puzzle> {
        format: u32,
        puzzle: Puzzle,
        verdict: Verdict,
        solutions: &'a [Solution],
        complete: bool,
        #[serde(flatten)]
        trace: TraceJson<'a>,
    }
    let position = &deduction.position;
    Object {
        format: 1,
        puzzle: format::to_json(position),
        verdict: deduction.verdict,
        solutions: &deduction.solutions,
        complete: deduction.cut.is_none(),
        trace: TraceJson::new(&deduction.trace, Grid::from(position), position.puzzle().symbols()),
    }
}

#[derive(Serialize)]
struct TraceJson<'a> {
    steps: Vec<StepJson<'a>>,
    end: EndJson<'a>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    #[serde(flatten)]
    step: &'a Step,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum EndJson<'a> {
    Solved,
    Contradiction {
        #[serde(flatten)]
        cause: Contradiction,
        text: String,
    },
    Branch {
        rule: Rule,
        branches: Vec<BranchJson<'a>>,
    },
    Limit,
}

#[derive(Serialize)]
struct BranchJson<'a> {
    assume: Candidate,
    #[serde(flatten)]
    trace: TraceJson<'a>,
}

impl<'a> StepJson<'a> {
    fn new(step: &'a Step, grid: &Grid, symbols: &Symbols) -> Self {
        Self { step, text: Wording::of(step, grid, symbols).text() }
    }
}

impl<'a> TraceJson<'a> {
    fn new(trace: &'a Trace, mut grid: Grid, symbols: &Symbols) -> Self {
        let mut steps = Vec::new();
        for step in &trace.steps {
            steps.push(StepJson::new(step, &grid, symbols));
            step.apply(&mut grid);
        }
        let end = match &trace.end {
            End::Solved => EndJson::Solved,
            End::Limit => EndJson::Limit,
            &End::Contradiction(cause) => EndJson::Contradiction {
                cause,
                text: Voice { grid: &grid, symbols }.contradiction(cause),
            },
            End::Branch { rule, branches } => {
                let branches = branches.iter().map(|branch| {
                    let mut grid = grid.clone();
                    grid.place(branch.assume);
                    BranchJson {
                        assume: branch.assume,
                        trace: Self::new(&branch.trace, grid, symbols),
                    }
                });
                EndJson::Branch { rule: *rule, branches: branches.collect() }
            }
        };
        Self { steps, end }
    }
}
