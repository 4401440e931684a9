//! Seeded geometries and puzzles.

use rand::prelude::*;
use rand_pcg::Pcg64;
use whydoku::board::{BoxShape, PerCell};
use whydoku::{Cell, Count, Digit, Geometry, Puzzle, Solution, Solver, Verdict};

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn boxed(height: usize, width: usize) -> Geometry {
    Geometry::boxed(BoxShape { height, width }).unwrap()
}

/// A full grid: random digits go in for as long as they leave a solution.
pub fn solution(geometry: &Geometry, rng: &mut Pcg64) -> Solution {
    let (solver, size) = (Solver::new(), geometry.size());
    let mut givens = PerCell::filled(size, None);
    let puzzle = |givens: &PerCell<_>| Puzzle::new(geometry.clone(), givens.clone()).unwrap();
    for cell in shuffled_cells(size, rng).into_iter().take(3 * size) {
        givens[cell] = Digit::new(rng.random_range(1..=size));
        if solver.count(&puzzle(&givens), 1) == Count::Exactly(0) {
            givens[cell] = None;
        }
    }
    solver.solutions(&puzzle(&givens)).next().unwrap().unwrap()
}

/// A jigsaw that has a solution: regions trade cells that hold the same digit in one.
pub fn jigsaw(size: usize, rng: &mut Pcg64) -> Geometry {
    let start = Geometry::standard(size).unwrap_or_else(|_| boxed(1, size));
    let solution = solution(&start, rng);
    let mut regions = start.regions().clone();
    for _ in 0..40 * size {
        let [a, b] =
            [(); 2].map(|()| Cell::new(rng.random_range(0..size), rng.random_range(0..size)));
        let is_near = a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) <= 4;
        if is_near && solution[a] == solution[b] {
            (regions[a], regions[b]) = (regions[b], regions[a]);
        }
    }
    Geometry::jigsaw(&regions).unwrap()
}

/// One of every kind of geometry up to 9x9, in turn.
pub fn geometry(turn: usize, rng: &mut Pcg64) -> Geometry {
    match turn % 12 {
        0 => boxed(2, 2),
        1 => boxed(2, 3),
        2 => boxed(3, 2),
        3 => boxed(2, 4),
        4 => boxed(1, 5),
        5 => jigsaw(rng.random_range(5..=7), rng),
        6 => jigsaw(9, rng),
        7 => Geometry::classic().with_diagonals().unwrap(),
        8 => Geometry::classic().with_windows().unwrap(),
        _ => Geometry::classic(),
    }
}

/// A puzzle with one solution, from which no clue can go.
pub fn proper(geometry: &Geometry, rng: &mut Pcg64) -> Puzzle {
    let mut givens = solution(geometry, rng).map(|&digit| Some(digit));
    let puzzle = |givens: &PerCell<_>| Puzzle::new(geometry.clone(), givens.clone()).unwrap();
    for cell in shuffled_cells(geometry.size(), rng) {
        let digit = givens[cell].take();
        if Solver::new().verdict(&puzzle(&givens)) != Verdict::Unique {
            givens[cell] = digit;
        }
    }
    puzzle(&givens)
}

/// Part of a full grid, at times with a mistyped clue: it may have any number of solutions.
pub fn rough(geometry: &Geometry, rng: &mut Pcg64) -> Puzzle {
    let size = geometry.size();
    let mut givens = solution(geometry, rng).map(|&digit| Some(digit));
    let cells = shuffled_cells(size, rng);
    let percent_empty = rng.random_range(45..=if size > 6 { 62 } else { 72 });
    cells[..cells.len() * percent_empty / 100].iter().for_each(|&cell| givens[cell] = None);
    if rng.random_ratio(1, 4) {
        givens[cells[0]] = Digit::new(rng.random_range(1..=size));
    }
    Puzzle::new(geometry.clone(), givens).unwrap()
}

pub fn shuffled_cells(size: usize, rng: &mut Pcg64) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all(size).collect();
    cells.shuffle(rng);
    cells
}
