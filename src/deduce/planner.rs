//! Choosing steps: few and easy to follow, and none above the level that the goal needs.

use std::ops::RangeInclusive;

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
    /// The hardest technique that a variant has needed so far, in any branch.
    pub hardest: Option<Technique>,
}

/// The chains or nets of a variant that are weighed: the simplest so many.
const MOST_KEPT: usize = 24;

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
    let mut planner = Planner { finder, verifier, techniques, work_left: FULL_WORK, hardest: None };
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
            let steps = self.first_that_applies(self.order(hardest).into_iter(), &grid);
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

    /// The order in which to try the techniques. Among those already needed it does not matter to
    /// the level, so speed decides.
    fn order(&self, hardest: Option<Technique>) -> Vec<Technique> {
        let is_forced = self.has_clues() && hardest.is_some_and(|it| it.level() == Level::Extreme);
        let hardest = hardest.max(is_forced.then_some(Technique::ForcingNet));
        let needed = self.techniques.iter().take_while(|&technique| Some(technique) <= hardest);
        let mut first = workhorses(needed);
        if self.has_clues() {
            // Most of a variant's steps are direct, and its nets are slow.
            let is_first = |it: &Technique| {
                it.level() <= Level::Hard || *it == Technique::ClueChain && Some(*it) <= hardest
            };
            first = self.techniques.beyond_singles().filter(is_first).chain(first).collect();
        }
        let rest = self.techniques.beyond_singles().filter(|it| !first.contains(it)).collect_vec();
        first.into_iter().chain(rest).filter(|it| self.has_clues() || !it.needs_clues()).collect()
    }

    fn has_clues(&self) -> bool {
        self.finder.puzzle().geometry().has_clues()
    }

    /// The steps beyond singles that lead to the goal, or as far as the techniques go. `grid` is
    /// left where they end.
    pub fn advance(&mut self, grid: &mut Grid, goal: Goal) -> Route {
        if self.has_clues() {
            let mut kept = Vec::new();
            return self.walk(grid, goal, Technique::NestedForcingNet, &mut |planner, choice| {
                planner.climb(&mut kept, choice)
            });
        }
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
            let taken = Move::found_by(self.finder, step, grid);
            taken.step.apply(grid);
            moves.push(taken);
        }
    }

    /// Offers a variant's easiest steps. Its chains and nets are slow to find, so those that are not
    /// taken are kept for the next time.
    fn climb(&mut self, kept: &mut Vec<Step>, choice: &mut Choice) {
        let (grid, deadline, finder) = (choice.grid(), self.deadline(), self.finder);
        let order = self.order(self.hardest);
        let at = |levels: RangeInclusive<Level>| {
            order.iter().copied().filter(move |it| levels.contains(&it.level()))
        };
        at(Level::Easy..=Level::Easy)
            .for_each(|technique| choice.weigh(self.find(technique, grid), deadline));
        if !choice.is_empty() {
            return;
        }
        let mut steps = self.first_that_applies(at(Level::Medium..=Level::Hard), grid);
        if steps.is_empty() {
            kept.retain(|step| self.verifier.step(grid, step).is_ok());
            if kept.is_empty() {
                *kept = self.first_that_applies(at(Level::Expert..=Level::Extreme), grid);
                kept.truncate(MOST_KEPT);
            }
            steps.clone_from(kept);
        }
        self.hardest = self.hardest.max(steps.first().map(|step| step.technique));
        choice.weigh_by(steps, deadline, &|grid| finder.settle(grid));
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
        // A clue's direct steps are as free as singles.
        if technique.needs_clues() && (technique.level() == Level::Easy || !self.has_clues()) {
            return self.finder.find(technique, grid);
        }
        if self.has_run_out() {
            return Vec::new();
        }
        let (foreseen, before) =
            (cost(technique, grid.candidate_count(), self.has_clues()), self.finder.spent());
        let steps = self.finder.find(technique, grid);
        self.work_left = self.work_left.saturating_sub(foreseen + self.finder.spent() - before);
        steps
    }
}

/// The work of one search among so many candidates. Following clues takes longer than houses.
fn cost(technique: Technique, candidates: usize, has_clues: bool) -> usize {
    let usual = match technique.facts().cost {
        Cost::Pattern => candidates,
        Cost::Chain => candidates * candidates / 8,
        Cost::Nested => candidates * candidates * 4,
    };
    usual
        * match technique {
            _ if !has_clues => 1,
            // The finder counts these as it goes.
            Technique::NestedForcingNet => 0,
            _ if technique.needs_clues() && technique.facts().cost == Cost::Pattern => 12,
            _ => 3,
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
