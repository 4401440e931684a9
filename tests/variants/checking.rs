//! The setter's report on variants, against the definitions.

use itertools::Itertools;
use whydoku::board::{Clue, DigitSet, PerCell};
use whydoku::diagnose::{Ambiguity, Checker, Conflict, Finding, Fixes, Proper};
use whydoku::{Puzzle, Solution, Solver, Verdict};

use crate::common::{in_project, pipe, read};
use crate::mixes::{Mix, mix, naive_solutions};

fn without(puzzle: &Puzzle, rule: &Clue) -> Puzzle {
    let others = puzzle.geometry().clues().iter().filter(|it| *it != rule).cloned();
    puzzle.clone().with_geometry(puzzle.geometry().with_clues(others).unwrap()).unwrap()
}

fn assert_mend(puzzle: &Puzzle, fixes: &Fixes) {
    for fix in &fixes.list {
        assert_eq!(
            Solver::new().verdict(&fix.apply(puzzle)),
            Verdict::Unique,
            "{puzzle:?} {fix:?}"
        );
    }
}

fn assert_proper(puzzle: &Puzzle, proper: &Proper, solutions: &[Solution]) {
    let rules = puzzle.geometry().clues().iter();
    let spare = rules.filter(|rule| naive_solutions(&without(puzzle, rule)) == solutions);
    assert_eq!(proper.redundant_rules, spare.cloned().collect_vec(), "{puzzle:?}");
}

fn assert_ambiguity(puzzle: &Puzzle, ambiguity: &Ambiguity, solutions: &[Solution]) {
    let possible = PerCell::from_fn(puzzle.size(), |cell| {
        solutions.iter().map(|it| it[cell]).collect::<DigitSet>()
    });
    assert_eq!(ambiguity.possible, possible, "{puzzle:?}");
    let ways: u64 = ambiguity.tangles.iter().map(|tangle| tangle.ways.unwrap()).product();
    assert_eq!(ways, solutions.len() as u64, "{puzzle:?}");
    assert!(!ambiguity.fixes.list.is_empty());
    assert_mend(puzzle, &ambiguity.fixes);
}

fn assert_conflict(puzzle: &Puzzle, conflict: &Conflict) {
    let core = &conflict.core;
    assert!(conflict.clash_is_minimal && !conflict.clashing_rules.is_empty());
    assert_eq!(Solver::new().verdict(core), Verdict::None, "{puzzle:?}");
    for given in &conflict.clash {
        let mut givens = core.givens().clone();
        givens[given.cell] = None;
        assert_ne!(
            Solver::new().verdict(&core.clone().with_givens(givens).unwrap()),
            Verdict::None
        );
    }
    assert!(!conflict.fixes.list.is_empty(), "{puzzle:?}");
    assert_mend(puzzle, &conflict.fixes);
}

#[test]
fn every_report_agrees_with_the_definitions() {
    for Mix { puzzle, solutions } in (0..200).map(mix) {
        match Checker::new().diagnose(&puzzle).finding {
            Finding::Unique(proper) => assert_proper(&puzzle, &proper, &solutions),
            Finding::Multiple(ambiguity) => assert_ambiguity(&puzzle, &ambiguity, &solutions),
            Finding::None(conflict) => assert_conflict(&puzzle, &conflict),
            Finding::Unknown {} => panic!("{puzzle:?}"),
        }
    }
}

#[test]
fn an_impossible_cage_is_pointed_to() {
    let report = pipe("size 9\ncage 18 r1c1 r1c2\nthermo r5c5 r5c6\n", &["check"]);
    assert_eq!(report.status, 1);
    assert!(report.prose().starts_with(
        "none: no solution Rules as understood: sudoku with 1 cage and 1 thermometer."
    ));
    assert!(
        report.prose().contains("No grid can satisfy the 18 cage at r1c1"),
        "{}",
        report.stdout
    );
}

#[test]
fn a_mistyped_total_is_corrected() {
    let killer = read(in_project("puzzles/variants/killer.txt"));
    let mistyped = killer.replace("cage 20 r1c1", "cage 22 r1c1");
    assert_ne!(killer, mistyped);
    let report = pipe(&mistyped, &["check"]).prose();
    assert!(report.contains("Change the number of the 22 cage at r1c1 to 20."), "{report}");
    let fixes = &pipe(&mistyped, &["check", "--json"]).json()[0]["fixes"];
    assert_eq!(
        (&fixes[0]["remove_rules"][0]["value"], &fixes[0]["add_rules"][0]["value"]),
        (&22.into(), &20.into())
    );
}
