//! Each engine by itself, on questions that the solver would give to another, and the work that
//! the worst 9x9 grids take.

use std::cell::Cell;
use std::iter::repeat;

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::general::Propagator;
use super::questions::Questions;
use super::tally::{Deadline, Job, Quota, Stop, Tally};
use super::{Backend, Domains, Prepared, Solver, counting, sat};
use crate::board::{BoxShape, Digit, DigitSet, Geometry, PerCell, Puzzle, Solution};

fn quota(solutions: u64, keep: bool) -> Quota {
    Quota { solutions, keep, deadline: Deadline::default() }
}

fn sorted(tally: Tally) -> Vec<Solution> {
    assert_eq!((tally.stop, tally.count), (Stop::Exhausted, tally.solutions.len() as u64));
    tally.solutions.into_vec().into_iter().sorted().collect()
}

/// Questions with from none to a few thousand solutions, and those as backtracking finds them.
fn questions(geometry: &Geometry, count: usize) -> Vec<(Domains, Vec<Solution>)> {
    let rng = &mut Pcg64::seed_from_u64(geometry.size() as u64);
    let (general, all) = (Propagator::new(geometry), geometry.digits());
    let search = |domains: &Domains, most| {
        general.search(domains.clone(), &Solver::new().engines().job(&quota(most, true)), &|_| None)
    };
    let mut questions = Vec::new();
    while questions.len() < count {
        let mut domains = PerCell::filled(geometry.size(), all);
        let most = 1 << rng.random_range(4..12);
        let mut tally = search(&domains, 1);
        while tally.stop == Stop::Quota {
            let solution = tally.solutions.pop().unwrap();
            // Mostly clues that leave a solution, and now and then any list of digits.
            for _ in 0..2 {
                let cell = rng.random_range(0..domains.values().len());
                domains.values_mut()[cell] &= match rng.random_ratio(1, 5) {
                    true => all.iter().filter(|_| rng.random_ratio(3, 4)).collect(),
                    false => DigitSet::from(solution.values()[cell]),
                };
            }
            tally = search(&domains, most);
        }
        if tally.stop == Stop::Exhausted {
            questions.push((domains, sorted(tally)));
        }
    }
    assert!(questions.iter().any(|(_, solutions)| solutions.len() > 20));
    questions
}

#[test]
fn the_kernel_lists_and_counts_alike_at_every_width() {
    let questions = questions(&Geometry::classic(), 100);
    let domains = &|index: usize| questions[index].0.clone();
    for backend in Backend::available().chain([Backend::NAIVE]) {
        let [lists, counts, verdicts] =
            [quota(u64::MAX, true), quota(u64::MAX, false), quota(2, false)].map(|quota| {
                backend.search(
                    Questions::Made(questions.len(), domains),
                    &Solver::new().engines().job(&quota),
                )
            });
        for (index, list) in lists.into_iter().enumerate() {
            let expected = &questions[index].1;
            assert_eq!(&sorted(list), expected, "{backend} on {:?}", domains(index));
            assert_eq!(counts[index].count, expected.len() as u64, "{backend}");
            assert_eq!(verdicts[index].count, expected.len().min(2) as u64, "{backend}");
        }
    }
}

#[test]
fn each_of_more_puzzles_than_a_lane_can_number_gets_its_own_answer() {
    let solver = Solver::new();
    let empty = Puzzle::empty(Geometry::classic());
    let solutions: Vec<Solution> = solver.solutions(&empty).take(7).try_collect().unwrap();
    let mut puzzles: Vec<Puzzle> = (solutions.iter())
        .map(|solution| empty.clone().with_givens(solution.map(|&digit| Some(digit))).unwrap())
        .collect();
    puzzles[3] = empty.with_allowed(solutions[3].map(|&digit| digit.into())).unwrap();
    let many: Vec<&Puzzle> = puzzles.iter().cycle().take(66_000).collect();
    for (prepared, expected) in
        Prepared::each(&solver, &many).into_iter().zip(solutions.iter().cycle())
    {
        let mut line = String::new();
        assert!(prepared.write_only_line(&mut line, many[0]));
        assert_eq!(line, format!("{}\n", expected.values().iter().map(|d| d.get()).join("")));
        assert_eq!(prepared.into_solutions().collect_vec(), [Ok(expected.clone())]);
    }
}

#[test]
fn sat_and_counting_in_parts_agree_with_backtracking() {
    let boxed = |height, width| Geometry::boxed(BoxShape { height, width }).unwrap();
    let (list, count) = (quota(u64::MAX, true), quota(u64::MAX, false));
    let diagonal = Geometry::classic().with_diagonals().unwrap();
    for geometry in
        [boxed(2, 3), boxed(1, 7), boxed(3, 3), diagonal, boxed(2, 5), boxed(2, 3).anti_knight()]
    {
        for (domains, expected) in questions(&geometry, 25) {
            let in_parts = counting::count(
                Solver::new().engines(),
                Default::default(),
                &geometry,
                domains.clone(),
                &count,
            );
            assert_eq!((in_parts.stop, in_parts.count), (Stop::Exhausted, expected.len() as u64));
            let by_sat =
                sat::search(&geometry, domains.clone(), &Solver::new().engines().job(&list));
            assert_eq!(sorted(by_sat), expected, "{geometry:?}: {domains:?}");
        }
    }
}

#[test]
fn every_engine_keeps_extra_peers_apart() {
    let keeps_rules = |geometry: &Geometry, grid: &Solution| {
        geometry
            .cells()
            .all(|cell| geometry.peers(cell).iter().all(|&peer| grid[peer] != grid[cell]))
    };
    let list = quota(u64::MAX, true);
    let job = Solver::new().engines().job(&list);
    for plain in [Geometry::standard(6).unwrap(), Geometry::classic()] {
        let geometry = plain.anti_knight();
        let empty = Puzzle::empty(geometry.clone());
        let full = Solver::new().solutions(&empty).next().unwrap().unwrap();
        let is_given = |cell: crate::Cell| cell.row() + 4 < plain.size();
        let givens = PerCell::from_fn(plain.size(), |cell| is_given(cell).then_some(full[cell]));
        let puzzle = empty.with_givens(givens.clone()).unwrap();

        let without_knights = Puzzle::new(plain, givens).unwrap();
        let all: Vec<_> = Solver::new().solutions(&without_knights).try_collect().unwrap();
        let expected =
            all.iter().filter(|grid| keeps_rules(&geometry, grid)).cloned().collect_vec();
        assert!(!expected.is_empty() && expected.len() < all.len());

        assert_eq!(Solver::new().solutions(&puzzle).map(Result::unwrap).collect_vec(), expected);
        assert_eq!(sorted(sat::search(&geometry, puzzle.domains(), &job)), expected);
    }
}

/// Rounds of the narrowest kernel, and SAT's decisions and conflicts, that no verdict on a 9x9 grid
/// should pass. Each takes a few microseconds at most.
const MOST_STEPS: u64 = 10_000;

type Givens = PerCell<Option<Digit>>;

/// The steps to a verdict, and the solutions found.
type Measure = fn(&Givens) -> (u64, u64);

fn steps_of(givens: &Givens, search: fn(&Geometry, Domains, &Job) -> Tally) -> (u64, u64) {
    let puzzle = Puzzle::new(Geometry::classic(), givens.clone()).unwrap();
    let (steps, verdict) = (Cell::new(0), quota(2, false));
    let count_step = |_| steps.replace(steps.get() + 1) > MOST_STEPS;
    let job = Job { is_enough: &count_step, ..Solver::new().engines().job(&verdict) };
    let solutions = search(puzzle.geometry(), puzzle.domains(), &job).count;
    (steps.get(), solutions)
}

fn by_the_solver(givens: &Givens) -> (u64, u64) {
    steps_of(givens, |geometry, domains, job| {
        Solver::new()
            .with_backend("portable".parse().unwrap())
            .engines()
            .search_one(geometry, &domains, job)
    })
}

/// The kernel's patience is fixed, so it is SAT that a slow grid must defeat.
fn by_sat_alone(givens: &Givens) -> (u64, u64) {
    steps_of(givens, sat::search)
}

fn worst_known() -> impl Iterator<Item = (Givens, u64)> {
    let lines = include_str!("../../tests/speed/worst.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let (cells, solutions) = line.split_once(' ').unwrap();
        let givens = cells.chars().map(|mark| Digit::new(mark.to_digit(10)? as usize));
        (PerCell::new(givens.collect()).unwrap(), solutions.parse().unwrap())
    })
}

#[test]
fn the_worst_known_grids_take_little_work() {
    for (givens, expected) in worst_known() {
        for (steps, solutions) in [by_the_solver(&givens), by_sat_alone(&givens)] {
            assert!(steps <= MOST_STEPS && solutions == expected, "{steps} steps on {givens:?}");
        }
    }
}

/// Adds, removes or moves a clue, once or twice.
fn mutate(mut givens: Givens, rng: &mut Pcg64) -> Givens {
    for _ in 0..rng.random_range(1..=2) {
        let clue = givens.entries().choose(rng).filter(|_| rng.random_ratio(3, 4));
        let lifted = clue.and_then(|clue| givens[clue.cell].take()).filter(|_| rng.random());
        if rng.random_ratio(3, 4) {
            let digit = lifted.or(Digit::new(rng.random_range(1..=9)));
            givens.values_mut()[rng.random_range(0..81)] = digit;
        }
    }
    givens
}

/// To look for new worst cases, set `CLIMB` to a larger number of moves, with `--nocapture`.
#[test]
fn hill_climbing_finds_no_slow_grid() {
    let moves = std::env::var("CLIMB").map_or(15, |moves| moves.parse().unwrap());
    let rng = &mut Pcg64::seed_from_u64(moves);
    let measures: [Measure; 2] = [by_the_solver, by_sat_alone];
    for ((mut givens, _), measure) in worst_known().flat_map(|known| repeat(known).zip(measures)) {
        let mut best = measure(&givens);
        for _ in 0..moves {
            let next = mutate(givens.clone(), rng);
            let found = measure(&next);
            if found.0 >= best.0 {
                (givens, best) = (next, found);
            }
        }
        let mark = |given: &Option<Digit>| given.map_or(".".into(), |digit| format!("{digit:?}"));
        let line: String = givens.values().iter().map(mark).collect();
        println!("{line} {} # {} steps", best.1, best.0);
        assert!(best.0 <= MOST_STEPS, "{line}");
    }
}
