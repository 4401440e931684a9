//! `whydoku count`

use clap::Args;
use serde::Serialize;
use whydoku::Count;

use crate::args::limit;
use crate::batch::{Batch, Pace, puzzles};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const DEFAULT_LIMIT: u64 = 100_000_000;

const EXAMPLES: &str = "\
Examples:
  whydoku count ................      The empty 4x4 has 288 solutions
  whydoku count --limit 1000 draft.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CountArgs {
    /// Stop at N solutions, and print N+; 0 never stops [default: 100000000]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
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
    let limit = limit(args.limit, DEFAULT_LIMIT);
    Batch::open(&args.input, session)?.answer(
        Pace::Brisk,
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
                Count::AtLeast(_) => {
                    turn.note(out, "the count is cut at the limit; --limit 0 goes on")?
                }
                Count::Unknown(found) => {
                    turn.note(out, format!("the time ran out after {found} solutions"))?;
                    return Ok(Status::Unknown);
                }
            }
            Ok(Status::Done)
        },
    )
}
