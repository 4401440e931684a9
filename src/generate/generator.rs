//! The numbered puzzles of one recipe and seed.

use std::ops::Range;

use rand::SeedableRng;

use super::Rng;
use super::draft::{Draft, dig};
use super::hunt::Hunt;
use super::judge::Judge;
use super::recipe::{Recipe, Unmet};
use super::variant::VariantHunt;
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

    /// Whether puzzles are best asked for by the hundred. With a timeout each has its own clock.
    #[doc(hidden)]
    pub fn digs_together(&self) -> bool {
        self.takes_every_draft() && self.solver.timeout().is_none()
    }

    fn takes_every_draft(&self) -> bool {
        let recipe = &self.recipe;
        let is_minimal_anyway = recipe.symmetry == Symmetry::None && recipe.least_clues == 0;
        !recipe.is_graded()
            && !recipe.has_clues()
            && !recipe.beginner
            && recipe.se.is_none()
            && recipe.minutes.is_none()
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
        if self.digs_together() {
            return self.dig_all(numbers);
        }
        numbers.flat_map(|number| self.dig_all(number..number + 1)).collect()
    }

    fn dig_all(&self, numbers: Range<u64>) -> Vec<Result<Puzzle, Unmet>> {
        let solver = self.solver.started();
        let full = |number| Draft::full(&self.recipe, &mut self.rng(number), solver.deadline());
        let mut drafts: Vec<Draft> = numbers.clone().map_while(full).collect();
        dig(&mut drafts, &self.recipe, &solver);
        // A timeout leaves clues in, and the puzzle would not be the seed's own.
        if solver.is_out_of_time() {
            drafts.clear();
        }
        let mut puzzles: Vec<_> = drafts.iter().map(|draft| Ok(self.finish(draft))).collect();
        puzzles.resize(numbers.count(), Err(Unmet::GaveUp));
        puzzles
    }

    fn rng(&self, number: u64) -> Rng {
        // The odd multiplier keeps the lists of neighbouring seeds apart.
        Rng::seed_from_u64(self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number))
    }

    fn hunt(&self, number: u64) -> Option<Draft> {
        let (recipe, solver) = (&self.recipe, self.solver.started());
        let judge = Judge { recipe, solver, work_done: 0 };
        let rng = self.rng(number);
        let found = if recipe.has_clues() {
            VariantHunt { recipe, judge, rng }.run()
        } else {
            Hunt { recipe, judge, rng }.run()
        };
        found.filter(|_| !solver.is_out_of_time())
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
