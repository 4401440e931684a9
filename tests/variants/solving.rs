//! Search against the definitions.

use itertools::Itertools;
use whydoku::board::ClueKind;
use whydoku::symmetry::{Shuffle, canonical};
use whydoku::{Count, Solver};

use crate::common::{pipe, puzzle};
use crate::mixes::{Mix, mix};

#[test]
fn every_mix_has_the_solutions_that_the_definitions_give() {
    let (mut solvable, mut counts) = (Vec::new(), Vec::new());
    for Mix { puzzle, solutions } in (0..1600).map(mix) {
        let found: Vec<_> = Solver::new().solutions(&puzzle).try_collect().unwrap();
        assert_eq!(found, solutions, "{puzzle:?}");
        assert_eq!(Solver::new().count(&puzzle, u64::MAX), Count::Exactly(solutions.len() as u64));
        solvable.extend(
            puzzle.geometry().clues().iter().filter(|_| !found.is_empty()).map(|it| it.kind()),
        );
        counts.push(solutions.len().min(2));
    }
    let drawn = ClueKind::ALL.iter().filter(|it| **it >= ClueKind::Cage);
    assert_eq!(drawn.filter(|kind| !solvable.contains(kind)).collect_vec(), [&ClueKind::Cage; 0]);
    assert!((0..=2).all(|count| counts.iter().filter(|&&it| it == count).count() > 100));
}

#[test]
fn a_large_count_does_not_take_digits_for_interchangeable() {
    // Of the 28,200,960 grids, a sixth have each digit in the corner.
    let count = |rule| pipe(&format!("size 6\n{rule}\n"), &["count", "--limit", "0"]).stdout;
    assert_eq!(count("cage 3 r1c1 r1c2\ncage 11 r2c1 r2c2"), format!("{}\n", 28_200_960 / 360 * 4));
}

#[test]
fn a_variant_has_no_disguises() {
    let variant = puzzle(&format!("1{}\nthermo r2c1 r2c2\n", ".".repeat(80)));
    assert_eq!(Shuffle::seeded(variant.geometry(), 1).puzzle(&variant), variant);
    assert_eq!(canonical(&variant), None);
}

#[test]
fn large_grids_take_clues_too() {
    let text = "size 16\ncage 3 r1c1 r1c2\nthermo r1c2 r1c1 r2c1\nsandwich 0 r3\nanti-king\n";
    let variant = puzzle(text);
    let solution = Solver::new().solutions(&variant).next().unwrap().unwrap();
    assert!(crate::definitions::all_hold(
        variant.geometry().clues(),
        variant.geometry(),
        &solution
    ));
}
