//! `whydoku check`

use clap::Args;
use serde::Serialize;
use whydoku::board::Clash;
use whydoku::{Count, Puzzle, Verdict};

use crate::args::limit;
use crate::batch::{Batch, Pace, puzzles};
use crate::count::CountJson;
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  whydoku check draft.txt
  whydoku check book.sdm      A line a puzzle; the status is 1 unless all are unique";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    /// Count up to N solutions; 0 never stops [default: 100000, or 2 when brief]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Only the verdict, as for a collection
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
struct VerdictJson {
    verdict: Verdict,
    #[serde(flatten)]
    count: CountJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    clashing_givens: Option<Clash>,
}

pub fn run(args: &CheckArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let batch = Batch::open(&args.input, session)?;
    let is_brief = args.brief || batch.is_collection();
    // One solution proves nothing about uniqueness.
    let limit = limit(args.limit, if is_brief { 2 } else { 100_000 }).max(2);
    batch.answer(
        Pace::Brisk,
        out,
        |entries| session.solver.count_each(&puzzles(entries), limit),
        |out, turn, count| {
            let verdict = count.verdict();
            if session.json {
                let clashing_givens = turn.puzzle().clash();
                out.json(VerdictJson { verdict, count: count.into(), clashing_givens })?;
            } else {
                write_line(out, turn.puzzle(), count);
            }
            Ok(match verdict {
                Verdict::Unique => Status::Done,
                Verdict::Multiple | Verdict::None => Status::No,
                Verdict::Unknown => Status::Unknown,
            })
        },
    )
}

fn write_line(out: &mut Output, puzzle: &Puzzle, count: Count) {
    let at_least = if count.is_exact() { "" } else { "at least " };
    match count.verdict() {
        Verdict::Unique => out.line("unique"),
        Verdict::Multiple => out.line(format!("multiple: {at_least}{} solutions", count.found())),
        Verdict::Unknown => out.line("unknown: the time ran out"),
        Verdict::None => match puzzle.clash() {
            Some(clash) => out.line(format!("none: {}", clash.describe(puzzle.symbols()))),
            None => out.line("none: no solution"),
        },
    }
}
