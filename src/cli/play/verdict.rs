//! What the editor says of the clues so far.

use itertools::Itertools;
use whydoku::diagnose::{Conflict, Diagnosis, Finding, Fix};
use whydoku::{Candidate, Count, Puzzle, Verdict};

use super::slide::Slide;

const MOST_FIXES: usize = 3;

/// What a count alone can tell, which is ready almost at once.
pub fn in_brief(puzzle: &Puzzle, count: Count) -> Slide {
    let at_least = if count.is_exact() { "" } else { "at least " };
    let (heading, text) = match count.verdict() {
        Verdict::Unique => ("One solution".to_owned(), "The puzzle is ready to play.".to_owned()),
        Verdict::Multiple => (
            format!("Several solutions: {at_least}{}", count.found()),
            "It needs more clues.".to_owned(),
        ),
        Verdict::None => (
            "No solution".to_owned(),
            puzzle.clash().map_or("The clues cannot all stand together.".to_owned(), |clash| {
                clash.describe(puzzle.symbols()) + "."
            }),
        ),
        Verdict::Unknown => {
            ("Unknown".to_owned(), "A limit came first; --timeout allows more.".to_owned())
        }
    };
    Slide::saying(heading, vec![text])
}

/// Whether a diagnosis would add anything. While most clues are still to be typed, it would only
/// say that every cell is ambiguous.
pub fn is_worth_diagnosing(puzzle: &Puzzle, count: Count) -> bool {
    let is_sparse = 5 * puzzle.givens().entries().count() < puzzle.size().pow(2);
    count.is_exact() || count.verdict() == Verdict::Multiple && !is_sparse
}

/// The verdict with its where and why, unless the time ran out.
pub fn in_full(diagnosis: &Diagnosis) -> Option<Slide> {
    let puzzle = &diagnosis.puzzle;
    let mut slide = in_brief(puzzle, diagnosis.count);
    match &diagnosis.finding {
        Finding::Unique(proper) => {
            slide.paragraphs.push(format!("Its level is {}.", proper.grade?.level));
        }
        Finding::Multiple(ambiguity) => {
            slide.ambiguous.clone_from(&ambiguity.ambiguous);
            let more = if ambiguity.ambiguous_is_complete { "" } else { ", and perhaps more" };
            let count = slide.ambiguous.len();
            slide.paragraphs.push(format!("They differ in the {count} cells marked ?{more}."));
        }
        Finding::None(conflict) => add_conflict(&mut slide, conflict, puzzle),
        Finding::Unknown {} => return None,
    }
    Some(slide)
}

fn add_conflict(slide: &mut Slide, conflict: &Conflict, puzzle: &Puzzle) {
    let clues = |clues: &[Candidate]| {
        clues
            .iter()
            .map(|clue| format!("{}={}", clue.cell, &puzzle.symbols()[clue.digit]))
            .join(", ")
    };
    if puzzle.clash().is_none() {
        slide.faulty = conflict.clash.iter().map(|clue| clue.cell).collect();
        slide.faulty.extend(&conflict.clashing_lists);
        slide.paragraphs = vec![match (&conflict.clash[..], &conflict.clashing_lists[..]) {
            ([], []) => "These houses cannot be filled, whatever the clues.".to_owned(),
            ([], _) => "The lists of the cells marked ! cannot stand together.".to_owned(),
            (clash, _) => format!("The clues marked ! cannot stand together: {}.", clues(clash)),
        }];
    }
    let edit = |fix: &Fix| match &fix.add[..] {
        [] => format!("without {}", clues(&fix.remove)),
        [add] if fix.remove.iter().all(|old| old.cell == add.cell) => {
            format!("if {} were {}", add.cell, &puzzle.symbols()[add.digit])
        }
        add => format!("with {} instead of {}", clues(add), clues(&fix.remove)),
    };
    let fixes = conflict.fixes.list.iter().filter(|fix| !fix.remove.is_empty());
    let fixes = fixes.take(MOST_FIXES).map(edit).join("; or ");
    if !fixes.is_empty() {
        slide.paragraphs.push(format!("It would have one solution {fixes}."));
    }
}
