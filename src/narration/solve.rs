//! From a trace to its frames.

use std::mem;

use super::frame::{Frame, Scene};
use crate::board::{Grid, Position, Rule, Solution};
use crate::deduce::Deduction;
use crate::trace::{End, Event, Trace};

/// How much of a deduction to show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// Draw the candidate grid at every step that is told.
    pub grids: bool,
    /// Fold nothing: neither runs of singles nor long arguments.
    pub all_steps: bool,
}

impl Detail {
    pub(crate) const UNFOLDED: Self = Self { grids: false, all_steps: true };
    const FULL: Self = Self { grids: true, all_steps: true };
}

/// Tells a trace.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub position: &'a Position,
    pub trace: &'a Trace,
    /// Those that the trace reaches, sorted, if they are to be numbered.
    pub solutions: &'a [Solution],
}

impl<'a> From<&'a Deduction> for Narrator<'a> {
    fn from(Deduction { position, trace, solutions, .. }: &'a Deduction) -> Self {
        Self { position, trace, solutions }
    }
}

impl<'a> Narrator<'a> {
    /// Shows each frame in turn.
    pub fn tell(self, detail: Detail, mut show: impl FnMut(Frame<'a>)) {
        let folds_singles = !detail.all_steps && !self.trace.summary().is_all_singles();
        let key = self.trace.key_step();
        let (mut assumptions, mut singles, mut forks) = (Vec::new(), Vec::new(), Vec::new());
        self.trace.walk(&Grid::from(self.position), |event, grid, depth| {
            assumptions.truncate(depth);
            if let Event::Assume(branch) = event {
                assumptions.push(branch.assume);
            }
            if let Event::End(&End::Branch { rule, .. }) = event {
                forks.truncate(assumptions.len());
                forks.push(rule);
            }
            let fork = assumptions.len().checked_sub(1).and_then(|at| forks.get(at)).copied();
            let key = key.filter(|key| matches!(event, Event::Step(at, _) if at == key.number));
            let frame = self.scene(event, grid, fork).map(|scene| Frame {
                is_drawn: key.is_some()
                    || detail.grids && matches!(scene, Scene::Step(..) | Scene::Stuck(_)),
                folds: key.is_none() && !detail.all_steps && !detail.grids,
                key,
                is_trial: false,
                scene,
                grid: grid.clone(),
                symbols: self.position.puzzle().symbols(),
                assumptions: assumptions.clone(),
            });
            if folds_singles && matches!(event, Event::Step(_, step) if step.technique.is_single())
            {
                return singles.extend(frame);
            }
            folded(mem::take(&mut singles)).into_iter().chain(frame).for_each(&mut show);
        });
    }

    /// The step with this number, from 1, told in full and drawn.
    pub fn step(self, wanted: usize) -> Option<Frame<'a>> {
        let mut found = None;
        self.tell(Detail::FULL, |frame| {
            if frame.numbers() == Some((wanted, wanted)) {
                found = Some(Frame { key: None, ..frame });
            }
        });
        found
    }

    fn scene(self, event: Event<'a>, grid: &Grid, fork: Option<Rule>) -> Option<Scene<'a>> {
        Some(match event {
            Event::Step(number, step) => Scene::Step(Some(number), step),
            Event::Assume(branch) => Scene::Suppose {
                assumed: branch.assume,
                rule: fork?,
                is_explored: !branch.trace.is_unexplored(),
            },
            Event::End(End::Solved) => {
                let index = grid.solution().and_then(|it| self.solutions.binary_search(&it).ok());
                Scene::Solved(index.filter(|_| self.solutions.len() > 1).map(|index| index + 1))
            }
            Event::End(&End::Contradiction(cause)) => Scene::Contradiction(cause),
            Event::End(&End::Branch { rule, .. }) => Scene::Stuck(rule),
            Event::End(End::Limit) => return None,
        })
    }
}

fn folded(run: Vec<Frame>) -> Option<Frame> {
    let first = run.first()?;
    let (grid, symbols, assumptions) =
        (first.grid.clone(), first.symbols, first.assumptions.clone());
    let scene = Scene::Singles(run);
    Some(Frame {
        scene,
        grid,
        symbols,
        assumptions,
        is_drawn: false,
        folds: true,
        key: None,
        is_trial: false,
    })
}
