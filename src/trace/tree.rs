//! A whole solve: runs of steps, forking wherever deduction gets stuck.

use std::collections::BTreeMap;

use super::{Level, Step, Technique};
use crate::board::{Candidate, Contradiction, Grid, Rule};

/// Steps in order, and how they end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    /// Each step holds in the grid that those before it leave.
    pub steps: Vec<Step>,
    /// What stands after the last step.
    pub end: End,
}

/// How a run of steps ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum End {
    /// The grid is full.
    Solved,
    /// The grid cannot be finished.
    Contradiction(Contradiction),
    /// No step applies, so each candidate of a rule is tried in turn.
    Branch {
        /// The rule whose candidates are tried.
        rule: Rule,
        /// One for each of them.
        branches: Vec<Branch>,
    },
    /// A limit was reached, and nothing is claimed about what lies beyond.
    Limit,
}

/// An assumption, and what follows from it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The candidate that is placed on trial.
    pub assume: Candidate,
    /// The solve from there.
    pub trace: Trace,
}

/// One thing that happens in a trace, as [`Trace::walk`] meets it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A step, with its number in the whole trace, from 1.
    Step(usize, &'a Step),
    /// The start of a branch.
    Assume(&'a Branch),
    /// The end of a run of steps.
    End(&'a End),
}

/// The step that cracks a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyStep {
    /// Its number in the trace, from 1.
    pub number: usize,
    /// How many digits follow from it by easier steps.
    pub opens: usize,
}

/// What a trace took.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How often each technique was used, easiest first.
    pub techniques: BTreeMap<Technique, usize>,
    /// The assumptions that were followed.
    pub branches: usize,
    /// The most assumptions in force at once.
    pub depth: usize,
}

impl Summary {
    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.techniques.values().sum()
    }

    /// Whether every step is a single.
    pub fn is_all_singles(&self) -> bool {
        self.techniques.keys().all(|technique| technique.is_single())
    }
}

impl Trace {
    /// Whether a limit came before anything was done.
    pub fn is_unexplored(&self) -> bool {
        self.steps.is_empty() && self.end == End::Limit
    }

    /// Whether every branch was followed to its end.
    pub fn is_complete(&self) -> bool {
        self.end != End::Limit && self.branches().iter().all(|branch| branch.trace.is_complete())
    }

    /// Replays the trace from `start`. `visit` gets each event in the order that it is told, with
    /// the grid just before it and the number of assumptions then in force.
    pub fn walk<'a>(&'a self, start: &Grid, mut visit: impl FnMut(Event<'a>, &Grid, usize)) {
        self.walk_from(start.clone(), 0, &mut 0, &mut visit);
    }

    fn walk_from<'a>(
        &'a self,
        mut grid: Grid,
        depth: usize,
        number: &mut usize,
        visit: &mut dyn FnMut(Event<'a>, &Grid, usize),
    ) {
        for step in &self.steps {
            *number += 1;
            visit(Event::Step(*number, step), &grid, depth);
            step.apply(&mut grid);
        }
        visit(Event::End(&self.end), &grid, depth);
        for branch in self.branches() {
            visit(Event::Assume(branch), &grid, depth);
            branch.trace.walk_from(grid.assuming(branch.assume), depth + 1, number, visit);
        }
    }

    /// The branches at the end of the steps, if it forks there.
    pub fn branches(&self) -> &[Branch] {
        match &self.end {
            End::Branch { branches, .. } => branches,
            _ => &[],
        }
    }

    /// The step that cracks the puzzle. Of those beyond the medium level, or else of those beyond
    /// singles, it is the one after which the most digits are placed before the next. There is none
    /// if singles are enough, or if the steps do not fill the grid without a branch.
    pub fn key_step(&self) -> Option<KeyStep> {
        let level = |step: &Step| step.technique.level().min(Level::Hard);
        let top = self.steps.iter().map(level).max().filter(|&top| top > Level::Easy)?;
        let mut best: Option<KeyStep> = None;
        let mut opens = 0;
        for (index, step) in self.steps.iter().enumerate().rev() {
            opens += step.placements.len();
            if level(step) == top {
                if best.is_none_or(|best| opens > best.opens) {
                    best = Some(KeyStep { number: index + 1, opens });
                }
                opens = 0;
            }
        }
        best.filter(|_| self.end == End::Solved)
    }

    /// Counts the techniques and the branches.
    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        let mut pending = vec![(self, 0)];
        while let Some((trace, depth)) = pending.pop() {
            for step in &trace.steps {
                *summary.techniques.entry(step.technique).or_default() += 1;
            }
            summary.depth = summary.depth.max(depth);
            for branch in trace.branches().iter().filter(|branch| !branch.trace.is_unexplored()) {
                summary.branches += 1;
                pending.push((&branch.trace, depth + 1));
            }
        }
        summary
    }
}
