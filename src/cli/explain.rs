//! `whydoku explain`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use whydoku::deduce::Cut;
use whydoku::render::paper::{Document, walkthrough_html};
use whydoku::render::{Detail, deduction_json};
use whydoku::{Deduction, Explainer, say};

use crate::args::TechniqueArgs;
use crate::batch::Batch;
use crate::files;
use crate::input::{GivensArgs, InputArgs};
use crate::output::Output;
use crate::session::{Session, Status};
use crate::telling::tell_each;
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # The whole solve
  whydoku explain puzzle.txt
  # Step 3, drawn
  whydoku explain puzzle.txt --step 3
  # Only what you know, then branches
  whydoku explain puzzle.txt --techniques medium,x-wing
  # A web page to step through
  whydoku explain puzzle.txt --html solve.html
  # A picture for a slide
  whydoku explain puzzle.txt --step 3 --svg step.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    #[command(flatten)]
    techniques: TechniqueArgs,
    /// Stop after N solutions; 0 never stops
    #[arg(long, value_name = "N", default_value_t = Explainer::DEFAULT_LIMIT)]
    limit: usize,
    /// Show only step N, in full, drawn on the candidate grid
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = values::from_one)]
    step: Option<NonZeroUsize>,
    /// Draw the candidate grid at every step that is told
    #[arg(long)]
    grids: bool,
    /// Fold nothing: tell every single, and every link of every chain
    #[arg(long)]
    all_steps: bool,
    /// Write the solve as one web page that needs no other file, in place of the text
    #[arg(long, value_name = "FILE", conflicts_with = "json", value_parser = values::file(&["html", "htm"]))]
    html: Option<PathBuf>,
    /// Write the step that --step names as a picture, in place of the text
    #[arg(long, value_name = "FILE", conflicts_with = "json", requires = "step", value_parser = values::file(&["svg"]))]
    svg: Option<PathBuf>,
    #[command(flatten)]
    givens: GivensArgs,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ExplainArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let explainer = args.techniques.explainer(session).with_limit(args.limit);
    let (original, batch) = (args.givens.read(&args.input)?, Batch::open(&args.input, session)?);
    for path in args.html.iter().chain(&args.svg) {
        ensure!(!batch.is_collection(), say!("explaining-one-puzzle"));
        files::check_writable(path)?;
    }
    ensure!(
        args.html.is_none() || args.step.is_none() || args.svg.is_some(),
        say!("explaining-html-has-every-step")
    );
    tell_each(batch, session, out, |entry| {
        let deduction = explainer.explain(original.position(&entry.position)?);
        Ok((tell(&deduction, args, session)?, status(&deduction)))
    })
}

fn status(deduction: &Deduction) -> Status {
    let is_answered = matches!(deduction.cut, None | Some(Cut::Solutions));
    if is_answered { Status::Done } else { Status::Unknown }
}

fn tell(deduction: &Deduction, args: &ExplainArgs, session: &Session) -> anyhow::Result<String> {
    if session.json {
        return Ok(whydoku::text::json(&deduction_json(deduction))? + "\n");
    }
    let mut detail = Detail::default();
    (detail.grids, detail.all_steps) = (args.grids, args.all_steps);
    let no_such_step = |number: usize| {
        let steps = deduction.trace.summary().steps();
        say!("explaining-no-such-step", number = number.to_string(), steps)
    };
    let mut page = session.page();
    if let Some(bug) = deduction.bug() {
        page.paragraph(&bug.to_string());
        return Ok(page.finish());
    }
    match (args.step.map(NonZeroUsize::get), &args.svg) {
        (Some(number), Some(path)) => {
            let slide = Document::numbered_slide(deduction, number);
            files::replace(path, slide.with_context(|| no_such_step(number))?.svg().as_bytes())?;
        }
        (Some(number), None) => {
            ensure!(page.numbered_step(deduction, number), no_such_step(number))
        }
        (None, _) if args.html.is_none() => page.deduction(deduction, detail),
        (None, _) => {}
    }
    if let Some(path) = &args.html {
        files::replace(path, walkthrough_html(deduction, detail).as_bytes())?;
    }
    Ok(page.finish())
}

#[test]
fn a_bug_ends_with_status_3_and_a_request_for_a_report() {
    use whydoku::verify::{Fault, Flaw};

    let puzzle: whydoku::Puzzle = ".3.2..4..1..3.2.".parse().unwrap();
    let mut deduction = Explainer::new().explain(puzzle);
    deduction.cut = Some(Cut::Bug(Fault::Step(1, Flaw::NoEffect).into()));
    assert_eq!(std::process::ExitCode::from(status(&deduction)), 3.into());
    let json = serde_json::json!(deduction_json(&deduction));
    assert!(json["complete"] == false && json["bug"].to_string().contains("report"), "{json}");
}
