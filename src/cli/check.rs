//! `whydoku check`

mod alone;
mod ledger;
mod minimize;

use std::borrow::Cow;

use clap::Args;
use serde::Serialize;
use whydoku::board::Clash;
use whydoku::diagnose::{Checker, Diagnosis};
use whydoku::format::{Entry, push_line};
use whydoku::render::Page;
use whydoku::{Count, Puzzle, Solution, Verdict, say};

use crate::args::limit;
use crate::batch::{Batch, Pace, Turn, puzzles};
use crate::count::CountJson;
use crate::input::InputArgs;
use crate::output::{Output, progress};
use crate::session::{Session, Status};
use crate::unread;
use ledger::{Fingerprint, Ledger};

const EXAMPLES: &str = "\
Examples:
  # Any fault, and what mends it
  whydoku check puzzle.txt
  # A line a puzzle, repeats marked
  whydoku check book.txt --duplicates
  # The full report on one of them
  whydoku check book.txt --pick 2
  # Strip the spare clues
  whydoku check puzzle.txt --minimize --keep-symmetry";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    /// Count up to N solutions; 0 never stops [default: 100000, or 2 when brief]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// The full report, even for each puzzle of a collection
    #[arg(long, conflicts_with = "brief")]
    details: bool,
    /// Only the verdict, as for a collection
    #[arg(long)]
    brief: bool,
    /// Give away the solution of a unique puzzle
    #[arg(long)]
    show_solution: bool,
    /// Find classic 9x9 puzzles that are the same up to symmetry and relabelling
    #[arg(long)]
    duplicates: bool,
    /// Print each unique puzzle less its spare clues, in place of a report
    #[arg(long, conflicts_with_all = ["details", "duplicates", "show_solution"])]
    minimize: bool,
    /// With --minimize, keep the symmetry of the clue pattern
    #[arg(long, requires = "minimize")]
    keep_symmetry: bool,
    /// Lift the limit on work for variants and for grids above 9x9; a 25x25 may take hours
    #[arg(long)]
    exhaustive: bool,
    #[command(flatten)]
    input: InputArgs,
}

/// All that is worked out about a puzzle before its turn.
struct Answer {
    count: Count,
    diagnosis: Option<Box<Diagnosis>>,
    /// For a brief answer that shows it.
    solution: Option<Solution>,
    fingerprint: Option<Fingerprint>,
}

#[derive(Serialize)]
struct VerdictJson<T> {
    verdict: Verdict,
    #[serde(flatten)]
    count: CountJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    clashing_givens: Option<Clash>,
    #[serde(flatten)]
    more: T,
}

impl<T> VerdictJson<T> {
    fn new(puzzle: &Puzzle, count: Count, more: T) -> Self {
        let verdict = unread::verdict(puzzle, count);
        let clashing_givens = (verdict == Verdict::None).then(|| puzzle.clash()).flatten();
        Self { verdict, count: count.into(), clashing_givens, more }
    }
}

pub fn run(args: &CheckArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let batch = Batch::open(&args.input, session)?;
    let is_brief = args.brief || (batch.is_collection() && !args.details);
    // One solution proves nothing about uniqueness.
    let limit = limit(args.limit, if is_brief { 2 } else { Checker::DEFAULT_LIMIT }).max(2);
    let checker =
        Checker::new().with_solver(session.solver).with_limit(limit).exhaustive(args.exhaustive);
    if args.minimize {
        return minimize::run(batch, checker, args.keep_symmetry, session, out);
    }

    let is_collection = batch.is_collection();
    if !is_brief && !is_collection && !session.json {
        return alone::run(batch, checker, args.show_solution, session, out);
    }

    let answer = |puzzle: &Puzzle, count, diagnosis: Option<Box<_>>| {
        let shows_solution = args.show_solution && is_brief && count == Count::Exactly(1);
        let solution =
            shows_solution.then(|| session.solver.unique_solution(puzzle).ok()).flatten();
        let fingerprint = args.duplicates.then(|| ledger::fingerprint(puzzle)).flatten();
        Answer { count, diagnosis, solution, fingerprint }
    };
    let work = |entries: &[&Entry]| -> Vec<Answer> {
        let puzzles = puzzles(entries);
        if is_brief {
            let counts = session.solver.count_each(&puzzles, limit);
            return puzzles.iter().zip(counts).map(|(p, count)| answer(p, count, None)).collect();
        }
        let diagnose = |&puzzle: &&Puzzle| {
            let counted =
                checker.begin(puzzle, if is_collection { &|_| {} } else { &progress::announce });
            // A fix for a puzzle that is missing a rule would only spoil it.
            if unread::leaves_in_doubt(puzzle, counted.count) {
                return answer(puzzle, counted.count, None);
            }
            let report = Box::new(counted.finish());
            answer(puzzle, report.count, Some(report))
        };
        puzzles.iter().map(diagnose).collect()
    };

    let mut ledger = Ledger::new(args.duplicates);
    let pace = if is_brief { Pace::Quick } else { Pace::Slow };
    let status = batch.answer(pace, out, work, |out, turn, mut answer| {
        let verdict = unread::verdict(turn.puzzle(), answer.count);
        let original = ledger.enter(turn.number, verdict, answer.fingerprint.take());
        write(out, turn, &answer, original, args, session)?;
        let repeats = if original.is_some() { Status::No } else { Status::Done };
        Ok(status(verdict).max(repeats))
    })?;
    if is_collection {
        // Worded only if it is shown.
        let summary = || ledger.summary(status == Status::BadInput);
        out.note(std::fmt::from_fn(|f| f.write_str(&summary())))?;
    }
    Ok(status)
}

fn verdict_line(puzzle: &Puzzle, count: Count) -> Cow<'static, str> {
    match unread::leaves_in_doubt(puzzle, count) {
        true => unread::verdict_line(count).into(),
        false => Page::verdict_line(puzzle, count),
    }
}

fn status(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Unique => Status::Done,
        Verdict::Multiple | Verdict::None => Status::No,
        Verdict::Unknown => Status::Unknown,
    }
}

/// `original` is the number of an earlier puzzle that this one repeats.
fn write(
    out: &mut Output,
    turn: &Turn,
    answer: &Answer,
    original: Option<usize>,
    args: &CheckArgs,
    session: &Session,
) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct More<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        duplicate_of: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: &'a Option<Solution>,
        #[serde(flatten)]
        diagnosis: &'a Option<Box<Diagnosis>>,
    }
    let Answer { count, diagnosis, solution, .. } = answer;
    if session.json {
        let more = More { duplicate_of: original, solution, diagnosis };
        return out.json(VerdictJson::new(turn.puzzle(), *count, more));
    }
    let Some(diagnosis) = diagnosis else {
        out.text += &verdict_line(turn.puzzle(), *count);
        if let Some(solution) = solution {
            out.text += ": ";
            push_line(&mut out.text, turn.puzzle(), solution);
        }
        if let Some(original) = original {
            out.text += "; ";
            out.text += &say!("check-duplicate", original);
        }
        out.text.push('\n');
        return Ok(());
    };
    let mut page = session.page();
    if turn.in_collection {
        let (number, line) = (turn.number, turn.entry.line);
        page.heading(&match original {
            Some(original) => say!("check-heading-duplicate", number, line, original),
            None => say!("check-heading", number, line),
        });
    }
    page.diagnosis(diagnosis, args.show_solution);
    if turn.in_collection {
        page.gap();
    }
    out.text += &page.finish();
    Ok(())
}
