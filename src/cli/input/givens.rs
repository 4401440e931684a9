//! `--givens`: the original puzzle, for a position that shows all its digits alike.

use std::ffi::{OsStr, OsString};

use anyhow::{Context, ensure};
use clap::{Args, ValueHint};
use itertools::Itertools;
use whydoku::{Position, Puzzle, say};

use super::flags::InputArgs;

#[derive(Args)]
pub struct GivensArgs {
    /// The original puzzle, if the position cannot tell givens from your digits
    #[arg(long, value_name = "INPUT", value_hint = ValueHint::FilePath)]
    givens: Option<OsString>,
}

/// The puzzle that `--givens` names, if it is given.
pub struct Original(Option<Puzzle>);

impl GivensArgs {
    pub fn is_given(&self) -> bool {
        self.givens.is_some()
    }

    pub fn read(&self, like: &InputArgs) -> anyhow::Result<Original> {
        let puzzle = self.givens.as_ref().map(|givens| read_original(givens, like));
        puzzle.transpose().map(Original).context("--givens")
    }
}

impl Original {
    /// The input's position, with the digits that are not givens as the player's.
    pub fn position(&self, work: &Position) -> anyhow::Result<Position> {
        self.0.as_ref().map_or_else(|| Ok(work.clone()), |original| within(original, work))
    }
}

fn read_original(givens: &OsStr, like: &InputArgs) -> anyhow::Result<Puzzle> {
    let mut items = like.instead(givens).open()?;
    let entry = items.next().with_context(|| say!("input-givens-empty"))??;
    ensure!(items.next().is_none(), say!("input-givens-several"));
    if crate::doubt::needs_showing(&entry) {
        crate::doubt::show(&entry.position, &mut Default::default(), |text| {
            format!("--givens: {text}")
        })?;
    }
    if let Some(warning) = crate::unread::warning(entry.position.puzzle()) {
        log::error!(target: crate::diagnostic::WARNING, "{warning}");
    }
    Ok(entry.position.puzzle().clone())
}

/// The player's work, as a position in `original`.
fn within(original: &Puzzle, work: &Position) -> anyhow::Result<Position> {
    ensure!(original.symbols() == work.puzzle().symbols(), say!("input-givens-unlike"));
    let unread = original.unread().iter().chain(work.puzzle().unread()).unique().cloned();
    let doubtful = [original.doubtful(), work.puzzle().doubtful()].concat();
    let position =
        Position::from(original.clone().with_unread(unread.collect()).with_doubtful(doubtful))
            .with_placed(work.digits())
            .with_context(|| say!("input-givens-misfit"))?;
    Ok(match work.marks() {
        Some(marks) => position.with_marks(marks.clone())?,
        None => position,
    })
}
