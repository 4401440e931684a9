//! A puzzle in the making: a solution, and the cells of it that are still clues.

use std::collections::VecDeque;

use rand::prelude::*;

use super::recipe::Recipe;
use super::{Rng, fill, jigsaw};
use crate::board::{Cell, DigitSet, Geometry, Grid, PerCell, Puzzle, Solution};
use crate::search::{Deadline, Domains, Quota, Solver, Stop};
use crate::symmetry::Symmetry;
use crate::technique::singles;

/// Tries at bending boxes into regions before giving up.
const MOST_BENDS: usize = 10;

/// Its clues always leave one solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub geometry: Geometry,
    pub solution: Solution,
    /// A clue's digit, or every digit.
    domains: Domains,
    clues: usize,
    /// Clues still to be tried, each standing for those that the symmetry ties to it.
    pub queue: VecDeque<Cell>,
}

impl Draft {
    /// A random full grid, or `None` if none was found.
    pub fn full(recipe: &Recipe, rng: &mut Rng, deadline: Deadline) -> Option<Self> {
        let (mut geometry, mut solution) =
            (recipe.geometry.clone(), fill::empty(&recipe.geometry, rng, deadline)?);
        if recipe.jigsaw {
            (geometry, solution) = (0..MOST_BENDS)
                .find_map(|_| jigsaw::bend(&geometry, solution.clone(), rng, deadline))?;
        }
        let mut draft = Self::of(geometry, solution);
        draft.requeue(recipe.symmetry, rng);
        Some(draft)
    }

    pub fn of(geometry: Geometry, solution: Solution) -> Self {
        let (domains, clues) = (solution.map(|&digit| digit.into()), solution.values().len());
        Self { geometry, solution, domains, clues, queue: VecDeque::new() }
    }

    /// Lines up all the clues again, in a new order.
    pub fn requeue(&mut self, symmetry: Symmetry, rng: &mut Rng) {
        let size = self.geometry.size();
        let leads = |&cell: &Cell| {
            symmetry == Symmetry::None
                || symmetry.orbit(cell, size).iter().all(|&other| cell <= other)
        };
        self.queue = Cell::all(size).filter(|&cell| self.is_clue(cell)).filter(leads).collect();
        self.queue.make_contiguous().shuffle(rng);
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.domains[cell] != self.geometry.digits()
    }

    pub fn set(&mut self, cells: &[Cell], are_clues: bool) {
        for &cell in cells {
            self.clues = self.clues + usize::from(are_clues) - usize::from(self.is_clue(cell));
            self.domains[cell] =
                if are_clues { self.solution[cell].into() } else { self.geometry.digits() };
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let givens: PerCell<_> = self.domains.map(|digits| digits.only());
        Puzzle::new(self.geometry.clone(), givens).expect("the clues come from a solution")
    }

    /// Takes out the next clues in the queue, and gives them. The caller puts them back if need be.
    pub fn take_next(&mut self, recipe: &Recipe) -> Option<Vec<Cell>> {
        let (size, spare) = (self.geometry.size(), self.clues.saturating_sub(recipe.least_clues));
        let mut orbits =
            std::iter::from_fn(|| self.queue.pop_front()).map(|cell| match recipe.symmetry {
                Symmetry::None => vec![cell],
                symmetry => symmetry.orbit(cell, size),
            });
        orbits.find(|cells| cells.len() <= spare).inspect(|cells| self.set(cells, false))
    }

    /// Whether the clues that `cell` sees leave it just its own digit, so that no search is needed.
    pub fn is_naked_single(&self, cell: Cell) -> bool {
        let all = self.geometry.digits();
        let seen = self.geometry.peers(cell).iter().map(|&peer| self.domains[peer]);
        let seen: DigitSet =
            seen.map(|digits| if digits == all { DigitSet::EMPTY } else { digits }).collect();
        (seen | self.solution[cell]) == all
    }

    /// The question "could `cell` be something else?".
    fn doubting(&self, cell: Cell) -> Domains {
        let mut domains = self.domains.clone();
        domains[cell] = self.geometry.digits() - self.solution[cell];
        domains
    }

    /// Whether no single clue is spare, as far as search can tell.
    pub fn is_minimal(&self, solver: &Solver) -> bool {
        let clues: Vec<Cell> = self.geometry.cells().filter(|&cell| self.is_clue(cell)).collect();
        let quota = Quota { solutions: 1, keep: false, deadline: solver.deadline() };
        let tallies = solver.tally_many(
            &self.geometry,
            clues.len(),
            &|index| self.doubting(clues[index]),
            &quota,
        );
        tallies.iter().all(|tally| tally.count > 0)
    }

    /// Takes out clues for as long as singles can still finish the grid, and `is_fine` with them.
    pub fn dig_with_singles(
        &mut self,
        recipe: &Recipe,
        deadline: Deadline,
        is_fine: impl Fn(&Grid) -> bool,
    ) {
        while !deadline.has_passed()
            && let Some(cells) = self.take_next(recipe)
        {
            let position = self.puzzle().into();
            let mut end = Grid::as_stated(&position);
            singles::exhaust(&mut end);
            self.set(&cells, !(end.is_full() && is_fine(&Grid::from(&position))));
        }
    }
}

/// Takes out every queued clue that uniqueness can spare. The drafts go in step, so that their
/// questions share the vector engine's lanes.
pub(super) fn dig(drafts: &mut [Draft], recipe: &Recipe, solver: &Solver) {
    let quota = Quota { solutions: 1, keep: false, deadline: solver.deadline() };
    for drafts in drafts.chunk_by_mut(|a, b| a.geometry == b.geometry) {
        while !quota.deadline.has_passed() {
            let mut taken = Vec::with_capacity(drafts.len());
            for (index, draft) in drafts.iter_mut().enumerate() {
                while let Some(cells) = draft.take_next(recipe) {
                    if !cells.iter().all(|&cell| draft.is_naked_single(cell)) {
                        taken.push((index, cells));
                        break;
                    }
                }
            }
            let questions: Vec<(usize, Cell)> = taken
                .iter()
                .enumerate()
                .flat_map(|(turn, (_, cells))| cells.iter().map(move |&cell| (turn, cell)))
                .collect();
            if questions.is_empty() {
                break;
            }
            let domains = |question: usize| {
                drafts[taken[questions[question].0].0].doubting(questions[question].1)
            };
            let tallies = solver.tally_many(&drafts[0].geometry, questions.len(), &domains, &quota);
            for (&(turn, _), _) in
                questions.iter().zip(tallies).filter(|(_, tally)| tally.stop != Stop::Exhausted)
            {
                drafts[taken[turn].0].set(&taken[turn].1, true);
            }
        }
    }
}
