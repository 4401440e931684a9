//! What the editor says of the clues so far.

use itertools::Itertools;

use super::slide::Slide;
use crate::board::{Candidate, Puzzle};
use crate::diagnose::{Conflict, Diagnosis, Finding, Fix};
use crate::narration::is_in_doubt;
use crate::say;
use crate::search::{Count, Verdict};
use crate::text::and;
use crate::wording::clue_name;

const MOST_FIXES: usize = 3;
const CELLS_A_CLUE_WHEN_SPARSE: usize = 5;

/// What a count alone can tell, which is ready almost at once.
pub(super) fn in_brief(puzzle: &Puzzle, count: Count) -> Slide {
    let (heading, text) = match count.verdict() {
        Verdict::Unique => (say!("tutor-unique"), say!("tutor-unique-why")),
        Verdict::Multiple => {
            let heading =
                say!("tutor-multiple", is_exact = count.is_exact(), count = count.found());
            (heading, say!("tutor-multiple-why"))
        }
        Verdict::None => {
            let clash = puzzle.clash().map(|clash| clash.describe(puzzle.symbols()) + ".");
            (say!("tutor-none"), clash.unwrap_or_else(|| say!("tutor-none-why")))
        }
        Verdict::Unknown => (say!("tutor-unknown"), say!("tutor-unknown-why")),
    };
    let is_in_doubt = is_in_doubt(puzzle, count.verdict());
    Slide::saying(heading, vec![if is_in_doubt { say!("deduction-unread") } else { text }])
}

/// Whether a diagnosis would add anything. While most clues are still to be typed, it would only
/// say that every cell is ambiguous.
pub(super) fn is_worth_diagnosing(puzzle: &Puzzle, count: Count) -> bool {
    let clues = puzzle.givens().entries().count() + puzzle.geometry().clues().len();
    let is_sparse = CELLS_A_CLUE_WHEN_SPARSE * clues < puzzle.size().pow(2);
    !is_in_doubt(puzzle, count.verdict())
        && (count.is_exact() || count.verdict() == Verdict::Multiple && !is_sparse)
}

/// The verdict with its where and why, unless the time ran out.
pub(super) fn in_full(diagnosis: &Diagnosis) -> Option<Slide> {
    let puzzle = &diagnosis.puzzle;
    let mut slide = in_brief(puzzle, diagnosis.count);
    match &diagnosis.finding {
        Finding::Unique(proper) => {
            slide.paragraphs.push(say!("tutor-level", level = proper.grade?.level.title()));
        }
        Finding::Multiple(ambiguity) => {
            slide.ambiguous.clone_from(&ambiguity.ambiguous);
            let (count, is_complete) = (slide.ambiguous.len(), ambiguity.ambiguous_is_complete);
            slide.paragraphs.push(say!("tutor-ambiguous", count, is_complete));
        }
        Finding::None(conflict) => add_conflict(&mut slide, conflict, puzzle),
        Finding::Unknown {} => return None,
    }
    Some(slide)
}

fn add_conflict(slide: &mut Slide, conflict: &Conflict, puzzle: &Puzzle) {
    let clues = |clues: &[Candidate]| {
        clues.iter().map(|&clue| puzzle.symbols().assignment(clue)).join(", ")
    };
    if puzzle.clash().is_none() {
        slide.faulty = conflict.clash.iter().map(|clue| clue.cell).collect();
        slide.faulty.extend(&conflict.clashing_lists);
        slide.shaded = conflict.clashing_rules.iter().flat_map(|it| it.cells()).copied().collect();
        slide.paragraphs = vec![match (&conflict.clash[..], &conflict.clashing_lists[..]) {
            (clash, _) if !conflict.clashing_rules.is_empty() => {
                let givens = clash.iter().map(|&given| clues(&[given]));
                say!(
                    "tutor-rules-clash",
                    clash = and(givens.chain(conflict.clashing_rules.iter().map(clue_name)))
                )
            }
            ([], []) => say!("tutor-houses-clash"),
            ([], _) => say!("tutor-lists-clash"),
            (clash, _) => say!("tutor-clues-clash", clues = clues(clash)),
        }];
    }
    let edit = |fix: &Fix| match &fix.add[..] {
        [] => say!("tutor-fix-without", removed = clues(&fix.remove)),
        [add] if fix.remove.iter().all(|old| old.cell == add.cell) => {
            say!("tutor-fix-change", cell = add.cell, digit = &puzzle.symbols()[add.digit])
        }
        add => say!("tutor-fix-swap", added = clues(add), removed = clues(&fix.remove)),
    };
    let fixes = conflict
        .fixes
        .list
        .iter()
        .filter(|fix| !fix.remove.is_empty() && fix.remove_rules.is_empty());
    let either = |first, last| say!("tutor-fix-or", first, last);
    let fixes = fixes.take(MOST_FIXES).map(edit).reduce(either);
    slide.paragraphs.extend(fixes.map(|fixes| say!("tutor-fixes", fixes)));
}
