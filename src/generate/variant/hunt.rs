//! Searching for one variant that fits.

use super::killer::Cages;
use super::layout;
use crate::board::{Cell, Clue, Grid, Puzzle};
use crate::deduce::survey;
use crate::generate::Rng;
use crate::generate::draft::Draft;
use crate::generate::judge::{Fit, Judge};
use crate::generate::recipe::Recipe;
use crate::search::Verdict;
use crate::technique::Finder;
use crate::trace::{Level, Technique, TechniqueSet};

/// The full grids to try for one 9x9 puzzle. A smaller one gets more, and a larger one fewer.
const MOST_DRAFTS: usize = 60;
/// In the solver's steps. A draft that takes more to prove unique is far too hard.
const WORK_FOR_A_VERDICT: u64 = 3_000_000;
/// The cells in a killer's cages on average, in tenths, at which merging may stop.
const FAIR_CAGE: usize = 26;
/// The first merges are so safe that this many are tried at once.
const MERGES_AT_ONCE: usize = 4;

pub(in crate::generate) struct VariantHunt<'a> {
    pub recipe: &'a Recipe,
    pub judge: Judge<'a>,
    pub rng: Rng,
}

impl VariantHunt<'_> {
    pub fn run(&mut self) -> Option<Draft> {
        let (recipe, solver) = (self.recipe, self.judge.solver);
        let variant = recipe.variant.clone().unwrap_or_default();
        let shaping = variant.kinds.iter().filter(|&&kind| layout::shapes_the_grid(kind));
        let mut bare = recipe.clone();
        let clues =
            shaping.map(|&kind| Clue::new(kind, [])).chain(recipe.geometry.clues().to_vec());
        bare.geometry = recipe.geometry.with_clues(clues).ok()?;
        let drafts = (MOST_DRAFTS * 9usize.pow(3) / recipe.geometry.size().pow(3)).max(2);
        for _ in (0..drafts).take_while(|_| !solver.is_out_of_time()) {
            let mut draft = Draft::full(&bare, &mut self.rng, solver.deadline())?;
            let Some(laid) =
                layout::lay(&variant.kinds, &draft.geometry, &draft.solution, &mut self.rng)
            else {
                continue;
            };
            add_clues(&mut draft, laid)?;
            let is_made = draft.geometry.clues_hold(&draft.solution)
                && if variant.is_killer {
                    self.cover(&mut draft).is_some()
                } else {
                    self.dig(&mut draft)
                };
            if is_made && self.fits(&draft) && self.judge.confirms(&draft) {
                return Some(draft);
            }
        }
        None
    }

    fn fits(&mut self, draft: &Draft) -> bool {
        matches!(self.judge.fit(draft), Fit::Right)
    }

    /// What a solver may need. A variant with no clue to spare is mostly beyond people, so unless
    /// more is asked for, it stays within the medium level.
    fn toolkit(&self) -> Option<TechniqueSet> {
        match self.recipe.is_graded() {
            true => Some(self.recipe.toolkit()),
            false => (!self.recipe.minimal)
                .then(|| TechniqueSet::matching(|it| it.level() <= Level::Medium)),
        }
    }

    fn is_unique(&self, puzzle: &Puzzle) -> bool {
        self.judge.solver.with_work_limit(WORK_FOR_A_VERDICT).verdict(puzzle) == Verdict::Unique
    }

    fn is_solvable(&self, draft: &Draft) -> bool {
        let puzzle = draft.puzzle();
        self.is_unique(&puzzle)
            && self.toolkit().is_none_or(|toolkit| {
                let finder = Finder::new(&puzzle, Some(draft.solution.clone()))
                    .until(self.judge.solver.deadline());
                // Most of the way is quicker gone without steps, where they would all be allowed.
                let mut grid = Grid::from(&puzzle);
                if toolkit.contains(Technique::InniesOuties) && self.recipe.techniques.is_none() {
                    finder.settle(&mut grid);
                }
                survey(&finder, toolkit, grid).meets_goal
            })
    }

    /// Takes out every given that the level can spare, and says whether the clues then matter.
    fn dig(&mut self, draft: &mut Draft) -> bool {
        while let Some(cells) =
            draft.take_next(self.recipe).filter(|_| !self.judge.solver.is_out_of_time())
        {
            let is_plain = cells.iter().all(|&cell| draft.is_naked_single(cell));
            if !is_plain && !self.is_solvable(draft) {
                draft.set(&cells, true);
            }
        }
        let without = draft.puzzle().with_geometry(draft.geometry.without_clues());
        self.recipe.variant.is_none()
            || without.is_ok_and(|it| self.judge.solver.verdict(&it) == Verdict::Multiple)
    }

    /// Puts cages in the place of all the givens. Gives `None` if too many stay single cells.
    fn cover(&mut self, draft: &mut Draft) -> Option<()> {
        let size = draft.geometry.size();
        draft.set(&Vec::from_iter(Cell::all(size)), false);
        let (bare, solution) = (draft.clone(), draft.solution.clone());
        let caged = |cages: &Cages| {
            let mut draft = bare.clone();
            add_clues(&mut draft, cages.clues()).map(|()| draft)
        };
        let mut cages = Cages::single(&solution);
        let mut edges = cages.edges(&mut self.rng);
        let mut at_once = MERGES_AT_ONCE;
        // Single cells go first, and then the smallest cages.
        while let Some(next) = (0..edges.len()).min_by_key(|&at| rank(cages.sizes(edges[at]))) {
            let is_fair = cages.sizes(edges[next]).iter().all(|&cells| cells > 1)
                && FAIR_CAGE * cages.clues().len() <= 10 * size * size;
            let is_enough = is_fair
                && (self.recipe.level <= Some(Level::Easy) && self.recipe.needs.is_none()
                    || self.fits(draft));
            if is_enough || self.judge.solver.is_out_of_time() {
                break;
            }
            let Some(mut trial) = cages.merged(edges.remove(next)) else { continue };
            for _ in 1..at_once {
                let pair = edges
                    .iter()
                    .find(|&&edge| trial.sizes(edge) == [1, 1])
                    .and_then(|&edge| trial.merged(edge));
                trial = pair.unwrap_or(trial);
            }
            match caged(&trial).filter(|it| self.is_solvable(it)) {
                Some(solvable) => (*draft, cages) = (solvable, trial),
                None => at_once = 1,
            }
        }
        let singles = cages.clues().iter().filter(|cage| cage.cells().len() == 1).count();
        (singles <= size / 4).then_some(())
    }
}

/// Which edge to take away first, by the sizes of the cages beside it.
fn rank([a, b]: [usize; 2]) -> (bool, usize) {
    (a.min(b) > 1, a + b)
}

fn add_clues(draft: &mut Draft, clues: Vec<Clue>) -> Option<()> {
    draft.geometry = draft.geometry.with_clues([draft.geometry.clues(), &clues].concat()).ok()?;
    Some(())
}
