//! The full report on a single puzzle, whose verdict does not wait for the rest.

use whydoku::diagnose::Checker;
use whydoku::format::Entry;

use super::{status, verdict_line};
use crate::batch::{Batch, Pace};
use crate::output::{Output, progress};
use crate::session::{Session, Status};
use crate::unread;

pub fn run(
    batch: Batch,
    checker: Checker,
    shows_solution: bool,
    session: &Session,
    out: &mut Output,
) -> anyhow::Result<Status> {
    // The work is done in the puzzle's turn, because only then can anything be written.
    let no_work = |entries: &[&Entry]| vec![(); entries.len()];
    batch.answer(Pace::Slow, out, no_work, |out, turn, ()| {
        let (puzzle, counted) = (turn.puzzle(), checker.begin(turn.puzzle(), &progress::announce));
        let (count, mut page) = (counted.count, session.page());
        if unread::leaves_in_doubt(puzzle, count) {
            out.line(verdict_line(puzzle, count));
            page.rules_as_understood(puzzle);
            out.text += &page.finish();
            return Ok(Status::Unknown);
        }
        page.heading(&verdict_line(puzzle, count));
        let verdict = page.clone().finish();
        out.text += &verdict;
        out.flush()?;

        page.after_verdict(&counted.finish(), shows_solution);
        out.text += &page.finish()[verdict.len()..];
        Ok(status(count.verdict()))
    })
}
