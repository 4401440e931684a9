//! Deductions and hints as JSON: the data, with each step's words beside it.

use serde::Serialize;

use crate::board::{Contradiction, Grid, Position, Symbols};
use crate::deduce::{Advice, Bug, Deduction, Hint, Mistake};
use crate::format;
use crate::trace::Step;
use crate::trace::stored::{self, Stored, Teller};
use crate::wording::{Voice, Wording};

/// The object that `explain --json` writes.
pub fn deduction_json(deduction: &Deduction) -> impl Serialize {
    let position = &deduction.position;
    let words = Words(position.puzzle().symbols());
    let (steps, end) = stored::store(&deduction.trace, Grid::from(position), &words);
    Stored {
        format: format::version_of(position.puzzle()) as u32,
        puzzle: format::to_json(position),
        verdict: Some(deduction.verdict),
        solutions: deduction.solutions.iter().map(|it| it.values().to_vec()).collect(),
        complete: deduction.cut.is_none(),
        bug: deduction.bug().as_ref().map(Bug::to_string),
        unread: position.puzzle().unread().to_vec(),
        doubtful: position.puzzle().doubtful().to_vec(),
        key_step: deduction.trace.key_step().map(|key| key.number),
        steps,
        end,
    }
}

/// The object that `hint --json` writes.
pub fn hint_json(hint: &Hint) -> impl Serialize {
    let outcome = match hint.advice {
        Advice::Steps(_) => "steps",
        Advice::Possible => "possible",
        Advice::Stuck => "stuck",
        Advice::Unsolvable => "unsolvable",
        Advice::Unknown | Advice::Bug(_) => "unknown",
    };
    let words = Words(hint.position.puzzle().symbols());
    let grid = Grid::from(&hint.position);
    let mut steps = words.steps(hint.steps(), &mut grid.clone());
    for told in steps.iter_mut().filter(|_| hint.is_trial()) {
        let mut wording = Wording::of(told.step, &grid, words.0);
        wording.make_trial();
        told.text = wording.text();
    }
    let (outcome, steps, why) = if hint.mistakes.is_empty() {
        (outcome, steps, Vec::new())
    } else {
        ("mistake", Vec::new(), steps)
    };
    let (bug, noted) = (hint.bug().as_ref().map(Bug::to_string), &hint.noted);
    HintJson { noted, steps, why, bug, ..HintJson::new(outcome, &hint.position, &hint.mistakes) }
}

/// The object that `hint --find --json` writes, for steps that each hold in `position`.
pub fn found_json<'a>(
    position: &Position,
    mistakes: &'a [Mistake],
    steps: &'a [Step],
) -> impl Serialize + use<'a> {
    let (grid, words) = (Grid::from(position), Words(position.puzzle().symbols()));
    let steps = steps.iter().map(|step| words.step(step, &grid)).collect();
    HintJson { steps, ..HintJson::new("steps", position, mistakes) }
}

/// What `hint --find --json` writes in place of steps that failed their check.
pub fn bug_json<'a>(
    position: &Position,
    mistakes: &'a [Mistake],
    bug: Bug,
) -> impl Serialize + use<'a> {
    HintJson { bug: Some(bug.to_string()), ..HintJson::new("unknown", position, mistakes) }
}

/// What `hint --find --json` writes if the time runs out.
#[doc(hidden)]
pub fn unknown_json<'a>(position: &Position, mistakes: &'a [Mistake]) -> impl Serialize + use<'a> {
    HintJson::new("unknown", position, mistakes)
}

#[derive(Serialize)]
struct HintJson<'a> {
    format: u32,
    outcome: &'static str,
    mistakes: &'a [Mistake],
    #[serde(skip_serializing_if = "<[Step]>::is_empty")]
    noted: &'a [Step],
    steps: Vec<ToldStep<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    why: Vec<ToldStep<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bug: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<crate::board::Cell>,
}

impl<'a> HintJson<'a> {
    fn new(outcome: &'static str, position: &Position, mistakes: &'a [Mistake]) -> Self {
        let (steps, why, unread) = (Vec::new(), Vec::new(), position.puzzle().unread().to_vec());
        let format = format::version_of(position.puzzle()) as u32;
        let doubtful = position.puzzle().doubtful().to_vec();
        Self { format, outcome, mistakes, noted: &[], steps, why, bug: None, unread, doubtful }
    }
}

#[derive(Serialize)]
struct ToldStep<'a> {
    #[serde(flatten)]
    step: &'a Step,
    text: String,
}

/// The words for steps and contradictions, in a puzzle's own symbols.
struct Words<'a>(&'a Symbols);

impl Words<'_> {
    fn step<'a>(&self, step: &'a Step, grid: &Grid) -> ToldStep<'a> {
        ToldStep { step, text: Wording::of(step, grid, self.0).text() }
    }
}

impl<'a> Teller<'a> for Words<'_> {
    type Step = ToldStep<'a>;

    fn steps(&self, steps: &'a [Step], grid: &mut Grid) -> Vec<ToldStep<'a>> {
        let take = |step| {
            let told = self.step(step, grid);
            step.apply(grid);
            told
        };
        steps.iter().map(take).collect()
    }

    fn contradiction(&self, cause: Contradiction, grid: &Grid) -> String {
        Voice { grid, symbols: self.0 }.contradiction(cause)
    }
}
