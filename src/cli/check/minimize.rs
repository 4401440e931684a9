//! `whydoku check --minimize`

use whydoku::diagnose::Checker;
use whydoku::format::Entry;
use whydoku::symmetry::Symmetry;
use whydoku::{Count, Puzzle, say};

use super::{VerdictJson, status, verdict_line};
use crate::batch::{Batch, Pace, puzzles};
use crate::export::Export;
use crate::output::Output;
use crate::session::{Session, Status};

pub fn run(
    batch: Batch,
    checker: Checker,
    keeps_symmetry: bool,
    session: &Session,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let minimize = |puzzle: &Puzzle| {
        checker.minimize(puzzle, if keeps_symmetry { Symmetry::of(puzzle) } else { Symmetry::None })
    };
    let work = |entries: &[&Entry]| puzzles(entries).into_iter().map(minimize).collect();
    batch.answer(Pace::Slow, out, work, |out, turn, outcome| {
        let count = outcome.as_ref().err().copied().unwrap_or(Count::Exactly(1));
        match &outcome {
            _ if session.json => {
                out.json(VerdictJson::new(turn.puzzle(), count, outcome.as_ref().ok()))?;
            }
            Ok(minimized) => {
                Export::new(None, session)?.push(out, &minimized.puzzle.clone().into())?
            }
            Err(_) => out.line(verdict_line(turn.puzzle(), count)),
        }
        let Ok(minimized) = outcome else {
            turn.note(out, say!("check-cannot-minimize"))?;
            return Ok(status(crate::unread::verdict(turn.puzzle(), count)));
        };
        if !minimized.proved_minimal {
            turn.note(out, say!("check-minimizing-stopped"))?;
            return Ok(Status::Unknown);
        }
        if !turn.in_collection {
            let left = minimized.puzzle.givens().entries().count();
            out.note(say!("check-minimized", removed = minimized.removed.len(), left))?;
        }
        Ok(Status::Done)
    })
}
