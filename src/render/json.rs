//! Deductions and hints as JSON: the data, with each step's words beside it.

use serde::Serialize;

use crate::board::{Candidate, Contradiction, Grid, Position, Rule, Solution, Symbols};
use crate::deduce::{Advice, Deduction, Hint, Mistake};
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

/// The object that `hint --json` writes.
pub fn hint_json(hint: &Hint) -> impl Serialize {
    let (outcome, steps) = match &hint.advice {
        Advice::Steps(steps) => ("steps", &steps[..]),
        Advice::Possible => ("possible", &[][..]),
        Advice::Stuck => ("stuck", &[][..]),
        Advice::Unsolvable => ("unsolvable", &[][..]),
        Advice::Unknown => ("unknown", &[][..]),
    };
    let steps =
        StepJson::in_turn(steps, &mut Grid::from(&hint.position), hint.position.puzzle().symbols());
    let (outcome, steps, why) = if hint.mistakes.is_empty() {
        (outcome, steps, Vec::new())
    } else {
        ("mistake", Vec::new(), steps)
    };
    HintJson { format: 1, outcome, mistakes: &hint.mistakes, steps, why }
}

/// The object that `hint --find --json` writes, for steps that each hold in `position`.
pub fn found_json<'a>(
    position: &Position,
    mistakes: &'a [Mistake],
    steps: &'a [Step],
) -> impl Serialize + use<'a> {
    let grid = Grid::from(position);
    let steps =
        steps.iter().map(|step| StepJson::new(step, &grid, position.puzzle().symbols())).collect();
    HintJson { format: 1, outcome: "steps", mistakes, steps, why: Vec::new() }
}

#[derive(Serialize)]
struct HintJson<'a> {
    format: u32,
    outcome: &'static str,
    mistakes: &'a [Mistake],
    steps: Vec<StepJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<StepJson<'a>>,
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

    fn in_turn(steps: &'a [Step], grid: &mut Grid, symbols: &Symbols) -> Vec<Self> {
        let take = |step| {
            let told = Self::new(step, grid, symbols);
            step.apply(grid);
            told
        };
        steps.iter().map(take).collect()
    }
}

impl<'a> TraceJson<'a> {
    fn new(trace: &'a Trace, mut grid: Grid, symbols: &Symbols) -> Self {
        let steps = StepJson::in_turn(&trace.steps, &mut grid, symbols);
        let end = match &trace.end {
            End::Solved => EndJson::Solved,
            End::Limit => EndJson::Limit,
            &End::Contradiction(cause) => EndJson::Contradiction {
                cause,
                text: Voice { grid: &grid, symbols }.contradiction(cause),
            },
            End::Branch { rule, branches } => {
                let branches = branches.iter().map(|branch| BranchJson {
                    assume: branch.assume,
                    trace: Self::new(&branch.trace, grid.assuming(branch.assume), symbols),
                });
                EndJson::Branch { rule: *rule, branches: branches.collect() }
            }
        };
        Self { steps, end }
    }
}
