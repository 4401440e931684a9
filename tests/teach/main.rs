//! The catalogue of techniques: finding, checking, wording and hints.

mod coaching;
#[path = "../common/mod.rs"]
mod common;
mod drills;
mod entailment;
#[cfg(feature = "cli")]
mod hints;
mod names;
mod reference_sets;
mod reglib;
mod selection;
mod short_solves;
mod soundness;
#[cfg(feature = "cli")]
mod stored_traces;
mod wrong_proofs;

use whydoku::board::Grid;
use whydoku::render::Page;
use whydoku::trace::{Event, Step};
use whydoku::verify::Verifier;
use whydoku::{Deduction, Puzzle, Solver};

/// Checks a step's proof, and that it can be told and drawn.
#[track_caller]
fn check_step(verifier: &Verifier, puzzle: &Puzzle, grid: &Grid, step: &Step) {
    assert_eq!(verifier.step(grid, step), Ok(()), "{step:?} in {puzzle:?}");
    let mut page = Page::default();
    page.step(step, grid, puzzle.symbols());
    let text = page.finish();
    let is_too_wide = puzzle.size() <= 9 && text.lines().any(|line| line.chars().count() > 80);
    let has_a_hole = [" .\n", "()", " ,", ": .", "in .", ";."]
        .iter()
        .any(|hole| text.split("      c1").next().unwrap().contains(hole));
    assert!(!is_too_wide && !has_a_hole, "{text}");
}

/// Checks a whole deduction, and gives its steps beyond singles.
#[track_caller]
fn check_deduction(deduction: &Deduction) -> Vec<&Step> {
    let (puzzle, start) = (deduction.position.puzzle(), Grid::from(&deduction.position));
    assert_eq!(deduction.bug(), None, "{puzzle:?}");
    let verifier = Verifier::new(puzzle, Solver::new());
    assert_eq!(
        verifier.trace(&start, &deduction.trace).as_ref(),
        Ok(&deduction.solutions),
        "{puzzle:?}"
    );
    let mut steps = Vec::new();
    deduction.trace.walk(&start, |event, grid, _| match event {
        Event::Step(_, step) if !step.technique.is_single() => {
            check_step(&verifier, puzzle, grid, step);
            steps.push(step);
        }
        _ => {}
    });
    steps
}

/// The position that a grid of this puzzle stands for.
fn position_of(puzzle: &Puzzle, grid: &Grid) -> whydoku::Position {
    let position =
        whydoku::Position::from(puzzle.clone()).with_placed(grid.digits().clone()).unwrap();
    position.with_marks(whydoku::board::Marks::Candidates(grid.domains())).unwrap()
}
