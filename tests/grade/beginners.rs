//! `generate --beginner`

use itertools::Itertools;
use whydoku::board::Grid;
use whydoku::generate::{Generator, Recipe};
use whydoku::{Candidate, Geometry, Solver};

/// A house's last cell, or a digit's only place in a box.
fn moves(grid: &Grid) -> Vec<Candidate> {
    let mut moves = Vec::new();
    for (house, cells) in grid.geometry().houses() {
        let is_nearly_full =
            cells.iter().filter(|&&cell| grid.digits()[cell].is_none()).count() == 1;
        for digit in grid.geometry().digits().iter().filter(|_| is_nearly_full || !house.is_line())
        {
            moves.extend(
                cells
                    .iter()
                    .map(|cell| cell.with(digit))
                    .filter(|&it| grid.has(it))
                    .exactly_one()
                    .ok(),
            );
        }
    }
    moves.into_iter().unique().collect()
}

#[test]
fn scanning_is_enough_and_there_is_always_a_choice() {
    for (size, least_clues) in [(4, 8), (6, 16), (9, 34)] {
        let mut recipe = Recipe::default();
        (recipe.geometry, recipe.beginner) = (Geometry::standard(size).unwrap(), true);
        for puzzle in Generator::new(recipe, Solver::new(), 1).unwrap().puzzles(0..20) {
            let mut grid = Grid::from(&puzzle.unwrap());
            let open = size * size - grid.digits().entries().count();
            assert!((size * size / 3..=size * size - least_clues).contains(&open), "{open}");
            for left in (1..=open).rev() {
                let moves = moves(&grid);
                assert!(moves.len() >= left.min(2));
                grid.place(moves[left % moves.len()]);
            }
            assert!(grid.solution().is_some());
        }
    }
}
