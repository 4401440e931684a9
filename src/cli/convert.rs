//! `whydoku convert`

use clap::Args;
use whydoku::format::{Format, Writer};

use crate::batch::{Batch, Pace};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

#[derive(Args)]
pub struct ConvertArgs {
    /// The format to write: line, grid, sdk, ss, sdm, csv, json, pencilmarks, sukaku, hodoku,
    /// opensudoku, solo, fpuzzles or sudokuwiki
    #[arg(long, value_name = "FORMAT", required_unless_present = "json")]
    to: Option<Format>,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ConvertArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let format = args.to.unwrap_or(Format::Json);
    let mut writer = Writer::new(format);
    let mut has_warned = format.keeps_progress();
    let status = Batch::open(&args.input, session)?.answer(
        Pace::Brisk,
        out,
        |entries| vec![(); entries.len()],
        |out, turn, ()| {
            let position = &turn.entry.position;
            if let Err(refusal) = writer.push(&mut out.text, position) {
                out.flush()?;
                log::error!("the puzzle on line {}: {refusal}", turn.entry.line);
                return Ok(Status::BadInput);
            }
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
