//! Following every branch to its end, or to a limit.

use std::time::Duration;

use super::cut::Cut;
use super::fork;
use super::goal::Goal;
use super::planner::Planner;
use super::route::{Ending, Route};
use crate::board::Grid;
use crate::search::Deadline;

/// Steps without a solution after which a trace is given up: nobody could read more.
const MOST_BARREN_STEPS: usize = 100_000;
const MOST_BARREN_STEPS_WITH_CLUES: usize = 4_000;
/// About what it takes to spell out, check and tell a step, for each digit of the grid. A long
/// trace stops early enough to leave that time.
const TIME_TO_TELL: Duration = Duration::from_micros(1);
/// So much of that may come after the deadline, lest a trace that has time enough be cut.
const GRACE: Duration = Duration::from_millis(250);

pub(super) struct Tree<'a, 'b> {
    planner: &'a mut Planner<'b>,
    solutions_left: usize,
    barren_steps: usize,
    time_to_tell: Duration,
    cut: Option<Cut>,
}

impl<'a, 'b> Tree<'a, 'b> {
    /// A route to at most `limit` solutions, without needless steps, and what cut it short.
    pub fn grow(planner: &'a mut Planner<'b>, start: &Grid, limit: usize) -> (Route, Option<Cut>) {
        let deadline = planner.deadline();
        let mut tree = Self {
            planner,
            solutions_left: limit,
            barren_steps: 0,
            time_to_tell: Duration::ZERO,
            cut: None,
        };
        let mut route = tree.follow(start.clone());
        route.trim(start, Goal::Finish, &tree.planner.verifier, tree.deadline());
        if matches!(route.ending, Ending::Met) && !start.geometry().has_clues() {
            let mut wider = route.clone();
            wider.widen(start.clone(), tree.planner.finder);
            wider.trim(start, Goal::Finish, &tree.planner.verifier, deadline);
            if !deadline.has_passed() {
                route = wider;
            }
        }
        (route, tree.cut)
    }

    fn follow(&mut self, mut grid: Grid) -> Route {
        if self.must_stop() {
            return Route { moves: Vec::new(), ending: Ending::Unexplored };
        }
        let filled_before = grid.filled_count();
        let mut route = self.planner.advance(&mut grid, Goal::Finish);
        let steps = 1 + route.moves.len() + grid.filled_count() - filled_before;
        self.barren_steps += steps;
        self.time_to_tell += TIME_TO_TELL * (steps * grid.geometry().size()) as u32;
        if grid.solution().is_some() {
            self.solutions_left -= 1;
            self.barren_steps = 0;
        } else if matches!(route.ending, Ending::Stuck)
            && !self.must_stop()
            && let Some(rule) = fork::best_rule(&grid, self.planner.finder)
        {
            let branches =
                grid.options(rule).map(|assume| (assume, self.follow(grid.assuming(assume))));
            route.ending = Ending::Fork(rule, branches.collect());
        }
        route
    }

    fn deadline(&self) -> Deadline {
        self.planner.deadline().sooner_by(self.time_to_tell.saturating_sub(GRACE))
    }

    fn must_stop(&mut self) -> bool {
        let has_clues = self.planner.finder.puzzle().geometry().has_clues();
        let most = if has_clues { MOST_BARREN_STEPS_WITH_CLUES } else { MOST_BARREN_STEPS };
        self.cut = (self.cut)
            .or((self.solutions_left == 0).then_some(Cut::Solutions))
            .or((self.barren_steps >= most).then_some(Cut::Work(most)))
            .or_else(|| self.deadline().has_passed().then_some(Cut::Time));
        self.cut.is_some()
    }
}
