//! Checking a step, and a whole trace.

use std::cell::OnceCell;

use super::flaw::{Fault, Flaw, Refusal, ensure, justify};
use super::scene::Scene;
use super::{assumption, chain, clues, colors, cover, deadly, naming};
use crate::board::{Contradiction, Grid, Puzzle, Solution};
use crate::search::{Deadline, Solver, Verdict};
use crate::trace::{End, Reason, Step, Trace};

/// Checks the steps of one puzzle.
#[derive(Debug)]
pub struct Verifier<'a> {
    puzzle: &'a Puzzle,
    solver: Solver,
    /// Found only if a step assumes uniqueness.
    verdict: OnceCell<Verdict>,
    /// Past this, no step is accepted.
    pub(super) deadline: Deadline,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Names {
    Checked,
    Ignored,
}

impl<'a> Verifier<'a> {
    /// `solver` is asked only whether the puzzle has a second solution.
    pub fn new(puzzle: &'a Puzzle, solver: Solver) -> Self {
        Self { puzzle, solver, verdict: OnceCell::new(), deadline: Deadline::default() }
    }

    pub(crate) fn knowing(puzzle: &'a Puzzle, verdict: Verdict) -> Self {
        Self {
            puzzle,
            solver: Solver::new(),
            verdict: verdict.into(),
            deadline: Deadline::default(),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        *self.verdict.get_or_init(|| self.solver.verdict(self.puzzle))
    }

    /// Checks that `step` follows, by its own reason, in a grid of this puzzle.
    /// The step, and any steps inside it, must also be what they are called.
    pub fn step(&self, grid: &Grid, step: &Step) -> Result<(), Flaw> {
        Ok(self.check(grid, step, Names::Checked)?)
    }

    /// Whether `step` follows by its own reason, whatever it is called.
    pub(crate) fn is_proved(&self, grid: &Grid, step: &Step) -> bool {
        self.check(grid, step, Names::Ignored).is_ok()
    }

    fn check(&self, grid: &Grid, step: &Step, names: Names) -> Result<(), Refusal> {
        ensure(!self.deadline.has_passed(), "flaw-out-of-time")?;
        let (scene, targets) = (Scene(grid), &step.eliminations);
        scene.candidates(step.placements.iter().chain(targets))?;
        if step.placements.is_empty() && targets.is_empty() {
            return Err(Flaw::NoEffect.into());
        }
        let only_option = match step.reason {
            Reason::Single { rule } => scene.options(rule)?,
            _ => Vec::new(),
        };
        justify(&step.placements, |placement| only_option == [placement])?;
        let inner = &|grid: &Grid, step: &Step| self.check(grid, step, names);
        match &step.reason {
            Reason::Single { .. } => justify(targets, |_| false),
            Reason::Cover { base, cover } => cover::check(scene, base, cover, targets),
            Reason::Chain(links) => chain::check(scene, links, targets),
            Reason::Colors { clusters } => colors::check(scene, clusters, targets),
            Reason::Exclusion { cells, sets } => assumption::exclusion(scene, cells, sets, targets),
            Reason::Refutation(arm) => assumption::refutation(inner, grid, arm, targets),
            Reason::Cases { rule, arms } => assumption::cases(inner, grid, *rule, arms, targets),
            Reason::Clues(_) | Reason::Sum(_) => clues::rules_out(scene, &step.reason, targets),
            Reason::Deadly(pattern) => match self.verdict() {
                Verdict::Unique | Verdict::None => {
                    deadly::check(scene, self.puzzle, pattern, targets)
                }
                Verdict::Multiple | Verdict::Unknown => Err(Flaw::NotUnique.into()),
            },
        }?;
        if names == Names::Ignored || naming::fits(step, grid) {
            Ok(())
        } else {
            Err(Flaw::Misnamed(step.technique).into())
        }
    }

    /// Checks every step, branch and end of `trace`, and gives the solutions it reaches, sorted.
    pub fn trace(&self, start: &Grid, trace: &Trace) -> Result<Vec<Solution>, Fault> {
        let (mut pending, mut solutions, mut number) =
            (vec![(start.clone(), trace)], Vec::new(), 0);
        while let Some((mut grid, trace)) = pending.pop() {
            for step in &trace.steps {
                number += 1;
                self.step(&grid, step).map_err(|flaw| Fault::Step(number, flaw))?;
                step.apply(&mut grid);
            }
            check_end(&grid, &trace.end).map_err(|flaw| Fault::After(number, flaw.into()))?;
            if trace.end == End::Solved {
                solutions.extend(grid.solution());
            }
            for branch in trace.branches().iter().rev() {
                pending.push((grid.assuming(branch.assume), &branch.trace));
            }
        }
        solutions.sort();
        Ok(solutions)
    }
}

fn check_end(grid: &Grid, end: &End) -> Result<(), Refusal> {
    let scene = Scene(grid);
    match end {
        End::Solved => ensure(grid.solution().is_some(), "flaw-not-solved"),
        End::Contradiction(Contradiction::Empty(rule)) => scene.is_emptied(*rule),
        End::Contradiction(Contradiction::Clash(clash)) => {
            let house = grid.geometry().cells_of(clash.house);
            let holds_digit =
                |cell| house.contains(&cell) && grid.digits()[cell] == Some(clash.digit);
            let [a, b] = clash.cells;
            ensure(a != b && holds_digit(a) && holds_digit(b), "flaw-clash-absent")
        }
        &End::Contradiction(Contradiction::Broken(index)) => {
            let geometry = grid.geometry();
            let is_broken = |it| {
                geometry.clues()[index].is_broken(it, geometry.size(), |cell| grid.digits()[cell])
            };
            ensure(geometry.conditions_of(index).any(is_broken), "flaw-clue-unbroken")
        }
        End::Branch { rule, branches } => {
            assumption::exhaust(scene, *rule, branches.iter().map(|b| b.assume))
        }
        End::Limit => Ok(()),
    }
}
