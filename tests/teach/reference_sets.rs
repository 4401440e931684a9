//! Whole collections, explained and checked.

use whydoku::render::{Detail, Page};
use whydoku::trace::TechniqueSet;
use whydoku::{Explainer, Puzzle};

use crate::check_deduction;
use crate::common::{puzzle, read, shared};

fn puzzles(name: &str) -> Vec<Puzzle> {
    read(shared(&format!("puzzles/{name}"))).lines().map(puzzle).collect()
}

/// The mean number of steps beyond singles. No solve may branch.
fn mean_steps(puzzles: &[Puzzle]) -> f64 {
    let steps = puzzles.iter().map(|puzzle| {
        let deduction =
            Explainer::new().with_techniques(TechniqueSet::all()).explain(puzzle.clone());
        assert_eq!(
            (deduction.trace.summary().branches, deduction.solutions.len()),
            (0, 1),
            "{puzzle:?}"
        );
        check_deduction(&deduction).len()
    });
    steps.sum::<usize>() as f64 / puzzles.len() as f64
}

#[test]
#[ignore = "needs ../shared"]
fn expert_solves_are_short() {
    assert!(mean_steps(&puzzles("expert-500.txt")) <= 4.3);
}

#[test]
#[ignore = "needs ../shared"]
fn top_solves_are_short() {
    assert!(mean_steps(&puzzles("top-200.txt")) <= 11.2);
}

#[test]
#[ignore = "needs ../shared"]
fn the_hardest_puzzles_need_no_branch() {
    assert!(mean_steps(&puzzles("hardest-375.txt")[..3]) > 10.0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_famously_long_solve_can_be_read() {
    let deduction = Explainer::new()
        .with_techniques(TechniqueSet::all())
        .explain(puzzles("top1465.txt").remove(1));
    let mut page = Page::default();
    page.deduction(&deduction, Detail::default());
    assert!(page.finish().split_whitespace().count() < 3000);
}
