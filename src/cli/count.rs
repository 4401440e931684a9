//! `whydoku count`

use clap::Args;
use serde::Serialize;
use serde_json::json;
use whydoku::diagnose::Checker;
use whydoku::{Count, Language, say};

use crate::args::limit;
use crate::batch::{Batch, Pace, puzzles};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const DEFAULT_LIMIT: u64 = 100_000_000;

const EXAMPLES: &str = "\
Examples:
  # The empty 4x4 has 288
  whydoku count ................
  # Stop at a thousand
  whydoku count --limit 1000 puzzle.txt
  # For more than can be counted
  whydoku count --estimate puzzle.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CountArgs {
    /// Stop at N solutions, and print N+; 0 never stops [default: 100000000]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Estimate by sampling, with a 95% interval; up to 100000 solutions are still counted
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Serialize)]
pub struct CountJson {
    count: u64,
    count_is_exact: bool,
}

impl From<Count> for CountJson {
    fn from(count: Count) -> Self {
        Self { count: count.found(), count_is_exact: count.is_exact() }
    }
}

pub fn run(args: &CountArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    if args.estimate {
        return estimate(args, session, out);
    }
    let limit = limit(args.limit, DEFAULT_LIMIT);
    Batch::open(&args.input, session)?.answer(
        Pace::Quick,
        out,
        |entries| session.solver.count_each(&puzzles(entries), limit),
        |out, turn, count| {
            match count {
                _ if session.json => out.json(CountJson::from(count))?,
                Count::Exactly(found) => out.line(found),
                Count::AtLeast(found) => out.line(format!("{found}+")),
                Count::Unknown(_) => out.line("unknown"),
            }
            match count {
                Count::Exactly(_) => {}
                Count::AtLeast(_) => turn.note(out, say!("count-at-limit"))?,
                Count::Unknown(found) => {
                    turn.note(out, say!("count-stopped", found))?;
                    return Ok(Status::Unknown);
                }
            }
            Ok(Status::Done)
        },
    )
}

fn estimate(args: &CountArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let checker = Checker::new().with_solver(session.solver);
    Batch::open(&args.input, session)?.answer(
        Pace::Slow,
        out,
        |entries| puzzles(entries).into_iter().map(|puzzle| checker.estimate(puzzle)).collect(),
        |out, turn, estimate| {
            match estimate {
                Some(estimate) if session.json => out.json(estimate)?,
                None if session.json => {
                    out.json(json!({"estimate": null, "low": null, "high": null}))?
                }
                // Programs read it.
                Some(estimate) => Language::english().speak(|| out.line(estimate)),
                None => out.line("unknown"),
            }
            if estimate.is_none() {
                turn.note(out, say!("count-too-few-samples"))?;
                return Ok(Status::Unknown);
            }
            Ok(Status::Done)
        },
    )
}
