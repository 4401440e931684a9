//! `whydoku explain`

use std::num::NonZeroUsize;

use clap::Args;
use whydoku::deduce::Cut;
use whydoku::format::Entry;
use whydoku::render::{Detail, deduction_json};
use whydoku::trace::TechniqueSet;
use whydoku::{Deduction, Explainer};

use crate::batch::{Batch, Pace};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  whydoku explain puzzles/easy.txt
  whydoku explain puzzles/easy.txt --step 3       Draw step 3 on the candidate grid
  whydoku explain --techniques medium,x-wing p.txt  Use only what you know, and branch when stuck";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    #[command(flatten)]
    techniques: TechniqueArgs,
    /// Stop after N solutions; 0 never stops
    #[arg(long, value_name = "N", default_value_t = Explainer::DEFAULT_LIMIT)]
    limit: usize,
    /// Show only step N, in full, drawn on the candidate grid
    #[arg(long, value_name = "N", conflicts_with = "json")]
    step: Option<NonZeroUsize>,
    /// Draw the candidate grid at every step that is told
    #[arg(long)]
    grids: bool,
    /// Fold nothing: tell every single, and every link of every chain
    #[arg(long)]
    all_steps: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Args)]
pub struct TechniqueArgs {
    /// Technique ids, families or levels, with commas between; -ID takes one out; `all` adds nested nets
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub techniques: Option<TechniqueSet>,
}

impl TechniqueArgs {
    pub fn explainer(&self, session: &Session) -> Explainer {
        let explainer = Explainer::new().with_solver(session.solver);
        self.techniques.into_iter().fold(explainer, Explainer::with_techniques)
    }
}

pub fn run(args: &ExplainArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let explainer = args.techniques.explainer(session).with_limit(args.limit);
    tell_each(Batch::open(&args.input, session)?, session, out, |entry| {
        let deduction = explainer.explain(entry.position.clone());
        let is_answered = matches!(deduction.cut, None | Some(Cut::Solutions));
        Ok((
            tell(&deduction, args, session)?,
            if is_answered { Status::Done } else { Status::Unknown },
        ))
    })
}

/// Prints what `tell` has to say of each puzzle, under a heading if there are several.
pub fn tell_each(
    batch: Batch,
    session: &Session,
    out: &mut Output,
    tell: impl Fn(&Entry) -> anyhow::Result<(String, Status)> + Sync,
) -> anyhow::Result<Status> {
    let work = |entries: &[&Entry]| entries.iter().map(|entry| tell(entry)).collect();
    batch.answer(Pace::Slow, out, work, |out, turn, told| {
        if turn.in_collection && !session.json {
            let gap = if turn.number > 1 { "\n" } else { "" };
            out.line(format!("{gap}=== Puzzle {} ===", turn.number));
        }
        let (text, status) = match told {
            Ok(told) => told,
            Err(error) => {
                out.flush()?;
                log::error!("{error:#}");
                return Ok(Status::BadInput);
            }
        };
        out.text += &text;
        Ok(status)
    })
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
        (detail.grids, detail.all_steps) = (args.grids, args.all_steps);
        page.deduction(deduction, detail);
    }
    Ok(page.finish())
}
