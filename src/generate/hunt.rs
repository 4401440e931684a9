//! Searching for one puzzle that fits: by luck, and then near the drafts that almost do.

use rand::prelude::*;

use super::draft::{Draft, dig};
use super::judge::{Fit, Judge};
use super::recipe::Recipe;
use super::{Rng, beginner, dig_order, fill};
use crate::board::{Cell, Grid};
use crate::rating::{Difficulty, Minutes, Rater, Workload};
use crate::search::Verdict;
use crate::technique::singles;
use crate::trace::Technique;

/// The work allowed for one puzzle: about half a minute.
const MOST_WORK: u64 = 30_000_000;
/// Drafts dug together. It must not depend on the back end, or seeds would not repeat.
const DRAFTS_PER_ROUND: usize = 32;
/// Rounds without progress after which the best draft so far is dropped.
const PATIENCE: usize = 40;
/// The clues that a variation is free to differ in.
const LOOSENED_CLUES: usize = 2;

/// The work that is charged for digging a draft by the vector engine, by the general one and by
/// singles, and for one verdict.
const VECTOR_DIG: u64 = 60;
const GENERAL_DIG: u64 = 4000;
const SINGLES_DIG: u64 = 5000;
const VERDICT: u64 = 200;

const BRIEF_SECONDS_A_CELL: f64 = 4.0;

pub(super) struct Hunt<'a> {
    pub recipe: &'a Recipe,
    pub judge: Judge<'a>,
    pub rng: Rng,
}

impl Hunt<'_> {
    pub fn run(&mut self) -> Option<Draft> {
        if self.recipe.beginner {
            return self.for_beginners();
        }
        let is_large = self.recipe.geometry.size() > 9 && !self.recipe.minimal;
        let is_gentle = self.recipe.needs.is_some_and(|needed| needed < Technique::NakedSingle)
            || self
                .recipe
                .se
                .as_ref()
                .is_some_and(|range| *range.end() < Difficulty::HIDDEN_SINGLE_IN_A_LINE)
            || self.is_brief();
        let (mut best, mut stale): (Option<(usize, Draft)>, usize) = (None, 0);
        while !self.is_over() {
            if is_large || is_gentle && !self.recipe.minimal {
                let draft = Draft::full(self.recipe, &mut self.rng, self.judge.solver.deadline())?;
                match self.dig_gently(draft).filter(|draft| self.judge.confirms(draft)) {
                    Some(found) => return Some(found),
                    None => continue,
                }
            }
            stale += 1;
            best = best.filter(|_| stale < PATIENCE);
            for draft in self.dig_round(best.as_ref().map(|(_, draft)| draft))? {
                let fit = self.judge.fit(&draft);
                let distance = fit.distance();
                let finished = match fit {
                    Fit::Right => Some(draft.clone()),
                    Fit::Unfinished(stuck) => self.unstick(draft.clone(), stuck),
                    _ => None,
                };
                if let Some(found) = finished.filter(|draft| self.judge.confirms(draft)) {
                    return Some(found);
                }
                if best.as_ref().is_none_or(|&(nearest, _)| distance <= nearest) {
                    if best.as_ref().is_none_or(|&(nearest, _)| distance < nearest) {
                        stale = 0;
                    }
                    best = Some((distance, draft));
                }
                if self.is_over() {
                    return None;
                }
            }
        }
        None
    }

    fn for_beginners(&mut self) -> Option<Draft> {
        while !self.is_over() {
            let mut draft = Draft::full(self.recipe, &mut self.rng, self.judge.solver.deadline())?;
            beginner::dig(&mut draft, self.recipe);
            self.judge.spend(&draft, SINGLES_DIG);
            if matches!(self.judge.fit(&draft), Fit::Right) {
                return Some(draft);
            }
        }
        None
    }

    /// Whether the time asked for is shorter than a puzzle with no clue to spare mostly takes.
    fn is_brief(&self) -> bool {
        let cells = self.recipe.geometry.size().pow(2);
        let is_brief =
            |most: &Minutes| 60.0 * f64::from(*most) <= BRIEF_SECONDS_A_CELL * cells as f64;
        self.recipe.minutes.as_ref().is_some_and(|range| is_brief(range.end()))
    }

    fn is_over(&self) -> bool {
        self.judge.work_done >= MOST_WORK || self.judge.solver.is_out_of_time()
    }

    /// Dug drafts: half of them new, and half variations of `parent`.
    fn dig_round(&mut self, parent: Option<&Draft>) -> Option<Vec<Draft>> {
        let is_quick = self.recipe.geometry.is_classic() && !self.recipe.jigsaw;
        let mut drafts = Vec::new();
        for turn in 0..if is_quick { DRAFTS_PER_ROUND } else { 1 + usize::from(parent.is_some()) } {
            let varied = parent.filter(|_| turn % 2 == 1).and_then(|parent| self.vary(parent));
            let draft = varied.or_else(|| {
                let mut draft =
                    Draft::full(self.recipe, &mut self.rng, self.judge.solver.deadline())?;
                self.recipe
                    .needs
                    .inspect(|&needed| dig_order::favour(&mut draft, needed, &mut self.rng));
                Some(draft)
            })?;
            self.judge.spend(&draft, if is_quick { VECTOR_DIG } else { GENERAL_DIG });
            drafts.push(draft);
        }
        dig(&mut drafts, self.recipe, &self.judge.solver);
        Some(drafts)
    }

    /// A full grid that agrees with all but two of the parent's clues. Those go last in its queue,
    /// so that most of them stay.
    fn vary(&mut self, parent: &Draft) -> Option<Draft> {
        let mut loosened = parent.clone();
        loosened.requeue(self.recipe.symmetry, &mut self.rng);
        let mut any_count = self.recipe.clone();
        any_count.least_clues = 0;
        (0..LOOSENED_CLUES).try_for_each(|_| loosened.take_next(&any_count).map(drop))?;
        let solution = fill::complete(
            &Grid::from(&loosened.puzzle()),
            &mut self.rng,
            self.judge.solver.deadline(),
        )?;
        let mut child = Draft::of(parent.geometry.clone(), solution);
        child.requeue(self.recipe.symmetry, &mut self.rng);
        child.queue.make_contiguous().sort_by_key(|&cell| loosened.is_clue(cell));
        Some(child)
    }

    /// Adds clues where the solve is stuck, as long as the needed technique stays needed.
    fn unstick(&mut self, mut draft: Draft, mut stuck: Grid) -> Option<Draft> {
        let mut open: Vec<Cell> = draft.geometry.cells().collect();
        open.shuffle(&mut self.rng);
        for cell in open {
            if stuck.digits()[cell].is_none() && !self.is_over() {
                let cells = self.recipe.symmetry.orbit(cell, draft.geometry.size());
                draft.set(&cells, true);
                match self.judge.fit(&draft) {
                    Fit::Right => return Some(draft),
                    Fit::Unfinished(grid) => stuck = grid,
                    _ => draft.set(&cells, false),
                }
            }
        }
        None
    }

    /// For grids too large to dig by search, and for the gentlest puzzles: digs while singles
    /// suffice, and then a clue at a time until the puzzle is hard enough.
    fn dig_gently(&mut self, mut draft: Draft) -> Option<Draft> {
        let recipe = self.recipe;
        let most = recipe
            .se
            .as_ref()
            .map(|range| *range.end())
            .filter(|&most| most < Difficulty::NAKED_SINGLE);
        let rater = Rater::new(self.judge.solver);
        let template = draft.puzzle();
        draft.dig_with_singles(recipe, self.judge.solver.deadline(), |grid| {
            let rates_low = |most| {
                template
                    .clone()
                    .with_givens(grid.digits().clone())
                    .is_ok_and(|p| rater.rate_up_to(&p, most).is_ok_and(|rating| rating.er <= most))
            };
            recipe
                .needs
                .filter(|needed| needed.is_single())
                .is_none_or(|needed| singles::hardest(grid.clone()) <= needed)
                && most.is_none_or(rates_low)
                && recipe
                    .minutes
                    .as_ref()
                    .is_none_or(|range| minutes_by_singles(grid) <= *range.end())
        });
        self.judge.spend(&draft, SINGLES_DIG);
        if matches!(self.judge.fit(&draft), Fit::Right) {
            return Some(draft);
        }
        draft.requeue(recipe.symmetry, &mut self.rng);
        while let Some(cells) = draft.take_next(recipe).filter(|_| !self.is_over()) {
            self.judge.spend(&draft, VERDICT);
            let is_unique = self.judge.solver.verdict(&draft.puzzle()) == Verdict::Unique;
            match is_unique.then(|| self.judge.fit(&draft)) {
                Some(Fit::Right) => return Some(draft),
                Some(Fit::TooEasy(_)) => {}
                _ => draft.set(&cells, true),
            }
        }
        None
    }
}

fn minutes_by_singles(grid: &Grid) -> Minutes {
    let mut workload = Workload::starting_at(grid);
    workload.add_singles(grid);
    Minutes::from(&workload)
}
