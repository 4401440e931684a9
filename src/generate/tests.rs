//! A rule that only adds peers needs no code of its own in the generator, the rater or the checker.

use itertools::Itertools;

use super::{Generator, Recipe};
use crate::board::{Geometry, Puzzle, Solution};
use crate::diagnose::{Checker, Finding};
use crate::rating::Rater;
use crate::search::{Solver, Verdict};
use crate::symmetry::{Shuffle, canonical};

fn anti_knight_puzzles(size: usize, jigsaw: bool) -> Vec<Puzzle> {
    let geometry = Geometry::standard(size).unwrap().anti_knight();
    let generator =
        Generator::new(Recipe { geometry, jigsaw, ..Recipe::default() }, Solver::new(), 1);
    generator.unwrap().puzzles(0..3).into_iter().try_collect().unwrap()
}

fn has_no_knights(solution: &Solution) -> bool {
    solution.iter().array_combinations().all(|[(a, ours), (b, theirs)]| {
        ours != theirs || a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) != 2
    })
}

#[test]
fn new_puzzles_keep_the_rule_and_need_it() {
    let solver = Solver::new();
    for puzzle in [(6, false), (6, true), (9, false)]
        .into_iter()
        .flat_map(|(size, jigsaw)| anti_knight_puzzles(size, jigsaw))
    {
        assert!(has_no_knights(&solver.unique_solution(&puzzle).unwrap()));
        let plain = puzzle.clone().with_geometry(puzzle.geometry().without_clues());
        assert_eq!(solver.verdict(&plain.unwrap()), Verdict::Multiple);
        let shuffled = Shuffle::seeded(puzzle.geometry(), 1).puzzle(&puzzle);
        assert_eq!((solver.verdict(&shuffled), canonical(&puzzle)), (Verdict::Unique, None));
    }
}

#[test]
fn they_have_a_level() {
    for puzzle in anti_knight_puzzles(6, false) {
        assert!(Rater::new(Solver::new()).grade(&puzzle).is_ok(), "{puzzle:?}");
    }
}

#[test]
fn a_lost_clue_and_a_wrong_one_are_mended() {
    for puzzle in anti_knight_puzzles(6, false) {
        let clue = puzzle.givens().entries().next().unwrap();
        let edited = |cell, digit| {
            let mut givens = puzzle.givens().clone();
            givens[cell] = digit;
            Checker::new().diagnose(&puzzle.clone().with_givens(givens).unwrap()).finding
        };
        let Finding::Multiple(ambiguity) = edited(clue.cell, None) else { panic!("{puzzle:?}") };
        assert!(ambiguity.fixes.list.iter().any(|fix| fix.remove.is_empty() && fix.add == [clue]));

        let geometry = puzzle.geometry();
        let is_a_leap_away = |&&peer: &&_| {
            geometry.common_house([clue.cell, peer]).is_none() && puzzle.givens()[peer].is_none()
        };
        let wrong = geometry.peers(clue.cell).iter().find(is_a_leap_away).unwrap().with(clue.digit);
        let Finding::None(conflict) = edited(wrong.cell, Some(wrong.digit)) else {
            panic!("{puzzle:?}")
        };
        assert!(conflict.clash.contains(&wrong));
        assert!(conflict.fixes.list.iter().any(|fix| fix.remove == [wrong] && fix.add.is_empty()));
    }
}
