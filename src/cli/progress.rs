//! `whydoku progress`

use whydoku::render::progress_json;
use whydoku::say;

use crate::files;
use crate::output::Output;
use crate::record::{self, Record};
use crate::session::{Session, Status};

const EXAMPLES: &str = "\
Examples:
  # What you have practised, and what is next
  whydoku progress

The record is kept in your data folder, or in WHYDOKU_HOME. WHYDOKU_PROGRESS=off stops it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ProgressArgs {}

pub fn run(session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let (mut record, now) = (Record::locate()?, record::now());
    let progress = record.read()?;
    record.warnings.iter().try_for_each(|warning| out.warning(warning))?;
    if session.json {
        out.line(whydoku::text::json(&progress_json(&progress, now))?);
        return Ok(Status::Done);
    }
    let mut page = session.page();
    page.progress(&progress, now);
    if let Some(first) = progress.suggestion(now) {
        page.paragraph(&say!("progress-how", id = first.id()));
    }
    page.gap();
    let id = if record::is_off() { "progress-off" } else { "progress-kept-in" };
    page.paragraph(&say!(id, file = files::name(&record.path)));
    out.text += &page.finish();
    Ok(Status::Done)
}
