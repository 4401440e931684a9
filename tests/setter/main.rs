//! What a setter uses: `check`, `count --estimate` and the symmetries.

#[path = "../common/mod.rs"]
mod common;

mod cases;
#[cfg(feature = "cli")]
mod commands;
mod estimate;
mod properties;
mod symmetry;

use whydoku::diagnose::{Ambiguity, Checker, Conflict, Finding, Proper};
use whydoku::{Candidate, Puzzle};

const WIKIPEDIA: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn proper(puzzle: &Puzzle) -> Proper {
    match Checker::new().diagnose(puzzle).finding {
        Finding::Unique(proper) => proper,
        other => panic!("{puzzle:?}: {other:?}"),
    }
}

fn ambiguity(puzzle: &Puzzle) -> Ambiguity {
    match Checker::new().diagnose(puzzle).finding {
        Finding::Multiple(ambiguity) => ambiguity,
        other => panic!("{puzzle:?}: {other:?}"),
    }
}

fn conflict(puzzle: &Puzzle) -> Conflict {
    match Checker::new().diagnose(puzzle).finding {
        Finding::None(conflict) => conflict,
        other => panic!("{puzzle:?}: {other:?}"),
    }
}

fn clues(puzzle: &Puzzle) -> Vec<Candidate> {
    puzzle.givens().entries().collect()
}

fn edited(puzzle: &Puzzle, remove: &[Candidate], add: &[Candidate]) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    for clue in remove {
        assert_eq!(givens[clue.cell].take(), Some(clue.digit), "{clue:?} is no clue");
    }
    for clue in add {
        assert_eq!(givens[clue.cell].replace(clue.digit), None, "{clue:?} is in a filled cell");
    }
    puzzle.clone().with_givens(givens).unwrap()
}
