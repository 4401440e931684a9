//! How near a draft is to what was asked for.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::recipe::Recipe;
use crate::board::Grid;
use crate::deduce::{Survey, survey};
use crate::rating::{Difficulty, Minutes, Rater};
use crate::search::Solver;
use crate::technique::{Finder, singles};
use crate::trace::{Level, Technique, TechniqueSet};

/// In microseconds on a 9x9, beyond the solve.
const COST_OF_WORKLOAD: u64 = 300;

pub(super) enum Fit {
    Right,
    /// The needed technique is used, but the solve is stuck later, in this grid.
    Unfinished(Grid),
    /// By about this much.
    TooEasy(usize),
    TooHard(usize),
    /// As hard as asked, but wrong in some other way.
    Near,
}

impl Fit {
    fn within<T: Copy + Ord>(value: T, range: &RangeInclusive<T>, units: fn(T) -> usize) -> Self {
        match (*range.start(), *range.end()) {
            (least, _) if value < least => Self::TooEasy(units(least) - units(value)),
            (_, most) if value > most => Self::TooHard(units(value) - units(most)),
            _ => Self::Right,
        }
    }

    pub fn distance(&self) -> usize {
        match self {
            Self::Right => 0,
            Self::Unfinished(_) => 1,
            Self::Near => 2,
            Self::TooEasy(by) | Self::TooHard(by) => 2 + by,
        }
    }
}

pub(super) struct Judge<'a> {
    pub recipe: &'a Recipe,
    /// Its clock is running.
    pub solver: Solver,
    /// In rough microseconds, reckoned and not measured so that a seed always ends alike.
    pub work_done: u64,
}

impl Judge<'_> {
    pub fn fit(&mut self, draft: &Draft) -> Fit {
        let fit = if self.recipe.is_graded() { self.by_technique(draft) } else { Fit::Right };
        let fit = match (fit, &self.recipe.minutes) {
            (Fit::Right, Some(range)) => self.by_minutes(draft, range),
            (fit, _) => fit,
        };
        match (fit, &self.recipe.se) {
            (Fit::Right, Some(range)) => {
                let rating = Rater::new(self.solver).rate_up_to(&draft.puzzle(), *range.end());
                let er = rating.map_or(Difficulty::MAX, |rating| rating.er);
                self.spend(draft, cost_of_rating(er));
                Fit::within(er, range, |rating| rating.tenths().into())
            }
            (fit, _) => fit,
        }
    }

    fn by_minutes(&mut self, draft: &Draft, range: &RangeInclusive<Minutes>) -> Fit {
        let rated = Rater::new(self.solver).grade_with_workload(&draft.puzzle()).ok();
        self.spend(
            draft,
            COST_OF_WORKLOAD + cost_of_solve(rated.map_or(Level::Extreme, |it| it.0.level)),
        );
        match rated.and_then(|(_, workload)| workload) {
            Some(workload) => {
                Fit::within(Minutes::from(&workload), range, |it| it.tenths() as usize)
            }
            None => Fit::TooHard(range.start().tenths() as usize),
        }
    }

    /// The last word on a draft that fits: it is minimal if it must be, and `rate` agrees.
    pub fn confirms(&self, draft: &Draft) -> bool {
        let recipe = self.recipe;
        let agrees = || {
            Rater::new(self.solver).grade(&draft.puzzle()).is_ok_and(|grade| {
                recipe.level.is_none_or(|level| level == grade.level)
                    && (recipe.needs.is_none()
                        || recipe.techniques.is_some()
                        || grade.hardest == recipe.needs)
            })
        };
        (!recipe.minimal || draft.is_minimal(&self.solver))
            && (recipe.level.is_none() && recipe.needs.is_none() || agrees())
    }

    fn by_technique(&mut self, draft: &Draft) -> Fit {
        let (puzzle, recipe, toolkit) = (draft.puzzle(), self.recipe, self.recipe.toolkit());
        let least = recipe
            .needs
            .or(Technique::ALL.iter().copied().find(|t| Some(t.level()) == recipe.level));
        let short_by = |hardest: Technique| {
            Fit::TooEasy(
                least.map_or(1, |least| (least as usize).saturating_sub(hardest as usize).max(1)),
            )
        };
        let mut grid = Grid::from(&puzzle);
        singles::exhaust(&mut grid);
        self.spend(draft, 10);
        if grid.is_full() {
            return match recipe.needs.filter(|needed| needed.is_single()) {
                None if least.is_some_and(|least| !least.is_single()) => {
                    short_by(Technique::NakedSingle)
                }
                Some(needed) if singles::hardest(Grid::from(&puzzle)) != needed => Fit::Near,
                _ => Fit::Right,
            };
        }
        let finder =
            Finder::new(&puzzle, Some(draft.solution.clone())).until(self.solver.deadline());
        let Some(needed) = recipe.needs.filter(|needed| !needed.is_single()) else {
            let solve = self.solve(draft, &finder, toolkit, grid);
            return match solve.hardest.filter(|_| solve.meets_goal && recipe.needs.is_none()) {
                Some(hardest) if Some(hardest) < least => short_by(hardest),
                Some(_) => Fit::Right,
                None => Fit::TooHard(1),
            };
        };
        let without = self.solve(
            draft,
            &finder,
            TechniqueSet::matching(|t| t != needed && toolkit.contains(t)),
            grid,
        );
        if without.meets_goal {
            return short_by(without.hardest.unwrap_or(Technique::NakedSingle));
        }
        if without.has_run_out || finder.find(needed, &without.grid).is_empty() {
            return Fit::Near;
        }
        let with = self.solve(draft, &finder, toolkit, without.grid);
        if with.meets_goal { Fit::Right } else { Fit::Unfinished(with.grid) }
    }

    fn solve(
        &mut self,
        draft: &Draft,
        finder: &Finder,
        techniques: TechniqueSet,
        grid: Grid,
    ) -> Survey {
        let solve = survey(finder, techniques, grid);
        let reached = if solve.meets_goal { solve.hardest } else { techniques.iter().next_back() };
        self.spend(draft, cost_of_solve(reached.map_or(Level::Easy, Technique::level)));
        solve
    }

    /// Counts work that takes this long on a 9x9.
    pub fn spend(&mut self, draft: &Draft, microseconds: u64) {
        let size = draft.geometry.size().max(9) as u64;
        self.work_done += microseconds * size.pow(4) / 9u64.pow(4);
    }
}

/// In microseconds on a 9x9.
fn cost_of_solve(level: Level) -> u64 {
    match level {
        Level::Easy | Level::Medium => 30,
        Level::Hard => 200,
        Level::Expert => 3_000,
        Level::Extreme => 40_000,
    }
}

/// In microseconds on a 9x9. From 6.0 to 11.0 it doubles with each half point.
fn cost_of_rating(rating: Difficulty) -> u64 {
    200 << ((rating.tenths().clamp(60, 110) - 60) / 5)
}
