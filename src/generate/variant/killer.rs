//! Cages that cover the grid. They start as single cells, and merge while the puzzle can be solved.

use itertools::Itertools;
use rand::prelude::*;

use crate::board::{Cell, Clue, ClueKind, PerCell, Solution};
use crate::generate::Rng;

const LARGEST_CAGE: usize = 5;

/// For each cell, the first cell of its cage.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    solution: &'a Solution,
    heads: PerCell<Cell>,
}

impl<'a> Cages<'a> {
    pub fn single(solution: &'a Solution) -> Self {
        Self { solution, heads: PerCell::from_fn(solution.size(), |cell| cell) }
    }

    fn cage_of(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.heads.iter().filter(move |&(_, head)| *head == self.heads[cell]).map(|(cell, _)| cell)
    }

    /// The cells in the cages on both sides of an edge.
    pub fn sizes(&self, edge: [Cell; 2]) -> [usize; 2] {
        edge.map(|cell| self.cage_of(cell).count())
    }

    /// Every edge, in a random order.
    pub fn edges(&self, rng: &mut Rng) -> Vec<[Cell; 2]> {
        let cells = Cell::all(self.heads.size()).array_combinations();
        let mut edges = cells.filter(|[a, b]| a.distance(*b) == 1).collect_vec();
        edges.shuffle(rng);
        edges
    }

    /// The same without the border along this edge, if that leaves a fair cage.
    pub fn merged(&self, [a, b]: [Cell; 2]) -> Option<Self> {
        let cells = self.cage_of(a).chain(self.cage_of(b)).collect_vec();
        let is_fair = cells.len() <= LARGEST_CAGE.min(self.heads.size() - 1)
            && cells.iter().map(|&it| self.solution[it]).all_unique();
        let mut merged = is_fair.then(|| self.clone())?;
        cells.iter().for_each(|&cell| merged.heads[cell] = self.heads[a].min(self.heads[b]));
        Some(merged)
    }

    pub fn clues(&self) -> Vec<Clue> {
        let heads = self.heads.iter().filter(|(cell, head)| cell == *head);
        let cage = |(head, _)| {
            let total =
                self.cage_of(head).map(|cell| self.solution[cell].get() as u32).sum::<u32>();
            Clue::new(ClueKind::Cage, self.cage_of(head).collect_vec()).with_value(total)
        };
        heads.map(cage).collect()
    }
}
