//! `whydoku convert`

use clap::Args;
use whydoku::format::{Entry, Format, WriteError};
use whydoku::symmetry::canonical;
use whydoku::{Position, say};

use crate::batch::{Batch, Pace};
use crate::export::Export;
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # Any input as one line
  whydoku convert puzzle.txt --to line
  # For a phone
  whydoku convert book.txt --to opensudoku > book.opensudoku
  # The form that all its disguises share
  whydoku convert puzzle.txt --canonical";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ConvertArgs {
    /// The format to write
    #[arg(long, value_name = "FORMAT", required_unless_present_any = ["json", "canonical"], value_parser = values::format())]
    to: Option<Format>,
    /// Write the one form that all turned, shuffled and relabelled copies share (classic 9x9)
    #[arg(long)]
    canonical: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ConvertArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut export = Export::new(args.to.or((!session.json).then_some(Format::Line)), session)?;
    Batch::open(&args.input, session)?.answer(
        Pace::Quick,
        out,
        |entries| {
            let form = |entry: &&Entry| {
                args.canonical.then(|| canonical(entry.position.puzzle()).map(Position::from))
            };
            entries.iter().map(form).collect()
        },
        |out, turn, form| {
            let refusal = match form.as_ref().map_or(Some(&turn.entry.position), Option::as_ref) {
                None => say!("convert-no-canonical-form"),
                Some(position) => match export.push(out, position) {
                    Ok(()) => return Ok(Status::Done),
                    Err(error) => error.downcast::<WriteError>()?.to_string(),
                },
            };
            out.error(say!("convert-refusal", line = turn.entry.line, refusal))?;
            Ok(Status::BadInput)
        },
    )
}
