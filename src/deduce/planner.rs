//! Choosing steps: few and easy to follow, and none above the level that the goal needs.

use itertools::Itertools;

use super::choice::Choice;
use super::goal::Goal;
use super::route::{Ending, Move, Route};
use crate::board::Grid;
use crate::search::{Deadline, Verdict};
use crate::technique::{Finder, singles};
use crate::trace::{Cost, Level, Note, Step, Technique, TechniqueSet};
use crate::verify::Verifier;

/// The work allowed for one puzzle. The hardest 9x9s known take well under half of it.
pub(super) const FULL_WORK: usize = 150_000_000;

pub(super) struct Planner<'a> {
    pub finder: &'a Finder,
    pub verifier: Verifier<'a>,
    pub techniques: TechniqueSet,
    /// Counted in candidates examined, so that it runs out at the same point on every machine.
    pub work_left: usize,
}

/// How far easiest-first solving gets.
pub(crate) struct Survey {
    /// `None` if singles are enough.
    pub hardest: Option<Technique>,
    pub meets_goal: bool,
    /// Whether a limit came first, so that the techniques might have gone further.
    pub has_run_out: bool,
    /// Where it ended.
    pub grid: Grid,
}

/// Solves a puzzle that has one solution, from `grid`, always by the easiest technique.
pub(crate) fn survey(finder: &Finder, techniques: TechniqueSet, grid: Grid) -> Survey {
    survey_watching(finder, techniques, grid, &mut |_, _| {})
}

/// What a survey does next.
pub(crate) enum Stage {
    /// It places all the singles that there are.
    Singles,
    /// It takes all the steps of this technique.
    Round(Technique),
}

/// A [`survey`] that shows the grid before each stage.
pub(crate) fn survey_watching(
    finder: &Finder,
    techniques: TechniqueSet,
    grid: Grid,
    watch: &mut dyn FnMut(&Grid, Stage),
) -> Survey {
    let verifier = Verifier::knowing(finder.puzzle(), Verdict::Unique);
    let mut planner = Planner { finder, verifier, techniques, work_left: FULL_WORK };
    planner.survey_watching(grid, Goal::Finish, watch)
}

impl Planner<'_> {
    pub fn deadline(&self) -> Deadline {
        self.finder.deadline()
    }

    pub fn has_run_out(&self) -> bool {
        self.work_left == 0 || self.deadline().has_passed()
    }

    /// Finds the hardest technique that the goal needs. It takes all the steps of a technique at
    /// once, so the answer does not depend on which comes first in the grid.
    pub fn survey(&mut self, grid: Grid, goal: Goal) -> Survey {
        self.survey_watching(grid, goal, &mut |_, _| {})
    }

    fn survey_watching(
        &mut self,
        mut grid: Grid,
        goal: Goal,
        watch: &mut dyn FnMut(&Grid, Stage),
    ) -> Survey {
        let mut hardest = None;
        loop {
            watch(&grid, Stage::Singles);
            singles::exhaust(&mut grid);
            if goal.is_met(&grid) {
                return Survey { hardest, meets_goal: true, has_run_out: false, grid };
            }
            // Among the techniques already needed, order does not matter, so speed decides.
            let needed = self.techniques.iter().take_while(|&technique| Some(technique) <= hardest);
            let shortcuts = workhorses(needed);
            let rest =
                self.techniques.beyond_singles().filter(|technique| !shortcuts.contains(technique));
            let steps = self.first_that_applies(shortcuts.iter().copied().chain(rest), &grid);
            let Some(step) = steps.first() else {
                return Survey {
                    hardest,
                    meets_goal: false,
                    has_run_out: self.has_run_out(),
                    grid,
                };
            };
            watch(&grid, Stage::Round(step.technique));
            hardest = hardest.max(Some(step.technique));
            steps.iter().for_each(|step| step.apply(&mut grid));
        }
    }

    /// The steps beyond singles that lead to the goal, or as far as the techniques go. `grid` is
    /// left where they end.
    pub fn advance(&mut self, grid: &mut Grid, goal: Goal) -> Route {
        let survey = self.survey(grid.clone(), goal);
        let Some(hardest) = survey.hardest else {
            return self.walk(grid, goal, Technique::NakedSingle, &mut |_, _| {});
        };
        let (allowed, start) = (self.techniques, grid.clone());
        let toolkit = TechniqueSet::matching(|it| it <= ceiling(hardest) && allowed.contains(it));
        let mut route =
            self.walk(grid, goal, hardest, &mut |planner, choice| planner.offer(toolkit, choice));
        if self.deadline().has_passed() {
            return route;
        }

        // Taking the easiest step every time is a second opinion where it is cheap, and the way
        // out if a bold step has spoilt a pattern that was needed later.
        let is_spoilt = survey.meets_goal && !goal.is_met(grid);
        if is_spoilt || survey.meets_goal && hardest.level() <= Level::Hard {
            let mut end = start.clone();
            let mut plain = self.walk(&mut end, goal, hardest, &mut |planner, choice| {
                planner.offer_easiest(allowed.beyond_singles(), choice);
            });
            for route in [&mut plain, &mut route] {
                route.trim(&start, goal, &self.verifier, self.deadline());
            }
            let is_within_level = plain.moves.iter().all(|taken| taken.step.technique <= hardest);
            if is_spoilt || goal.is_met(&end) && is_within_level && plain.effort() <= route.effort()
            {
                (route, *grid) = (plain, end);
            }
        }
        route
    }

    fn walk(
        &mut self,
        grid: &mut Grid,
        goal: Goal,
        hardest: Technique,
        offer: &mut dyn FnMut(&mut Self, &mut Choice),
    ) -> Route {
        let mut moves = Vec::<Move>::new();
        loop {
            singles::exhaust(grid);
            if goal.is_met(grid) {
                return Route { moves, ending: Ending::Met };
            }
            let last = moves.last().map(|taken| taken.step.eliminations[0].cell);
            let mut choice = Choice::new(grid, last, goal, hardest);
            offer(self, &mut choice);
            let Some(step) = choice.into_step() else {
                return Route { moves, ending: Ending::Stuck };
            };
            let taken = Move::new(step, grid);
            taken.step.apply(grid);
            moves.push(taken);
        }
    }

    /// Offers the steps of every technique that has a chance.
    fn offer(&mut self, toolkit: TechniqueSet, choice: &mut Choice) {
        let (usual, last_resorts): (Vec<_>, Vec<_>) =
            toolkit.beyond_singles().partition(|it| !it.has(Note::LastResort));
        for technique in usual {
            if choice.is_open_to(technique) {
                choice.weigh(self.find(technique, choice.grid()), self.deadline());
            }
        }
        if choice.is_empty() {
            self.offer_easiest(last_resorts.into_iter(), choice);
        }
    }

    fn offer_easiest(&mut self, techniques: impl Iterator<Item = Technique>, choice: &mut Choice) {
        choice.weigh(self.first_that_applies(techniques, choice.grid()), self.deadline());
    }

    fn first_that_applies(
        &mut self,
        techniques: impl Iterator<Item = Technique>,
        grid: &Grid,
    ) -> Vec<Step> {
        techniques
            .map(|technique| self.find(technique, grid))
            .find(|steps| !steps.is_empty())
            .unwrap_or_default()
    }

    fn find(&mut self, technique: Technique, grid: &Grid) -> Vec<Step> {
        if self.has_run_out() {
            return Vec::new();
        }
        let candidates = grid.candidate_count();
        self.work_left = self.work_left.saturating_sub(match technique.facts().cost {
            Cost::Pattern => candidates,
            Cost::Chain => candidates * candidates / 8,
            Cost::Nested => candidates * candidates * 4,
        });
        self.finder.find(technique, grid)
    }
}

/// Those of `techniques` that are workhorses, in the order in which to try them.
fn workhorses(techniques: impl Iterator<Item = Technique>) -> Vec<Technique> {
    let turns = techniques.flat_map(|technique| {
        technique.facts().notes.iter().filter_map(move |note| match note {
            Note::Workhorse(turn) => Some((turn, technique)),
            _ => None,
        })
    });
    turns.sorted().map(|(_, technique)| technique).collect()
}

/// The hardest technique worth trying. A short chain often does the work of a long coloring, or of
/// a long chain of a simpler kind.
fn ceiling(hardest: Technique) -> Technique {
    match hardest.level() {
        Level::Expert => hardest.max(Technique::Aic),
        Level::Extreme => hardest.max(Technique::ForcingNet),
        _ => hardest,
    }
}
