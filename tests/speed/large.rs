//! Grids that backtracking cannot finish.

use whydoku::board::{DigitSet, PerCell};
use whydoku::search::TimedOut;
use whydoku::{Cell, Count, Digit, Puzzle, Solution, Solver, Verdict};

use crate::common::{puzzle, random, read, shared};
use crate::impossible_jigsaw;

fn assert_solves(puzzle: &Puzzle, solution: &Solution) {
    assert!(puzzle.givens().entries().all(|given| solution[given.cell] == given.digit));
    for (_, cells) in puzzle.geometry().houses() {
        let digits: DigitSet = cells.iter().map(|&cell| solution[cell]).collect();
        assert_eq!(digits, puzzle.geometry().digits());
    }
}

#[test]
fn the_first_solution_of_the_empty_16x16_is_the_known_one() {
    // Taking the lowest digit that fits never goes wrong here, and makes this pattern.
    let expected = PerCell::from_fn(16, |cell| {
        Digit::new(((cell.row() % 4 * 4 + cell.row() / 4) ^ cell.col()) + 1).unwrap()
    });
    let empty = Puzzle::empty(random::boxed(4, 4));
    assert_solves(&empty, &expected);
    assert_eq!(Solver::new().solutions(&empty).next(), Some(Ok(expected)));
}

#[test]
fn a_sparse_16x16_lists_in_order() {
    let rng = &mut random::rng(5);
    let geometry = random::boxed(4, 4);
    let full = random::solution(&geometry, rng);
    let mut givens = PerCell::filled(16, None);
    for cell in random::shuffled_cells(16, rng).into_iter().take(70) {
        givens[cell] = Some(full[cell]);
    }
    let puzzle = Puzzle::new(geometry, givens).unwrap();
    let list: Vec<_> = Solver::new().solutions(&puzzle).take(50).map(Result::unwrap).collect();
    assert!(list.len() == 50 && list.is_sorted_by(|a, b| a < b) && list[0] <= full);
    list.iter().for_each(|solution| assert_solves(&puzzle, solution));
}

#[test]
fn thirteen_cells_do_not_share_twelve_digits() {
    let is_cramped = |cell: Cell| cell.row() == 24 && cell.col().is_multiple_of(2);
    let allowed =
        PerCell::from_fn(25, |cell| DigitSet::all(if is_cramped(cell) { 12 } else { 25 }));
    let puzzle = Puzzle::empty(random::boxed(5, 5)).with_allowed(allowed).unwrap();
    assert_eq!(Solver::new().with_work_limit(0).verdict(&puzzle), Verdict::None);
}

#[test]
fn the_work_limit_ends_a_hopeless_search() {
    let (solver, puzzle) =
        (Solver::new().with_work_limit(1_000_000), Puzzle::empty(impossible_jigsaw()));
    assert_eq!(solver.count(&puzzle, u64::MAX), Count::Unknown(0));
    assert_eq!(solver.unique_solution(&puzzle), Err(whydoku::Verdict::Unknown));
    assert_eq!(solver.solutions(&puzzle).collect::<Vec<_>>(), [Err(TimedOut)]);
}

#[test]
fn a_small_jigsaw_with_no_solution_is_answered() {
    let mut regions = PerCell::from_fn(9, |cell| (cell.row() / 3, cell.col() / 3));
    let (a, b) = (Cell::new(2, 4), Cell::new(3, 4));
    (regions[a], regions[b]) = (regions[b], regions[a]);
    let puzzle = Puzzle::empty(whydoku::Geometry::jigsaw(&regions).unwrap());
    assert_eq!(Solver::new().with_work_limit(10_000_000).verdict(&puzzle), Verdict::None);
}

#[test]
#[ignore = "needs ../shared"]
fn the_16x16_set_is_solved_with_little_work() {
    let solver = Solver::new().with_work_limit(5_000_000);
    for line in read(shared("puzzles/16x16.txt")).lines() {
        let (givens, solution) = line.split_once(' ').unwrap();
        let expected = puzzle(solution).givens().map(|digit| digit.unwrap());
        assert_eq!(solver.unique_solution(&puzzle(givens)), Ok(expected));
    }
}

/// Without a clue these have enough solutions to put SAT's listing to the test.
#[test]
#[ignore = "needs ../shared"]
fn an_ambiguous_16x16_has_as_many_solutions_as_its_parts() {
    let solver = Solver::new();
    let mut total = 0;
    for line in read(shared("puzzles/16x16.txt")).lines().take(12) {
        let proper = puzzle(line.split_once(' ').unwrap().0);
        let cell = proper.givens().entries().next().unwrap().cell;
        let count_with = |digit| {
            let mut givens = proper.givens().clone();
            givens[cell] = digit;
            solver.count(&proper.clone().with_givens(givens).unwrap(), 20_000).found()
        };
        let parts: u64 = (1..=16).map(|value| count_with(Digit::new(value))).sum();
        assert_eq!(count_with(None), parts.min(20_000), "{line}");
        total += parts;
    }
    assert!(total > 1000, "{total}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_ambiguous_set_has_its_published_total() {
    let puzzles: Vec<_> = read(shared("puzzles/ambiguous-4000.txt")).lines().map(puzzle).collect();
    let counts = Solver::new().count_each(&puzzles.iter().collect::<Vec<_>>(), u64::MAX);
    assert_eq!(counts.into_iter().map(Count::found).sum::<u64>(), 6_006_221);
}
