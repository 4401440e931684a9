//! A solve has no step to spare, and none harder than the puzzle needs.

use whydoku::board::Grid;
use whydoku::render::{Detail, Page};
use whydoku::trace::{Step, Technique};
use whydoku::verify::Verifier;
use whydoku::{Explainer, Geometry, Puzzle, Solver};

use crate::common::random;
use crate::{check_deduction, position_of};

fn hard_puzzles() -> impl Iterator<Item = Puzzle> {
    let mut rng = random::rng(30);
    let puzzles = std::iter::repeat_with(move || random::proper(&Geometry::classic(), &mut rng));
    puzzles.filter(|puzzle| Explainer::new().hardest_technique(puzzle) > Some(Technique::Claiming))
}

/// Whether singles and these steps, in this order, solve the puzzle.
fn suffices(puzzle: &Puzzle, steps: &[&Step]) -> bool {
    let (verifier, mut grid) = (Verifier::new(puzzle, Solver::new()), Grid::from(puzzle));
    let singles = Explainer::new().with_techniques("singles".parse().unwrap()).with_limit(1);
    let settle = |grid: &mut Grid| {
        singles
            .explain(position_of(puzzle, grid))
            .trace
            .steps
            .iter()
            .for_each(|step| step.apply(grid))
    };
    settle(&mut grid);
    for step in steps {
        // A pattern that has gained a candidate may still verify, but as something harder.
        let is_there = Explainer::new()
            .find(step.technique, &position_of(puzzle, &grid))
            .iter()
            .any(|found| found.reason == step.reason);
        if verifier.step(&grid, step).is_err()
            || !is_there && step.technique <= Technique::FinnedJellyfish
        {
            return false;
        }
        step.apply(&mut grid);
        settle(&mut grid);
    }
    grid.is_full()
}

#[test]
fn no_step_can_go_and_none_is_above_the_puzzles_level() {
    for puzzle in hard_puzzles().take(25) {
        let deduction = Explainer::new().explain(puzzle.clone());
        let steps = check_deduction(&deduction);
        assert_eq!(deduction.trace.summary().branches, 0);
        assert_eq!(
            steps.iter().map(|step| step.technique.level()).max(),
            Explainer::new().hardest_technique(&puzzle).map(Technique::level)
        );
        for spare in 0..steps.len() {
            assert!(
                !suffices(&puzzle, &[&steps[..spare], &steps[spare + 1..]].concat()),
                "step {spare} of {puzzle:?}"
            );
        }
    }
}

#[test]
fn singles_and_long_chains_are_folded_until_asked_for() {
    let is_long = |step: &&Step| step.technique >= Technique::XyChain && step.reason.size() > 5;
    let mut deductions = hard_puzzles().map(|puzzle| Explainer::new().explain(puzzle));
    let deduction =
        deductions.find(|deduction| check_deduction(deduction).iter().any(is_long)).unwrap();
    let told = |all_steps: bool| {
        let (mut page, mut detail) = (Page::default(), Detail::default());
        detail.all_steps = all_steps;
        page.deduction(&deduction, detail);
        page.finish()
    };
    let (folded, unfolded) = (told(false), told(true));
    assert!(
        folded.contains("Singles: r") && folded.contains("is folded)") && !folded.contains("#5"),
        "{folded}"
    );
    assert!(
        unfolded.contains("Hidden Single: r")
            && unfolded.contains("#5")
            && !unfolded.contains("is folded)")
    );
}

#[test]
fn a_refutation_keeps_only_what_leads_to_the_contradiction() {
    let puzzle = crate::common::puzzle(&crate::common::verdict_cases()[0].0);
    let trace = Explainer::new().refutation(&puzzle.clone().into()).unwrap();
    assert_eq!(
        Verifier::new(&puzzle, Solver::new()).trace(&Grid::from(&puzzle), &trace),
        Ok(Vec::new())
    );
    assert!(trace.summary().steps() <= 4, "{trace:?}");
    assert_eq!(Explainer::new().refutation(&Puzzle::empty(Geometry::classic()).into()), None);
}
