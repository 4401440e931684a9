//! Choosing steps: as few and as simple as will reach the goal, and none harder than
//! the hardest that the goal needs.

use itertools::Itertools;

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
    let verifier = Verifier::knowing(finder.puzzle(), Verdict::Unique);
    Planner { finder, verifier, techniques, work_left: FULL_WORK }.survey(grid, Goal::Finish)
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
    pub fn survey(&mut self, mut grid: Grid, goal: Goal) -> Survey {
        let mut hardest = None;
        loop {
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
            hardest = hardest.max(Some(step.technique));
            steps.iter().for_each(|step| step.apply(&mut grid));
        }
    }

    /// The steps beyond singles that lead to the goal, or as far as the techniques go. `grid` is
    /// left where they end.
    pub fn advance(&mut self, grid: &mut Grid, goal: Goal) -> Route {
        let survey = self.survey(grid.clone(), goal);
        let Some(hardest) = survey.hardest else { return self.walk(grid, goal, &mut |_, _| None) };
        let allowed = self.techniques;
        let toolkit =
            TechniqueSet::matching(|technique| technique <= hardest && allowed.contains(technique));
        let start = grid.clone();
        let mut route =
            self.walk(grid, goal, &mut |planner, grid| planner.most_useful(toolkit, grid, goal));
        if self.deadline().has_passed() {
            return route;
        }

        // Taking the easiest step every time is a second opinion where it is cheap, and the way
        // out if a bold step has spoilt a pattern that was needed later.
        let is_spoilt = survey.meets_goal && !goal.is_met(grid);
        if is_spoilt || survey.meets_goal && hardest.level() <= Level::Hard {
            let mut end = start.clone();
            let mut plain = self.walk(&mut end, goal, &mut |planner, grid| {
                planner.first_that_applies(allowed.beyond_singles(), grid).into_iter().next()
            });
            for route in [&mut plain, &mut route] {
                route.trim(&start, goal, &self.verifier, self.deadline());
            }
            let is_within_level = plain.moves.iter().all(|taken| taken.step.technique <= hardest);
            if is_spoilt
                || goal.is_met(&end)
                    && is_within_level
                    && plain.total(effort) <= route.total(effort)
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
        choose: &mut dyn FnMut(&mut Self, &Grid) -> Option<Step>,
    ) -> Route {
        let mut moves = Vec::new();
        loop {
            singles::exhaust(grid);
            if goal.is_met(grid) {
                return Route { moves, ending: Ending::Met };
            }
            let Some(step) = choose(self, grid) else {
                return Route { moves, ending: Ending::Stuck };
            };
            let taken = Move::new(step, grid);
            taken.step.apply(grid);
            moves.push(taken);
        }
    }

    /// The step that gains the most for the effort of following it.
    fn most_useful(&mut self, toolkit: TechniqueSet, grid: &Grid, goal: Goal) -> Option<Step> {
        let (usual, last_resorts): (Vec<_>, Vec<_>) =
            toolkit.beyond_singles().partition(|it| !it.has(Note::LastResort));
        let mut best: Option<(f64, Step)> = None;
        for technique in usual {
            // Nothing gains more than reaching the goal, so a harder technique may be hopeless.
            let at_most = reward(grid) / least_effort(technique);
            if best.as_ref().is_none_or(|(worth, _)| *worth < at_most) {
                best = pick(best, self.find(technique, grid), grid, goal, self.deadline());
            }
        }
        let best = best.or_else(|| {
            pick(
                None,
                self.first_that_applies(last_resorts.into_iter(), grid),
                grid,
                goal,
                self.deadline(),
            )
        });
        best.map(|(_, step)| step)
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

fn pick(
    mut best: Option<(f64, Step)>,
    steps: Vec<Step>,
    grid: &Grid,
    goal: Goal,
    deadline: Deadline,
) -> Option<(f64, Step)> {
    let before = uncertainty(grid);
    for step in steps.into_iter().take_while(|_| !deadline.has_passed()) {
        let mut after = grid.clone();
        step.apply(&mut after);
        singles::exhaust(&mut after);
        let gain = if goal.is_met(&after) { reward(grid) } else { before - uncertainty(&after) };
        let worth = gain / effort(&step);
        if best.as_ref().is_none_or(|(best, _)| worth > *best) {
            best = Some((worth, step));
        }
    }
    best
}

/// How much is still open. A candidate counts for more the fewer its cell has.
fn uncertainty(grid: &Grid) -> f64 {
    let open =
        grid.geometry().cells().map(|cell| grid.candidates(cell).len()).filter(|&count| count > 0);
    open.map(|count| (count as f64).sqrt()).sum()
}

/// The gain of a step that reaches the goal: more than any other can have.
fn reward(grid: &Grid) -> f64 {
    2.0 * uncertainty(grid)
}

/// How hard a step is to find and to follow, where the simplest takes about 1.
fn effort(step: &Step) -> f64 {
    least_effort(step.technique) + 0.1 * step.reason.size() as f64
}

fn least_effort(technique: Technique) -> f64 {
    1.0 + 0.03 * f64::from(technique.facts().effort)
}
