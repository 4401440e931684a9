//! `whydoku convert`

use clap::Args;
use whydoku::format::{Format, Writer};

use crate::batch::{Batch, Pace};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};

#[derive(Args)]
pub struct ConvertArgs {
    /// The format to write
    #[arg(long, value_name = "FORMAT", required_unless_present = "json")]
    to: Option<Format>,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ConvertArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut writer = Writer::new(args.to.unwrap_or(Format::Json));
    let status = Batch::open(&args.input, session)?.answer(
        Pace::Brisk,
        out,
        |entries| vec![(); entries.len()],
        |out, turn, ()| {
            writer.push(&mut out.text, &turn.entry.position)?;
            Ok(Status::Done)
        },
    )?;
    writer.finish(&mut out.text);
    Ok(status)
}
