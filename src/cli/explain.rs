//! `whydoku explain`

use std::num::NonZeroUsize;

use clap::Args;
use whydoku::deduce::Cut;
use whydoku::render::{Detail, deduction_json};
use whydoku::{Deduction, Explainer};

use crate::batch::{Batch, Pace};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  whydoku explain puzzles/easy.txt
  whydoku explain puzzles/easy.txt --step 3    Draw step 3 on the candidate grid";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    /// Stop after N solutions; 0 never stops
    #[arg(long, value_name = "N", default_value_t = Explainer::DEFAULT_LIMIT)]
    limit: usize,
    /// Show only step N, drawn on the candidate grid
    #[arg(long, value_name = "N", conflicts_with = "json")]
    step: Option<NonZeroUsize>,
    /// Draw the candidate grid at every step
    #[arg(long)]
    grids: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ExplainArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let explainer = Explainer::new().with_solver(session.solver).with_limit(args.limit);
    let explain = |entry: &&whydoku::format::Entry| {
        let deduction = explainer.explain(entry.position.clone());
        (tell(&deduction, args, session), deduction.cut)
    };
    Batch::open(&args.input, session)?.answer(
        Pace::Slow,
        out,
        |entries| entries.iter().map(explain).collect(),
        |out, turn, (text, cut)| {
            if turn.in_collection && !session.json {
                let gap = if turn.number > 1 { "\n" } else { "" };
                out.line(format!("{gap}=== Puzzle {} ===", turn.number));
            }
            match text {
                Ok(text) => out.text += &text,
                Err(error) => {
                    out.flush()?;
                    log::error!("{error}");
                    return Ok(Status::BadInput);
                }
            }
            Ok(if matches!(cut, None | Some(Cut::Solutions)) {
                Status::Done
            } else {
                Status::Unknown
            })
        },
    )
}

fn tell(deduction: &Deduction, args: &ExplainArgs, session: &Session) -> anyhow::Result<String> {
    if session.json {
        return Ok(serde_json::to_string(&deduction_json(deduction))? + "\n");
    }
    let mut page = session.page();
    if let Some(number) = args.step {
        let steps = deduction.trace.summary().steps();
        anyhow::ensure!(
            page.numbered_step(deduction, number.get()),
            "there is no step {number}: this solve has {steps}"
        );
    } else {
        let mut detail = Detail::default();
        detail.grids = args.grids;
        page.deduction(deduction, detail);
    }
    Ok(page.finish())
}
