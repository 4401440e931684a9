//! Following every branch to its end, or to a limit.

use super::cut::Cut;
use super::fork;
use super::goal::Goal;
use super::planner::Planner;
use super::route::{Ending, Route};
use crate::board::Grid;

/// Steps without a solution after which a trace is given up: nobody could read more.
const MOST_BARREN_STEPS: usize = 100_000;

pub(super) struct Tree<'a, 'b> {
    planner: &'a mut Planner<'b>,
    solutions_left: usize,
    barren_steps: usize,
    cut: Option<Cut>,
}

impl<'a, 'b> Tree<'a, 'b> {
    /// A route to at most `limit` solutions, without needless steps, and what cut it short.
    pub fn grow(planner: &'a mut Planner<'b>, start: &Grid, limit: usize) -> (Route, Option<Cut>) {
        let mut tree = Self { planner, solutions_left: limit, barren_steps: 0, cut: None };
        let mut route = tree.follow(start.clone());
        route.trim(start, Goal::Finish, &tree.planner.verifier);
        if matches!(route.ending, Ending::Met) {
            route.widen(start.clone(), tree.planner.finder);
            route.trim(start, Goal::Finish, &tree.planner.verifier);
        }
        (route, tree.cut)
    }

    fn follow(&mut self, mut grid: Grid) -> Route {
        if self.must_stop() {
            return Route { moves: Vec::new(), ending: Ending::Unexplored };
        }
        let filled_before = grid.filled_count();
        let mut route = self.planner.advance(&mut grid, Goal::Finish);
        self.barren_steps += 1 + route.moves.len() + grid.filled_count() - filled_before;
        if grid.solution().is_some() {
            self.solutions_left -= 1;
            self.barren_steps = 0;
        } else if matches!(route.ending, Ending::Stuck)
            && !self.must_stop()
            && let Some(rule) = fork::best_rule(&grid)
        {
            let branches =
                grid.options(rule).map(|assume| (assume, self.follow(grid.assuming(assume))));
            route.ending = Ending::Fork(rule, branches.collect());
        }
        route
    }

    fn must_stop(&mut self) -> bool {
        self.cut = (self.cut)
            .or((self.solutions_left == 0).then_some(Cut::Solutions))
            .or((self.barren_steps >= MOST_BARREN_STEPS).then_some(Cut::Work(MOST_BARREN_STEPS)))
            .or_else(|| self.planner.deadline.has_passed().then_some(Cut::Time));
        self.cut.is_some()
    }
}
