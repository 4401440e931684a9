//! Every step that any finder can produce is proved, and loses no solution.

use std::collections::BTreeSet;

use whydoku::board::Grid;
use whydoku::trace::{Event, Technique, TechniqueSet};
use whydoku::verify::Verifier;
use whydoku::{Explainer, Geometry, Puzzle, Solver};

use crate::common::{naive, random};
use crate::{check_deduction, check_step, position_of};

/// The grids of a solve at which singles have run out, before any branch.
pub fn stuck_grids(puzzle: &Puzzle, techniques: TechniqueSet) -> Vec<Grid> {
    let deduction =
        Explainer::new().with_techniques(techniques).with_limit(3).explain(puzzle.clone());
    check_deduction(&deduction);
    let mut grids = Vec::new();
    deduction.trace.walk(&Grid::from(puzzle), |event, grid, depth| match event {
        Event::Step(_, step) if depth == 0 && !step.technique.is_single() => {
            grids.push(grid.clone())
        }
        Event::End(_) if depth == 0 && !grid.is_full() && grid.contradiction().is_none() => {
            grids.push(grid.clone())
        }
        _ => {}
    });
    grids
}

/// Runs every finder on some grids of the puzzle, and gives the techniques that found a step.
fn try_every_finder(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let solutions: Vec<_> = Solver::new().solutions(puzzle).take(200).map(Result::unwrap).collect();
    let verifier = Verifier::new(puzzle, Solver::new());
    let mut seen = BTreeSet::new();
    for grid in stuck_grids(puzzle, "hard".parse().unwrap()).iter().rev().step_by(2).take(2) {
        for technique in TechniqueSet::default().iter() {
            for step in
                Explainer::new().find(technique, &position_of(puzzle, grid)).iter().rev().take(25)
            {
                check_step(&verifier, puzzle, grid, step);
                let is_used = |gone: &whydoku::Candidate| {
                    solutions.iter().any(|s| s[gone.cell] == gone.digit)
                };
                assert!(
                    !step.eliminations.iter().any(is_used),
                    "{step:?} loses a solution of {puzzle:?}"
                );
                seen.insert(technique);
            }
        }
    }
    seen
}

#[test]
fn on_proper_puzzles_of_every_geometry() {
    let rng = &mut random::rng(10);
    let mut seen = BTreeSet::new();
    for turn in 0..132 {
        let geometry = random::geometry(turn, rng);
        seen.extend(try_every_finder(&random::proper(&geometry, rng)));
    }
    let unseen: Vec<_> =
        TechniqueSet::default().iter().filter(|t| !t.is_single() && !seen.contains(t)).collect();
    assert!(unseen.len() <= 4, "these were never tried: {unseen:?}");
}

#[test]
fn on_puzzles_with_several_solutions_or_none() {
    let rng = &mut random::rng(11);
    let mut seen = BTreeSet::new();
    for turn in 0..72 {
        let geometry = random::geometry(turn, rng);
        let mut puzzle = random::proper(&geometry, rng);
        let (mut givens, first) =
            (puzzle.givens().clone(), puzzle.givens().entries().nth(turn % 3).unwrap());
        givens[first.cell] =
            whydoku::Digit::new(first.digit.get() % geometry.size() + 1).filter(|_| turn % 5 == 0);
        puzzle = puzzle.with_givens(givens).unwrap();
        if Solver::new().unique_solution(&puzzle).is_err() {
            seen.extend(try_every_finder(&puzzle));
        }
    }
    assert!(
        seen.len() > 25 && !seen.iter().any(|technique| technique.assumes_uniqueness()),
        "{seen:?}"
    );
}

#[test]
fn with_every_technique_the_branches_still_reach_every_solution() {
    let rng = &mut random::rng(12);
    let explainer = Explainer::new().with_techniques(TechniqueSet::all()).with_limit(0);
    for turn in 0..72 {
        let puzzle = random::rough(&random::geometry(turn, rng), rng);
        let expected = naive::solutions(&puzzle, 30);
        if expected.len() < 30 {
            let deduction = explainer.explain(puzzle);
            check_deduction(&deduction);
            assert_eq!(deduction.solutions, expected);
        }
    }
}

#[test]
fn on_large_grids() {
    let rng = &mut random::rng(13);
    for size in [12, 16] {
        let geometry = Geometry::standard(size).unwrap();
        let mut puzzle = Puzzle::new(
            geometry.clone(),
            random::solution(&geometry, rng).map(|&digit| Some(digit)),
        )
        .unwrap();
        // Stops short of a minimal puzzle, which would take long to make and to explain.
        let explainer = Explainer::new().with_techniques("hard".parse().unwrap());
        for cell in random::shuffled_cells(size, rng) {
            let mut givens = puzzle.givens().clone();
            givens[cell] = None;
            let sparser = puzzle.clone().with_givens(givens).unwrap();
            if explainer.hardest_technique(&sparser).is_some() {
                puzzle = sparser;
            }
        }
        assert!(try_every_finder(&puzzle).len() > 15);
    }
}
