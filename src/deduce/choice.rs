//! Weighing the steps on offer: what each gains, for what it takes a person.

use super::effort;
use super::goal::Goal;
use crate::board::{Cell, Grid};
use crate::search::Deadline;
use crate::technique::{color_paths, singles};
use crate::trace::{Step, Technique};

/// A step that reaches the goal gains all that is open, this many times over.
const FINISHING_BONUS: f64 = 2.0;
/// The effort of a technique that the puzzle can do without, and that is one more thing to learn.
const NEW_TECHNIQUE: f64 = 1.0;

/// The best step so far in one grid.
pub(super) struct Choice<'a> {
    grid: &'a Grid,
    /// Where the solver was looking.
    last: Option<Cell>,
    goal: Goal,
    /// The hardest technique that the goal needs.
    hardest: Technique,
    uncertainty: f64,
    best: Option<(f64, Step)>,
}

impl<'a> Choice<'a> {
    pub fn new(grid: &'a Grid, last: Option<Cell>, goal: Goal, hardest: Technique) -> Self {
        Self { grid, last, goal, hardest, uncertainty: uncertainty(grid), best: None }
    }

    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_none()
    }

    /// Whether a step of this technique could be worth more than the best.
    pub fn is_open_to(&self, technique: Technique) -> bool {
        self.would_take(self.reward(), effort::least(technique) + self.surcharge(technique))
    }

    pub fn weigh(&mut self, steps: Vec<Step>, deadline: Deadline) {
        self.weigh_by(steps, deadline, &|grid| _ = singles::exhaust(grid));
    }

    /// A step gains whatever `follow_up` then finds.
    pub fn weigh_by(
        &mut self,
        steps: Vec<Step>,
        deadline: Deadline,
        follow_up: &dyn Fn(&mut Grid),
    ) {
        let grid = self.grid;
        let steps = steps.into_iter().take_while(|_| !deadline.has_passed());
        for step in steps.flat_map(|step| color_paths::split(step, grid)) {
            let effort = effort::of(&step, grid, self.last) + self.surcharge(step.technique);
            if !self.would_take(self.reward(), effort) {
                continue;
            }
            let mut after = grid.clone();
            step.apply(&mut after);
            follow_up(&mut after);
            let gain = match self.goal.is_met(&after) {
                true => self.reward(),
                false => self.uncertainty - uncertainty(&after),
            };
            if self.would_take(gain, effort) {
                self.best = Some((gain / effort, step));
            }
        }
    }

    pub fn into_step(self) -> Option<Step> {
        self.best.map(|(_, step)| step)
    }

    fn would_take(&self, gain: f64, effort: f64) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| gain / effort > *best)
    }

    fn surcharge(&self, technique: Technique) -> f64 {
        if technique > self.hardest { NEW_TECHNIQUE } else { 0.0 }
    }

    /// The gain of a step that reaches the goal: more than any other can have.
    fn reward(&self) -> f64 {
        FINISHING_BONUS * self.uncertainty
    }
}

/// How much is still open. A candidate counts for more the fewer its cell has.
fn uncertainty(grid: &Grid) -> f64 {
    let open =
        grid.geometry().cells().map(|cell| grid.candidates(cell).len()).filter(|&count| count > 0);
    open.map(|count| (count as f64).sqrt()).sum()
}
