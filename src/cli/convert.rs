//! `whydoku convert`

use anyhow::Context;
use clap::Args;
use whydoku::Position;
use whydoku::format::{Entry, Format, Writer};
use whydoku::symmetry::canonical;

use crate::batch::{Batch, Pace};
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
    let format = args.to.unwrap_or(if session.json { Format::Json } else { Format::Line });
    let mut writer = Writer::new(format);
    let mut has_warned = format.keeps_progress();
    let status = Batch::open(&args.input, session)?.answer(
        Pace::Brisk,
        out,
        |entries| {
            let form = |entry: &&Entry| {
                args.canonical.then(|| canonical(entry.position.puzzle()).map(Position::from))
            };
            entries.iter().map(form).collect()
        },
        |out, turn, form| {
            let position = match &form {
                None => Ok(&turn.entry.position),
                Some(form) => form.as_ref().context("only a classic 9x9 has a canonical form"),
            };
            if let Err(refusal) =
                position.and_then(|position| Ok(writer.push(&mut out.text, position)?))
            {
                out.error(format_args!("the puzzle on line {}: {refusal}", turn.entry.line))?;
                return Ok(Status::BadInput);
            }
            let position = &turn.entry.position;
            if (position.placed().is_some() || position.marks().is_some())
                && !std::mem::replace(&mut has_warned, true)
            {
                out.note(match format {
                    Format::Pencilmarks | Format::Sukaku => {
                        format!("the {format} format writes the player's digits just like givens")
                    }
                    _ => {
                        format!("the {format} format keeps only the givens, not the player's work")
                    }
                })?;
            }
            Ok(Status::Done)
        },
    )?;
    writer.finish(&mut out.text);
    Ok(status)
}
