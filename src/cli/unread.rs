//! Owning up to what may be a rule, and was not understood.

use itertools::Itertools;
use whydoku::text::{printable, quoted, retold};
use whydoku::{Count, Puzzle, Verdict, say};

/// The warning that goes with every answer about this puzzle, if it needs one. It is one line.
#[inline]
pub fn warning(puzzle: &Puzzle) -> Option<String> {
    let quotes = || puzzle.unread().iter().map(|it| quoted(printable(&retold(it)))).join(", ");
    (!puzzle.unread().is_empty()).then(|| say!("unread-warning", unread = quotes()))
}

/// Whether the missing rule could change the verdict that this count gives.
pub fn leaves_in_doubt(puzzle: &Puzzle, count: Count) -> bool {
    !puzzle.unread().is_empty() && matches!(count.verdict(), Verdict::Multiple | Verdict::None)
}

pub fn verdict(puzzle: &Puzzle, count: Count) -> Verdict {
    if leaves_in_doubt(puzzle, count) { Verdict::Unknown } else { count.verdict() }
}

/// What stands in for a verdict that is in doubt.
pub fn verdict_line(count: Count) -> String {
    let (count, is_exact) = (count.found(), count.is_exact());
    format!("unknown: {}", say!("unread-verdict", count, is_exact))
}
