//! Reports on seeded puzzles of every geometry, against the naive solver.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use rand::prelude::*;
use rand_pcg::Pcg64;
use whydoku::board::{DigitSet, PerCell};
use whydoku::diagnose::{Checker, Edit, Finding, Fixes};
use whydoku::symmetry::Symmetry;
use whydoku::{Candidate, Puzzle, Solver, Verdict};

use crate::common::{naive, random};
use crate::{ambiguity, clues, conflict, edited, proper};

type Edits = BTreeSet<(Vec<Candidate>, Vec<Candidate>)>;

fn naive_count(puzzle: &Puzzle) -> usize {
    naive::solutions(puzzle, 2).len()
}

/// The naive solver is too slow for a sparse 9x9, so the engines, tested against it, stand in.
fn count(puzzle: &Puzzle) -> usize {
    if puzzle.size() <= 6 || clues(puzzle).len() >= 30 {
        return naive_count(puzzle);
    }
    Solver::new().count(puzzle, 2).found() as usize
}

/// Puzzles with any number of solutions. Every fifth has Sukaku lists too.
fn rough_puzzles(seed: u64, number: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = random::rng(seed);
    (0..number).map(move |turn| {
        let geometry = random::geometry(turn, &mut rng);
        let puzzle = random::rough(&geometry, &mut rng);
        if turn % 5 > 0 {
            return puzzle;
        }
        let list = |_| geometry.digits().iter().filter(|_| rng.random_ratio(49, 50)).collect();
        puzzle.with_allowed(PerCell::from_fn(geometry.size(), list)).unwrap()
    })
}

/// Tries every single edit, with no pruning.
fn mending_edits(puzzle: &Puzzle) -> Edits {
    let (geometry, clues) = (puzzle.geometry(), clues(puzzle));
    let empty = geometry.cells().filter(|&cell| puzzle.givens()[cell].is_none()).collect_vec();
    let digits = geometry.digits().iter();
    let mut edits = Edits::new();
    edits.extend(iproduct!(&empty, digits.clone()).map(|(cell, d)| (vec![], vec![cell.with(d)])));
    edits.extend(clues.iter().map(|&c| (vec![c], vec![])));
    edits.extend(iproduct!(&clues, digits).map(|(&c, d)| (vec![c], vec![c.cell.with(d)])));
    edits.extend(iproduct!(&clues, &empty).map(|(&c, cell)| (vec![c], vec![cell.with(c.digit)])));
    let swap =
        |[&a, &b]: [&Candidate; 2]| (vec![a, b], vec![a.cell.with(b.digit), b.cell.with(a.digit)]);
    edits.extend(clues.iter().array_combinations().map(swap));
    edits.retain(|(remove, add)| {
        let puzzle = edited(puzzle, remove, add);
        if puzzle.size() <= 6 {
            naive_count(&puzzle) == 1
        } else {
            Solver::new().verdict(&puzzle) == Verdict::Unique
        }
    });
    edits
}

fn assert_exact(puzzle: &Puzzle, fixes: &Fixes) {
    assert!(fixes.are_complete);
    for fix in &fixes.list {
        assert_eq!(count(&edited(puzzle, &fix.remove, &fix.add)), 1, "{puzzle:?}: {fix:?}");
    }
    let expected = mending_edits(puzzle);
    let (larger, single): (Vec<_>, Vec<_>) =
        fixes.list.iter().partition(|f| f.kind == Edit::Several);
    assert!(larger.len() <= usize::from(expected.is_empty()));
    let single = single.iter().map(|fix| (fix.remove.clone(), fix.add.clone())).sorted();
    assert_eq!(single.collect_vec(), Vec::from_iter(expected), "{puzzle:?}");
}

#[test]
fn ambiguous_cells_and_their_fixes_are_exactly_right() {
    let mut tested = 0;
    for puzzle in rough_puzzles(1, 96).filter(|puzzle| naive_count(puzzle) == 2) {
        let all = naive::solutions(&puzzle, 3000);
        if all.len() == 3000 {
            continue;
        }
        tested += 1;
        let possible =
            PerCell::<DigitSet>::from_fn(puzzle.size(), |c| all.iter().map(|s| s[c]).collect());
        let report = ambiguity(&puzzle);
        assert_eq!(report.possible, possible, "{puzzle:?}");
        let differing = puzzle.geometry().cells().filter(|&cell| possible[cell].len() > 1);
        assert_eq!(report.ambiguous, differing.collect_vec());
        let ways: u64 = report.tangles.iter().map(|tangle| tangle.ways.unwrap()).product();
        assert_eq!(ways, all.len() as u64);
        assert_exact(&puzzle, &report.fixes);
        assert!(!report.fixes.list.is_empty());

        // Stopping the count at 2 takes the way that lists nothing.
        let Finding::Multiple(unlisted) = Checker::new().with_limit(2).diagnose(&puzzle).finding
        else {
            panic!("{puzzle:?}")
        };
        assert_eq!((unlisted.possible, unlisted.fixes), (report.possible, report.fixes));
    }
    assert!(tested > 40, "{tested}");
}

#[test]
fn no_fewer_clues_do_than_those_proved_fewest() {
    let mut sizes = BTreeSet::new();
    for puzzle in rough_puzzles(2, 144).filter(|p| p.size() <= 6 && naive_count(p) == 2) {
        let report = ambiguity(&puzzle);
        let Some(fix) = report.completion else { continue };
        assert_eq!(naive_count(&fix.apply(&puzzle)), 1);
        let all = naive::solutions(&puzzle, 300);
        if all.len() < 300 && fix.add.len() <= 4 {
            assert_eq!(fix.proved_minimal, Some(true));
            sizes.insert(fix.add.len());
            for cells in report.ambiguous.iter().combinations(fix.add.len() - 1) {
                let shares = all.iter().counts_by(|s| cells.iter().map(|&&c| s[c]).collect_vec());
                assert!(!shares.values().contains(&1), "{puzzle:?}: {cells:?} would do");
            }
        }
    }
    assert!(sizes.contains(&2) && sizes.contains(&3), "{sizes:?}");
}

#[test]
fn a_clash_is_unsolvable_and_minimal() {
    let mut tested = 0;
    for puzzle in rough_puzzles(3, 180).filter(|puzzle| naive_count(puzzle) == 0) {
        tested += 1;
        let report = conflict(&puzzle);
        assert!(report.clash_is_minimal && report.clash == clues(&report.core));
        assert!(report.clash.iter().all(|clue| clues(&puzzle).contains(clue)));
        assert_eq!(count(&report.core), 0, "{puzzle:?}");
        for &clue in &report.clash {
            assert!(count(&edited(&report.core, &[clue], &[])) > 0, "{puzzle:?}: {clue:?}");
        }
        assert_exact(&puzzle, &report.fixes);
        assert_eq!(report.fixes.list.is_empty(), report.clash.is_empty());
    }
    assert!(tested > 30, "{tested}");
}

/// A clue changed or moved, or two swapped.
fn mistype(puzzle: &Puzzle, rng: &mut Pcg64) -> Puzzle {
    let (size, mut givens) = (puzzle.size(), puzzle.givens().clone());
    let clue = *clues(puzzle).choose(rng).unwrap();
    if rng.random() {
        givens[clue.cell] = puzzle.geometry().digits().iter().choose(rng);
    } else {
        givens.values_mut().swap(clue.cell.index(size), rng.random_range(0..size * size));
    }
    puzzle.clone().with_givens(givens).unwrap()
}

#[test]
fn the_original_is_among_the_fixes_for_a_typo() {
    let (rng, mut tested) = (&mut random::rng(4), 0);
    for turn in 0..72 {
        let original = random::proper(&random::geometry(turn, rng), rng);
        let mistyped = mistype(&original, rng);
        let fixes = match Checker::new().diagnose(&mistyped).finding {
            Finding::None(conflict) => conflict.fixes,
            Finding::Multiple(ambiguity) => ambiguity.fixes,
            _ => continue,
        };
        tested += 1;
        assert!(fixes.list.iter().any(|fix| fix.apply(&mistyped) == original), "{mistyped:?}");
    }
    assert!(tested > 50, "{tested}");
}

#[test]
fn many_typos_still_get_a_fix() {
    let rng = &mut random::rng(5);
    for turn in 0..24 {
        let mut puzzle = random::proper(&random::geometry(turn, rng), rng);
        for _ in 0..2 + turn % 5 {
            puzzle = mistype(&puzzle, rng);
        }
        if let Finding::None(conflict) = Checker::new().diagnose(&puzzle).finding {
            let fix = &conflict.fixes.list[0];
            assert_eq!(count(&edited(&puzzle, &fix.remove, &fix.add)), 1, "{puzzle:?}");
        }
    }
}

#[test]
fn a_digit_lost_from_a_sukaku_list_is_found() {
    let rng = &mut random::rng(6);
    for turn in 0..12 {
        let geometry = random::geometry(turn, rng);
        let solution = random::solution(&geometry, rng);
        let decoy = |rng: &mut Pcg64| geometry.digits().iter().choose(rng).unwrap();
        let mut lists = solution.map(|&digit| DigitSet::from(digit) | decoy(rng));
        let sukaku = |lists: &PerCell<_>| {
            Puzzle::empty(geometry.clone()).with_allowed(lists.clone()).unwrap()
        };
        if naive_count(&sukaku(&lists)) > 1 {
            continue;
        }
        let cell = random::shuffled_cells(geometry.size(), rng)[0];
        lists[cell] -= solution[cell];
        let report = conflict(&sukaku(&lists));
        assert!(report.clashing_lists.contains(&cell));
        assert!(report.missing_from_lists.contains(&cell.with(solution[cell])));
        assert_eq!(Solver::new().verdict(&report.core), Verdict::None);
    }
}

#[test]
fn redundant_clues_are_exact_and_minimizing_leaves_none() {
    let mut tested = 0;
    for puzzle in rough_puzzles(7, 120).filter(|puzzle| naive_count(puzzle) == 1) {
        tested += 1;
        let is_spare = |puzzle: &Puzzle, gone: &[_]| count(&edited(puzzle, gone, &[])) == 1;
        let mut spare = clues(&puzzle);
        spare.retain(|&clue| is_spare(&puzzle, &[clue]));
        let report = proper(&puzzle);
        assert_eq!(report.removable_together, Some(is_spare(&puzzle, &spare)));
        assert_eq!((report.minimal, report.redundant), (Some(spare.is_empty()), spare));

        let minimized = Checker::new().minimize(&puzzle, Symmetry::None).unwrap();
        assert_eq!(minimized.puzzle, edited(&puzzle, &minimized.removed, &[]));
        assert!(minimized.proved_minimal && count(&minimized.puzzle) == 1);
        assert!(clues(&minimized.puzzle).iter().all(|&clue| !is_spare(&minimized.puzzle, &[clue])));
    }
    assert!(tested > 10, "{tested}");
}

#[test]
fn minimizing_can_keep_any_symmetry() {
    let rng = &mut random::rng(8);
    for (turn, &symmetry) in Symmetry::ALL.iter().enumerate() {
        let geometry = random::geometry(turn, rng);
        let full =
            Puzzle::new(geometry.clone(), random::solution(&geometry, rng).map(|&d| Some(d)));
        let minimized = Checker::new().minimize(&full.unwrap(), symmetry).unwrap();
        assert!(symmetry.fits(&minimized.puzzle) && !minimized.removed.is_empty());
        assert_eq!(count(&minimized.puzzle), 1);
    }
}
