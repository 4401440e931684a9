//! Every step that any finder can produce is proved, and loses no solution.

use std::collections::BTreeSet;

use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::trace::{Event, Technique, TechniqueSet};
use whydoku::verify::Verifier;
use whydoku::{Candidate, Explainer, Geometry, Puzzle, Solver};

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

/// Checks some steps of each of `techniques` in a grid, and gives those that found any.
fn try_finders(
    techniques: impl Iterator<Item = Technique>,
    puzzle: &Puzzle,
    grid: &Grid,
) -> BTreeSet<Technique> {
    let solutions: Vec<_> = Solver::new().solutions(puzzle).take(200).map(Result::unwrap).collect();
    let is_used = |it: &Candidate| solutions.iter().any(|s| s[it.cell] == it.digit);
    let is_sure = |it: &Candidate| solutions.iter().all(|s| s[it.cell] == it.digit);
    let (verifier, position) = (Verifier::new(puzzle, Solver::new()), position_of(puzzle, grid));
    let mut seen = BTreeSet::new();
    for technique in techniques {
        for step in Explainer::new().try_find(technique, &position).unwrap().iter().rev().take(25) {
            check_step(&verifier, puzzle, grid, step);
            assert!(
                !step.eliminations.iter().any(is_used) && step.placements.iter().all(is_sure),
                "{step:?} loses a solution of {puzzle:?}"
            );
            seen.insert(technique);
        }
    }
    seen
}

/// Runs the default finders on some grids of the puzzle, and gives those that found a step.
fn try_every_finder(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let grids = stuck_grids(puzzle, "hard".parse().unwrap());
    let grids = grids.iter().rev().step_by(2).take(2);
    grids.flat_map(|grid| try_finders(TechniqueSet::default().iter(), puzzle, grid)).collect()
}

#[test]
fn on_proper_puzzles_of_every_geometry() {
    let rng = &mut random::rng(10);
    let mut seen = BTreeSet::new();
    for turn in 0..132 {
        let puzzle = random::proper(&random::geometry(turn, rng), rng);
        let singles = TechniqueSet::singles().iter();
        seen.extend(try_finders(singles, &puzzle, &Grid::from(&puzzle)));
        seen.extend(try_every_finder(&puzzle));
    }
    // Too rare or too slow for random puzzles.
    for technique in
        [Technique::AvoidableRectangle, Technique::UniqueLoop, Technique::NestedForcingNet]
    {
        let (position, _) = Lesson::of(technique).example();
        seen.extend(try_finders(
            [technique].into_iter(),
            position.puzzle(),
            &Grid::from(&position),
        ));
    }
    let unseen: Vec<_> =
        Technique::ALL.iter().filter(|it| !seen.contains(it) && !it.needs_clues()).collect();
    assert!(unseen.is_empty(), "these were never tried: {unseen:?}");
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

#[test]
fn a_pattern_inside_a_net_keeps_its_name_when_earlier_steps_are_dropped() {
    let puzzle = "..8...7....2.......9........26..1.............1.....5......3......476..3.....2...
        regions 112223333121212333411122323444545566444765666415586586757979858779999688777999888";
    let deduction = Explainer::new().explain(puzzle.parse::<Puzzle>().unwrap());
    assert_eq!(deduction.bug(), None);
    check_deduction(&deduction);
}
