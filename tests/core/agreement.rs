//! The trace, every engine and a naive solver give the same solutions.

use itertools::Itertools;
use rand::prelude::*;
use whydoku::board::{DigitSet, PerCell};
use whydoku::search::Backend;
use whydoku::{Count, Explainer, Geometry, Puzzle, Solution, Solver};

use crate::common::{naive, puzzle, random, verdict_cases};

fn solvers() -> impl Iterator<Item = Solver> {
    Backend::available().map(|backend| Solver::new().with_backend(backend))
}

fn first(solver: &Solver, puzzle: &Puzzle, limit: usize) -> Vec<Solution> {
    solver.solutions(puzzle).take(limit).map(Result::unwrap).collect()
}

fn assert_all_agree(puzzle: &Puzzle) -> usize {
    let expected = naive::solutions(puzzle, usize::MAX);
    for solver in solvers() {
        assert_eq!(first(&solver, puzzle, usize::MAX), expected, "{solver:?} on {puzzle:?}");
        assert_eq!(solver.count(puzzle, u64::MAX), Count::Exactly(expected.len() as u64));
    }
    let deduction = Explainer::new().with_limit(0).explain(puzzle.clone());
    assert_eq!((deduction.solutions, deduction.cut), (expected.clone(), None), "{puzzle:?}");
    expected.len()
}

#[test]
fn on_every_geometry() {
    let rng = &mut random::rng(1);
    let mut seen = [0; 3];
    for turn in 0..360 {
        let geometry = random::geometry(turn, rng);
        seen[assert_all_agree(&random::rough(&geometry, rng)).min(2)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 30), "none, one and several: {seen:?}");
}

#[test]
fn on_restricted_cells() {
    let rng = &mut random::rng(2);
    for turn in 0..60 {
        let geometry = random::geometry(turn, rng);
        let all = geometry.digits();
        let allowed = PerCell::from_fn(geometry.size(), |_| {
            all.iter().filter(|_| rng.random_ratio(99, 100)).collect::<DigitSet>()
        });
        assert_all_agree(&random::rough(&geometry, rng).with_allowed(allowed).unwrap());
    }
}

#[test]
fn puzzles_that_share_lanes_keep_their_own_answers() {
    let rng = &mut random::rng(3);
    let puzzles: Vec<_> = (0..300).map(|_| random::rough(&Geometry::classic(), rng)).collect();
    let puzzles: Vec<_> = puzzles.iter().collect();
    let expected: Vec<_> = puzzles.iter().map(|puzzle| naive::solutions(puzzle, 5)).collect();
    for solver in solvers() {
        let answers =
            solver.count_each(&puzzles, 5).into_iter().zip_eq(solver.solutions_of_each(&puzzles));
        for ((count, solutions), expected) in answers.zip_eq(&expected) {
            assert_eq!(
                (count.found(), count.is_exact()),
                (expected.len() as u64, expected.len() < 5)
            );
            assert_eq!(&solutions.take(5).map(Result::unwrap).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_first_solutions_are_the_first_in_order() {
    for geometry in [Geometry::classic(), random::boxed(2, 3), random::boxed(2, 4)] {
        let empty = Puzzle::empty(geometry);
        let expected = naive::solutions(&empty, 20_000);
        for solver in solvers() {
            assert_eq!(first(&solver, &empty, 20_000), expected);
        }
    }
}

#[test]
fn awkward_puzzles_have_their_known_counts() {
    for (line, count) in verdict_cases() {
        let puzzle = puzzle(&line);
        for solver in solvers() {
            assert_eq!(solver.count(&puzzle, u64::MAX), Count::Exactly(count), "{line}");
        }
        let deduction = Explainer::new().explain(puzzle);
        assert_eq!((deduction.solutions.len() as u64, deduction.cut), (count, None), "{line}");
    }
}

#[test]
fn empty_grids_have_their_published_counts() {
    let count = |geometry| Solver::new().count(&Puzzle::empty(geometry), u64::MAX);
    assert_eq!(count(random::boxed(2, 2)), Count::Exactly(288));
    assert_eq!(count(random::boxed(1, 4)), Count::Exactly(576));
    assert_eq!(count(random::boxed(1, 5)), Count::Exactly(161_280));
    assert_eq!(count(random::boxed(2, 3).with_diagonals().unwrap()), Count::Exactly(8640));
}

#[test]
fn large_grids_are_solved_and_traced_alike() {
    let rng = &mut random::rng(4);
    for (height, width) in [(3, 4), (4, 4), (4, 5), (5, 5)] {
        let geometry = random::boxed(height, width);
        let size = geometry.size();
        let shifted = |cell: whydoku::Cell| {
            (cell.row() % height * width + cell.row() / height + cell.col()) % size
        };
        let givens = PerCell::from_fn(size, |cell| {
            whydoku::Digit::new(shifted(cell) + 1).filter(|_| rng.random_ratio(3, 5))
        });
        let puzzle = Puzzle::new(geometry, givens).unwrap();
        let deduction = Explainer::new().with_limit(0).explain(puzzle.clone());
        assert!(!deduction.solutions.is_empty());
        assert_eq!(deduction.solutions, first(&Solver::new(), &puzzle, usize::MAX));
    }
}
