//! Answers that are a page of text a puzzle.

use whydoku::format::Entry;
use whydoku::say;

use crate::batch::{Batch, Pace};
use crate::output::Output;
use crate::session::{Session, Status};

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
            out.line(format!("{gap}=== {} ===", say!("batch-heading", number = turn.number)));
        }
        let (text, status) = match told {
            Ok(told) => told,
            Err(error) => {
                out.error(format_args!("{error:#}"))?;
                return Ok(Status::BadInput);
            }
        };
        out.text += &text;
        Ok(status)
    })
}
