//! Shuffles, clue symmetries and the canonical form.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use rand::prelude::*;
use whydoku::board::{DigitSet, Grid, Marks, PerCell};
use whydoku::symmetry::{Shuffle, Symmetry, canonical};
use whydoku::{Cell, Digit, Geometry, Position, Puzzle, Solver};

use crate::common::{puzzle, random, read, shared};

#[test]
fn a_shuffle_maps_solutions_and_candidates() {
    let rng = &mut random::rng(1);
    for turn in 0..48 {
        let geometry = random::geometry(turn, rng);
        let original = random::rough(&geometry, rng);
        let shuffle = Shuffle::seeded(&geometry, turn as u64);
        let count = |puzzle| Solver::new().count(puzzle, 10_000);
        assert_eq!(count(&shuffle.puzzle(&original)), count(&original), "{original:?}");

        let mut lists = || {
            let some = |_| geometry.digits().iter().filter(|_| rng.random_ratio(7, 8)).collect();
            PerCell::<DigitSet>::from_fn(geometry.size(), some)
        };
        let position = Position::from(original.with_allowed(lists()).unwrap());
        let position = position.with_marks(Marks::Candidates(lists())).unwrap();
        let (before, after) = (Grid::from(&position), Grid::from(&shuffle.position(&position)));
        let mapped = before.all_candidates().map(|candidate| shuffle.candidate(candidate));
        assert_eq!(mapped.sorted().collect_vec(), after.all_candidates().collect_vec());
    }
}

#[test]
fn an_orbit_has_just_its_own_symmetry() {
    let sizes = [1, 2, 2, 2, 2, 2, 4, 4, 4, 8];
    for (&symmetry, cells) in Symmetry::ALL.iter().zip_eq(sizes) {
        let orbit = symmetry.orbit(Cell::new(0, 1), 9);
        assert_eq!(orbit.len(), cells);
        let givens = PerCell::from_fn(9, |cell| Digit::new(orbit.contains(&cell).into()));
        assert_eq!(Symmetry::of(&Puzzle::new(Geometry::classic(), givens).unwrap()), symmetry);
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
    }
    assert_eq!(Symmetry::Full.orbit(Cell::new(4, 4), 9), [Cell::new(4, 4)]);
    assert_eq!("Rotate 180".parse(), Ok(Symmetry::HalfTurn));
    assert!("spiral".parse::<Symmetry>().unwrap_err().to_string().contains("quarter-turn"));
}

/// Any digits at all in about `clues` cells.
fn scribble(clues: u32, highest: usize, rng: &mut impl Rng) -> Puzzle {
    let digit =
        |_| Digit::new(rng.random_range(1..=highest)).filter(|_| rng.random_ratio(clues, 81));
    Puzzle::new(Geometry::classic(), PerCell::from_fn(9, digit)).unwrap()
}

/// The least of all 3,359,232 arrangements.
fn least_by_brute_force(puzzle: &Puzzle) -> Vec<usize> {
    let threes = (0..3).permutations(3).collect_vec();
    let orders = iproduct!(&threes, &threes, &threes, &threes)
        .map(|(groups, a, b, c)| {
            (0..9).map(|i| 3 * groups[i / 3] + [a, b, c][i / 3][i % 3]).collect()
        })
        .collect::<Vec<Vec<usize>>>();
    let givens = puzzle.givens().map(|digit| digit.map_or(0, Digit::get));
    let mut best = vec![10; 81];
    for ((down, across), rows, cols) in iproduct!([(9, 1), (1, 9)], &orders, &orders) {
        let line = || {
            let (mut labels, mut given) = ([0; 10], 0);
            let cells = (0..81).map(|i| givens.values()[down * rows[i / 9] + across * cols[i % 9]]);
            cells.map(move |digit| {
                if digit != 0 && labels[digit] == 0 {
                    given += 1;
                    labels[digit] = given;
                }
                labels[digit]
            })
        };
        if line().lt(best.iter().copied()) {
            best = line().collect();
        }
    }
    best
}

#[test]
fn the_canonical_form_is_the_least_arrangement() {
    let rng = &mut random::rng(2);
    let proper = random::proper(&Geometry::classic(), rng);
    for puzzle in [proper, scribble(12, 9, rng), scribble(40, 3, rng), scribble(81, 9, rng)] {
        let form = canonical(&puzzle).unwrap().givens().map(|digit| digit.map_or(0, Digit::get));
        assert_eq!(form.values(), least_by_brute_force(&puzzle));
    }
}

#[test]
fn shuffles_share_a_canonical_form() {
    let (rng, classic) = (&mut random::rng(3), Geometry::classic());
    for seed in 0..324 {
        let original = match seed % 4 {
            0 => random::rough(&classic, rng),
            _ => scribble(seed / 4, rng.random_range(2..=9), rng),
        };
        let shuffled = Shuffle::seeded(&classic, seed.into()).puzzle(&original);
        assert_eq!(canonical(&shuffled).unwrap(), canonical(&original).unwrap(), "{original:?}");
    }
    assert_eq!(canonical(&puzzle("1...............")), None);
    assert_eq!(canonical(&Puzzle::empty(classic.with_diagonals().unwrap())), None);
}

#[test]
#[ignore = "needs ../shared"]
fn every_17_clue_puzzle_has_a_form_of_its_own() {
    let mut forms = HashSet::new();
    for (seed, line) in (0..).zip(read(shared("puzzles/17-clue.txt")).lines()) {
        let original = puzzle(line);
        let form = canonical(&original).unwrap();
        let shuffled = Shuffle::seeded(original.geometry(), seed).puzzle(&original);
        assert_eq!(canonical(&shuffled).unwrap(), form, "{line}");
        forms.insert(form.givens().clone());
    }
    assert_eq!(forms.len(), 49_158);
}
