//! `whydoku hint`

use anyhow::{Context, ensure};
use clap::Args;
use serde::Serialize;
use whydoku::board::Grid;
use whydoku::deduce::{Advice, Question};
use whydoku::format::Entry;
use whydoku::render::{Degree, bug_json, found_json, hint_json, unknown_json};
use whydoku::text::as_typed;
use whydoku::trace::{Step, Technique};
use whydoku::{Candidate, Cell, Explainer, Position, Puzzle, Verdict, say};

use crate::args::TechniqueArgs;
use crate::batch::Batch;
use crate::input::{GivensArgs, InputArgs};
use crate::output::Output;
use crate::session::{Session, Status};
use crate::telling::tell_each;
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # Where to look, or that you erred
  whydoku hint game.json
  # The whole step, drawn
  whydoku hint game.json --detail 3
  # Why a cell cannot be a digit
  whydoku hint game.json --why-not r3c7=4
  # Tell your digits from the puzzle's
  whydoku hint now.txt --givens puzzle.txt";

/// How many steps `--find` tells, unless it is asked for all.
const MOST_TOLD: usize = 3;
/// What `--detail` chooses, from 1.
const DEGREES: [Degree; 3] = [Degree::Nudge, Degree::Pointer, Degree::Full];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct HintArgs {
    /// 1 where to look, 2 which technique and digit, 3 the whole step [default: 1, or 3 for a question]
    #[arg(long, value_name = "1|2|3", value_parser = clap::value_parser!(u8).range(1..=3), conflicts_with = "find")]
    detail: Option<u8>,
    #[command(flatten)]
    techniques: TechniqueArgs,
    /// Ask what goes in this cell
    #[arg(long, value_name = "r3c7", group = "question")]
    cell: Option<Cell>,
    /// Ask why this cell cannot be this digit
    #[arg(long, value_name = "r3c7=4", group = "question")]
    why_not: Option<String>,
    /// Find every step of one technique in the position as it stands
    #[arg(long, value_name = "ID", group = "question", value_parser = values::technique(), hide_possible_values = true)]
    find: Option<Technique>,
    /// Tell all the steps that --find finds, and not only the simplest few
    #[arg(long, requires = "find")]
    all_steps: bool,
    #[command(flatten)]
    givens: GivensArgs,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &HintArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let explainer = args.techniques.explainer(session);
    let original = args.givens.read(&args.input)?;
    tell_each(Batch::open(&args.input, session)?, session, out, |entry| {
        let position = original.position(&entry.position)?;
        match args.find {
            Some(technique) => find(&explainer.started(), technique, &position, args, session),
            None => advise(&explainer, &position, entry, args, session),
        }
    })
}

fn question(args: &HintArgs, puzzle: &Puzzle) -> anyhow::Result<Question> {
    let inside = |cell: Cell| {
        ensure!(cell.is_inside(puzzle.size()), say!("hinting-outside", cell, size = puzzle.size()));
        Ok(cell)
    };
    let Some(claim) = &args.why_not else {
        return args.cell.map_or(Ok(Question::Next), |cell| inside(cell).map(Question::Cell));
    };
    let (cell, symbol) =
        claim.split_once('=').with_context(|| say!("hinting-no-claim", found = as_typed(claim)))?;
    let (symbols, symbol) = (puzzle.symbols(), symbol.trim());
    let digit = symbols.digit(symbol).or_else(|| symbols.digit(&symbol.to_uppercase()));
    let digit = digit.with_context(|| {
        say!("hinting-no-symbol", found = as_typed(symbol), symbols = symbols.as_slice().join(" "))
    })?;
    Ok(Question::WhyNot(inside(cell.parse()?)?.with(digit)))
}

fn advise(
    explainer: &Explainer,
    position: &Position,
    entry: &Entry,
    args: &HintArgs,
    session: &Session,
) -> anyhow::Result<(String, Status)> {
    let question = question(args, position.puzzle())?;
    let hint = explainer.hint(position, question);
    let is_unknown = hint.advice == Advice::Unknown && hint.mistakes.is_empty();
    let status = if is_unknown || hint.bug().is_some() { Status::Unknown } else { Status::Done };
    if session.json {
        return Ok((json_line(hint_json(&hint))?, status));
    }
    // A mistake elsewhere is not given away by a question about this cell.
    let is_direct = cell_of(question).is_some() && cell_of(question) == cell_of(hint.question);
    let usual = if is_direct { DEGREES.len() } else { 1 };
    let detail = args.detail.map_or(usual, usize::from);
    let mut page = session.page();
    if page.hint(&hint, DEGREES[detail - 1]) {
        page.paragraph(&say!("hinting-more", detail = detail + 1));
    }
    if hint.advice == Advice::Unsolvable
        && !args.givens.is_given()
        && entry.position.placed().is_none()
    {
        page.paragraph(&say!("hinting-own-digits"));
    }
    Ok((page.finish(), status))
}

fn cell_of(question: Question) -> Option<Cell> {
    match question {
        Question::Cell(cell) | Question::WhyNot(Candidate { cell, .. }) => Some(cell),
        _ => None,
    }
}

fn find(
    explainer: &Explainer,
    technique: Technique,
    position: &Position,
    args: &HintArgs,
    session: &Session,
) -> anyhow::Result<(String, Status)> {
    let mistakes = explainer.mistakes(position);
    let Some(found) = explainer.find_in_time(technique, position) else {
        let text = match session.json {
            true => json_line(unknown_json(position, &mistakes))?,
            false => say!("advice-unknown") + "\n",
        };
        return Ok((text, Status::Unknown));
    };
    let text = match found {
        Ok(steps) if session.json => json_line(found_json(position, &mistakes, &steps))?,
        Ok(steps) => list(technique, &steps, position, !mistakes.is_empty(), args, session),
        Err(bug) if session.json => {
            return Ok((json_line(bug_json(position, &mistakes, bug))?, Status::Unknown));
        }
        Err(bug) => {
            let mut page = session.page();
            page.paragraph(&bug.to_string());
            return Ok((page.finish(), Status::Unknown));
        }
    };
    Ok((text, Status::Done))
}

fn json_line(object: impl Serialize) -> serde_json::Result<String> {
    Ok(whydoku::text::json(&object)? + "\n")
}

fn list(
    technique: Technique,
    steps: &[Step],
    position: &Position,
    has_mistakes: bool,
    args: &HintArgs,
    session: &Session,
) -> String {
    let (mut page, grid) = (session.page(), Grid::from(position));
    let is_barred = technique.assumes_uniqueness()
        && steps.is_empty()
        && session.solver.verdict(position.puzzle()) != Verdict::Unique;
    let id = if is_barred { "hinting-found-barred" } else { "hinting-found" };
    page.paragraph(&say!(id, technique = technique.name(), count = steps.len()));
    if has_mistakes {
        page.paragraph(&say!("hinting-found-after-mistake"));
    }
    let told = if args.all_steps { steps.len() } else { steps.len().min(MOST_TOLD) };
    for step in &steps[..told] {
        page.gap();
        page.step(step, &grid, position.puzzle().symbols());
    }
    if told < steps.len() {
        page.paragraph(&say!("hinting-found-more", told, rest = steps.len() - told));
    }
    page.finish()
}
