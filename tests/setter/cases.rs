//! What is known of the puzzles in cases/verdicts.txt, and of other awkward ones.

use itertools::Itertools;
use whydoku::board::{Grid, PerCell};
use whydoku::diagnose::{Checker, Edit, Finding, Fix, Fixes};
use whydoku::search::Backend;
use whydoku::symmetry::Symmetry;
use whydoku::trace::{Level, Technique};
use whydoku::{Count, Geometry, Puzzle, Solver, Verdict};

use crate::common::{puzzle, random, read, shared, verdict_cases};
use crate::{WIKIPEDIA, ambiguity, clues, conflict, edited, proper};

/// The first case that starts with these cells.
fn case(start: &str) -> Puzzle {
    puzzle(&verdict_cases().into_iter().find(|(line, _)| line.starts_with(start)).unwrap().0)
}

fn spelled(fixes: &Fixes) -> Vec<String> {
    fixes.list.iter().map(|fix| format!("{:?} to {:?}", fix.remove, fix.add)).collect()
}

fn of_kind(fixes: &Fixes, kind: Edit) -> usize {
    fixes.list.iter().filter(|fix| fix.kind == kind).count()
}

fn assert_mends(puzzle: &Puzzle, fix: &Fix) {
    let verdict = Solver::new().verdict(&edited(puzzle, &fix.remove, &fix.add));
    assert_eq!(verdict, Verdict::Unique, "{fix:?}");
}

#[test]
fn every_case_gets_its_count_and_sound_fixes_on_every_back_end() {
    let portable = Solver::new().with_backend("portable".parse::<Backend>().unwrap());
    for (line, count) in verdict_cases() {
        let diagnosis = Checker::new().diagnose(&puzzle(&line));
        assert_eq!(diagnosis.count, Count::Exactly(count), "{line}");
        assert_eq!(Checker::new().with_solver(portable).diagnose(&puzzle(&line)), diagnosis);
        let fixes = match diagnosis.finding {
            Finding::Multiple(ambiguity) => ambiguity.fixes,
            Finding::None(conflict) => conflict.fixes,
            _ => continue,
        };
        assert!(fixes.are_complete && !fixes.list.is_empty(), "{line}");
        fixes.list.iter().for_each(|fix| assert_mends(&diagnosis.puzzle, fix));
    }
}

#[test]
fn a_sparse_puzzle_can_be_unsolvable_with_no_digit_repeated() {
    let sparse = case(".....5.8....6.1.43");
    assert_eq!(sparse.clash(), None);
    let conflict = conflict(&sparse);
    assert!(conflict.clash_is_minimal && conflict.argument.is_some());
    assert_eq!(Solver::new().verdict(&conflict.core), Verdict::None);
    for &clue in &conflict.clash {
        assert_eq!(Solver::new().verdict(&edited(&conflict.core, &[clue], &[])), Verdict::Multiple);
    }
}

#[test]
fn the_awkward_unique_puzzles_are_rated() {
    for start in [".....7..4.....6..3", "1549......"] {
        let (line, _) = (verdict_cases().into_iter())
            .find(|(line, _)| line.replace('0', ".").starts_with(start))
            .unwrap();
        assert!(proper(&puzzle(&line)).grade.unwrap().hardest.is_some());
    }
}

#[test]
fn a_mistyped_clue_can_leave_several_solutions() {
    assert!(spelled(&ambiguity(&case("895.....7")).fixes).contains(&"[r9c1=9] to [r9c1=3]".into()));
}

#[test]
fn two_solutions_can_agree_in_only_33_cells() {
    let ambiguity = ambiguity(&case("1.....58.8"));
    assert_eq!(81 - ambiguity.ambiguous.len(), 33);
    assert!(ambiguity.ambiguous.iter().all(|&cell| ambiguity.possible[cell].len() == 2));
}

#[test]
fn a_deadly_pattern_is_the_ambiguous_cells() {
    let cells = ambiguity(&case("349618572")).ambiguous;
    assert_eq!(cells.iter().join(" "), "r2c7 r2c8 r2c9 r4c7 r4c8 r4c9");
}

#[test]
fn a_dropped_clue_is_offered_back() {
    assert!(spelled(&ambiguity(&case("........2.2..5")).fixes).contains(&"[] to [r6c3=5]".into()));
}

#[test]
fn clashing_givens_are_the_clash() {
    assert_eq!(format!("{:?}", conflict(&case("11....")).clash), "[r1c1=1, r1c2=1]");
    assert_eq!(format!("{:?}", conflict(&case(".99..5")).clash), "[r1c2=9, r1c3=9]");
}

#[test]
fn a_change_can_mend_what_no_removal_does() {
    let mistyped = case("53..7....6..195....91");
    assert_eq!(mistyped.clash(), None);
    let fixes = conflict(&mistyped).fixes;
    assert_eq!(of_kind(&fixes, Edit::Remove), 0);
    assert!(spelled(&fixes).contains(&"[r3c3=1] to [r3c3=8]".into()));
}

#[test]
fn ambiguous_cells_and_one_clue_fixes_are_counted() {
    let cases = [("53..7....6...95", 8, 16), (&format!("{}.", &WIKIPEDIA[..55]), 25, 4)];
    for (start, cells, additions) in cases {
        let ambiguity = ambiguity(&case(start));
        assert_eq!(ambiguity.ambiguous.len(), cells);
        assert_eq!(of_kind(&ambiguity.fixes, Edit::Add), additions);
    }
}

#[test]
fn redundant_clues_cannot_all_go() {
    let report = proper(&case(WIKIPEDIA));
    assert_eq!((clues(&case(WIKIPEDIA)).len(), report.redundant.len()), (30, 22));
    assert_eq!((report.minimal, report.removable_together), (Some(false), Some(false)));
    let grade = report.grade.unwrap();
    assert_eq!(
        (grade.level, grade.hardest.map(Technique::level)),
        (Level::Easy, Some(Level::Easy))
    );
}

#[test]
fn the_fix_that_restores_the_symmetry_comes_first() {
    let original = Checker::new().minimize(&puzzle(WIKIPEDIA), Symmetry::HalfTurn).unwrap().puzzle;
    let needed = clues(&original).into_iter().filter(|&c| c.cell.index(9) != 40);
    let dropped = needed.map(|clue| edited(&original, &[clue], &[]));
    let broken = dropped.filter(|p| Solver::new().verdict(p) == Verdict::Multiple).collect_vec();
    assert!(broken.len() > 5);
    for puzzle in &broken[..5] {
        assert_eq!(ambiguity(puzzle).fixes.list[0].symmetry, Symmetry::HalfTurn);
    }
}

#[test]
fn millions_of_solutions_need_no_list() {
    let seventeen =
        puzzle(".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
    let fifteen = edited(&seventeen, &clues(&seventeen)[..2], &[]);
    assert_eq!(Solver::new().count(&fifteen, 1_000_000), Count::AtLeast(1_000_000));
    let fixes = ambiguity(&fifteen).fixes;
    let [fix] = &fixes.list[..] else { panic!("{fixes:?}") };
    assert_eq!((fix.add.len(), fix.proved_minimal), (2, Some(true)));
    assert_mends(&fifteen, fix);
}

#[test]
fn an_empty_grid_gets_a_whole_puzzle() {
    for geometry in [random::boxed(2, 2), Geometry::classic(), random::boxed(2, 5)] {
        let empty = Puzzle::empty(geometry.clone());
        let ambiguity = ambiguity(&empty);
        assert_eq!(ambiguity.possible, Grid::from(&empty).domains());
        let [fix] = &ambiguity.fixes.list[..] else { panic!("{ambiguity:?}") };
        assert_mends(&empty, fix);
        // The fewest that a 4x4 can have is known to be 4.
        assert_eq!(fix.proved_minimal, Some(geometry.size() == 4));
        assert!(geometry.size() != 4 || fix.add.len() == 4);
    }
}

#[test]
fn a_jigsaw_with_no_solution_blames_no_clue() {
    let regions = PerCell::new("AAABCABBCCBDCDDD".chars().collect()).unwrap();
    let impossible = (0..).map(|seed| {
        let cells = random::shuffled_cells(4, &mut random::rng(seed));
        Geometry::jigsaw(&PerCell::from_fn(4, |cell| regions[cells[cell.index(4)]])).unwrap()
    });
    let mut impossible =
        impossible.filter(|g| Solver::new().verdict(&Puzzle::empty(g.clone())) == Verdict::None);
    let conflict =
        conflict(&puzzle("1..........2....").with_geometry(impossible.next().unwrap()).unwrap());
    assert!(conflict.clash.is_empty() && conflict.fixes.list.is_empty());
}

#[test]
#[ignore = "needs ../shared"]
fn a_typo_in_a_hard_16x16_is_found() {
    let text = read(shared("puzzles/16x16.txt"));
    let original = puzzle(text.split_whitespace().next().unwrap());
    let [first, second] = clues(&original)[..2] else { unreachable!() };
    let typo = first.cell.with(second.digit);
    let mistyped = edited(&original, &[first], &[typo]);
    let fixes = conflict(&mistyped).fixes;
    assert!(fixes.list.iter().any(|fix| fix.apply(&mistyped) == original));
}
