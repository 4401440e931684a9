//! Seeded puzzles with any mix of clues, and all their solutions by the definitions.

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;
use whydoku::board::ClueKind::{self, *};
use whydoku::board::{Clue, PerCell};
use whydoku::{Cell, Count, Geometry, Puzzle, Solution, Solver};

use crate::common::random;
use crate::definitions;

pub struct Mix {
    pub puzzle: Puzzle,
    pub solutions: Vec<Solution>,
}

/// Every solution of the houses and the givens that the definitions allow.
pub fn naive_solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let geometry = puzzle.geometry();
    let bare = puzzle.clone().with_geometry(geometry.with_clues([]).unwrap()).unwrap();
    let all = Solver::new().solutions(&bare).map(Result::unwrap);
    all.filter(|grid| definitions::all_hold(geometry.clues(), geometry, grid)).collect()
}

/// Cells in a row, each a king's move from the last. Now and then they close into a loop.
fn walk(size: usize, length: usize, rng: &mut Pcg64) -> Vec<Cell> {
    let mut cells = random::shuffled_cells(size, rng)[..1].to_vec();
    while cells.len() < length {
        let last = cells[cells.len() - 1];
        let is_next = |it: &Cell| {
            it.row().abs_diff(last.row()).max(it.col().abs_diff(last.col())) == 1
                && !cells.contains(it)
        };
        let Some(next) = Cell::all(size).filter(is_next).choose(rng) else { break };
        cells.push(next);
    }
    cells
}

pub fn any_clue(kind: ClueKind, solution: &Solution, rng: &mut Pcg64) -> Clue {
    let size = solution.size();
    let (row, col, length) =
        (rng.random_range(0..size - 1), rng.random_range(0..size - 1), rng.random_range(2..=size));
    let mut turned = |mut cells: Vec<Cell>| {
        if rng.random() {
            cells.iter_mut().for_each(|it| *it = Cell::new(it.col(), it.row()));
        }
        if rng.random() {
            cells.reverse();
        }
        cells
    };
    let mut cells = match kind {
        AntiKnight | AntiKing | NonConsecutive | WhiteDotNegative | BlackDotNegative
        | XvNegative => Vec::new(),
        Odd | Even | Min | Max => walk(size, 1, rng),
        WhiteDot | BlackDot | X | V | GreaterThan => {
            turned(vec![Cell::new(row, col), Cell::new(row, col + 1)])
        }
        Quadruple => Cell::all(2).map(|it| Cell::new(row + it.row(), col + it.col())).collect(),
        LittleKiller => turned((col..size).map(|at| Cell::new(at - col, at)).collect()),
        Sandwich | XSum | Skyscraper => turned((0..size).map(|at| Cell::new(row, at)).collect()),
        Clone => random::shuffled_cells(size, rng)[..2].to_vec(),
        _ => walk(size, length, rng),
    };
    if matches!(kind, Whisper | Renban | RegionSum | Entropic | Modular)
        && cells.len() > 2
        && rng.random_ratio(1, 5)
    {
        cells.push(cells[0]);
    }
    let value = match kind {
        Cage | LittleKiller | Sandwich | XSum | Skyscraper => {
            Some(rng.random_range(0..=4 * size as u32))
        }
        Whisper | WhiteDot | BlackDot if rng.random_ratio(1, 4) => Some(rng.random_range(2..=3)),
        Arrow if cells.len() > 4 => Some(2),
        _ => None,
    };
    let shown = if kind == Quadruple { rng.random_range(1..=4) } else { 0 };
    let digits = cells.iter().take(shown).map(|&cell| solution[cell]).collect_vec();
    Clue::new(kind, cells)
        .with_value(value.filter(|&it| it > 0 || kind != Cage))
        .with_digits(digits)
}

/// The puzzle with this number. Its first clue's kind goes round them all, and most of its clues
/// hold in one grid, so that it often has solutions.
pub fn mix(number: usize) -> Mix {
    let rng = &mut random::rng(number as u64);
    let bare: Geometry = match number % 5 {
        0 => random::boxed(2, 2),
        1 => random::jigsaw(6, rng),
        _ => random::boxed(2, 3),
    };
    let (size, solution) = (bare.size(), random::solution(&bare, rng));
    let mut clues = Vec::new();
    for turn in 0..rng.random_range(1..=8) {
        let kind = if turn == 0 {
            ClueKind::ALL[number % ClueKind::ALL.len()]
        } else {
            *ClueKind::ALL.choose(rng).unwrap()
        };
        let may_fail = rng.random_ratio(1, if turn == 0 { 3 } else { 30 });
        let tries = (0..60).map(|_| any_clue(kind, &solution, rng));
        let mut formed = tries.filter(|clue| bare.with_clues([clue.clone()]).is_ok());
        let clue =
            formed.find(|clue| may_fail || definitions::holds(clue, &clues, &bare, &solution));
        clues.extend(clue);
    }
    let mut givens = PerCell::filled(size, None);
    let most = [30, 300][number % 2];
    for cell in random::shuffled_cells(size, rng) {
        let open = Puzzle::new(bare.clone(), givens.clone()).unwrap();
        if matches!(Solver::new().count(&open, most), Count::Exactly(_)) {
            break;
        }
        givens[cell] = Some(solution[cell]);
    }
    let puzzle = Puzzle::new(bare.with_clues(clues).unwrap(), givens).unwrap();
    Mix { solutions: naive_solutions(&puzzle), puzzle }
}
