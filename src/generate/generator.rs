//! The numbered puzzles of one recipe and seed.

use std::ops::Range;

use rand::SeedableRng;

use super::Rng;
use super::draft::{Draft, dig};
use super::hunt::Hunt;
use super::judge::Judge;
use super::recipe::{Recipe, Unmet};
use crate::board::Puzzle;
use crate::search::Solver;
use crate::symmetry::Symmetry;

/// An endless, repeatable list of puzzles. Any part of it can be made on any thread.
#[derive(Debug, Clone)]
pub struct Generator {
    recipe: Recipe,
    solver: Solver,
    seed: u64,
}

impl Generator {
    /// Fails if the recipe contradicts itself. The solver's timeout applies to each puzzle.
    pub fn new(recipe: Recipe, solver: Solver, seed: u64) -> Result<Self, Unmet> {
        recipe.check().map(|()| Self { recipe, solver, seed })
    }

    /// Whether every draft will do, so that puzzles are best asked for by the hundred.
    #[doc(hidden)]
    pub fn takes_every_draft(&self) -> bool {
        let recipe = &self.recipe;
        let is_minimal_anyway = recipe.symmetry == Symmetry::None && recipe.least_clues == 0;
        !recipe.is_graded()
            && recipe.se.is_none()
            && recipe.geometry.size() <= 9
            && (!recipe.minimal || is_minimal_anyway)
    }

    /// The puzzles with these numbers.
    pub fn puzzles(&self, numbers: Range<u64>) -> Vec<Result<Puzzle, Unmet>> {
        if !self.takes_every_draft() {
            return numbers
                .map(|number| {
                    self.hunt(number).map(|draft| self.finish(&draft)).ok_or(Unmet::GaveUp)
                })
                .collect();
        }
        // A timeout would leave clues in, and the puzzle would not be the seed's own.
        let dug_together = if self.solver.timeout().is_some() { 1 } else { usize::MAX };
        let mut drafts: Vec<Draft> = numbers
            .clone()
            .map_while(|number| Draft::full(&self.recipe, &mut self.rng(number)))
            .collect();
        let mut puzzles = Vec::new();
        for drafts in drafts.chunks_mut(dug_together) {
            let deadline = self.solver.deadline();
            dig(drafts, &self.recipe, &self.solver);
            let is_late = deadline.has_passed();
            puzzles.extend(
                drafts
                    .iter()
                    .map(|draft| if is_late { Err(Unmet::GaveUp) } else { Ok(self.finish(draft)) }),
            );
        }
        puzzles.resize(numbers.count(), Err(Unmet::GaveUp));
        puzzles
    }

    fn rng(&self, number: u64) -> Rng {
        // The odd multiplier keeps the lists of neighbouring seeds apart.
        Rng::seed_from_u64(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number))
    }

    fn hunt(&self, number: u64) -> Option<Draft> {
        let (recipe, deadline) = (&self.recipe, self.solver.deadline());
        let judge = Judge { recipe, solver: self.solver, deadline, work_done: 0 };
        Hunt { recipe, judge, rng: self.rng(number) }.run().filter(|_| !deadline.has_passed())
    }

    fn finish(&self, draft: &Draft) -> Puzzle {
        match &self.recipe.symbols {
            Some(symbols) => {
                draft.puzzle().with_symbols(symbols.clone()).expect("the recipe was checked")
            }
            None => draft.puzzle(),
        }
    }
}
