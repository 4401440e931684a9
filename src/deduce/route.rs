//! A plan for a solve, and how to drop from it the steps that it does not rest on.
//!
//! A route starts out with only its steps beyond singles: singles are taken as they come.

use std::cell::Cell;

use super::effort;
use super::goal::Goal;
use super::scan::Scan;
use crate::board::{Candidate, Grid, Rule};
use crate::search::Deadline;
use crate::technique::clues::Probe;
use crate::technique::{Finder, singles};
use crate::trace::{Branch, Cost, End, Note, Reason, Step, Strength, Technique, Trace};
use crate::verify::Verifier;

#[derive(Clone)]
pub(super) struct Route {
    pub moves: Vec<Move>,
    pub ending: Ending,
}

#[derive(Clone)]
pub(super) enum Ending {
    Met,
    Stuck,
    /// A limit came before even the singles.
    Unexplored,
    Fork(Rule, Vec<(Candidate, Route)>),
}

#[derive(Clone)]
pub(super) struct Move {
    pub step: Step,
    /// Rules, each with the number of candidates that it had. With more, the step might still be
    /// sound, but it would no longer be the pattern that it is named for.
    outline: Vec<(Rule, usize)>,
    effort: f64,
    /// If a probe gave the step, a replay asks it again for all that it can remove.
    probe: Option<Probe>,
}

impl Move {
    pub fn new(step: Step, grid: &Grid) -> Self {
        let cell_rules = |cells: &[_]| cells.iter().copied().map(Rule::Cell).collect::<Vec<_>>();
        let rules = match &step.reason {
            Reason::Cover { base, cover } if step.technique.has(Note::RestsOnCover) => {
                [&base[..], cover].concat()
            }
            Reason::Cover { base, .. } => base.clone(),
            Reason::Chain(chain) => (chain.links.iter())
                .flat_map(|link| match &link.by {
                    Strength::Rule(rule) => vec![*rule],
                    Strength::Set(cells) => cell_rules(cells),
                })
                .collect(),
            Reason::Exclusion { cells, sets } => cell_rules(&[&cells[..], &sets.concat()].concat()),
            Reason::Deadly(deadly) => {
                let pattern = deadly.pattern.iter().map(|part| Rule::Cell(part.cell));
                pattern
                    .chain(cell_rules(&deadly.subset))
                    .chain(deadly.links.iter().copied())
                    .collect()
            }
            reason if step.technique.has(Note::RestsOnLinks) => {
                let inner = reason.arms().iter().flat_map(|arm| &arm.steps);
                inner
                    .filter_map(|step| {
                        if let Reason::Single { rule } = step.reason { Some(rule) } else { None }
                    })
                    .collect()
            }
            _ => Vec::new(),
        };
        Self {
            outline: rules.into_iter().map(|rule| (rule, grid.options(rule).count())).collect(),
            effort: if step.technique.is_single() { 0.0 } else { effort::of(&step, grid, None) },
            step,
            probe: None,
        }
    }

    pub fn found_by(finder: &Finder, step: Step, grid: &Grid) -> Self {
        Self { probe: finder.probe_of(&step), ..Self::new(step, grid) }
    }

    fn holds(&self, grid: &Grid, verifier: &Verifier) -> bool {
        self.outline.iter().all(|&(rule, count)| grid.options(rule).count() == count)
            && verifier.is_proved(grid, &self.step)
    }
}

/// A second or two.
const MOST_PROBES: usize = 300_000;

/// How routes are replayed to see whether they still work.
struct Replay<'a> {
    goal: Goal,
    verifier: &'a Verifier<'a>,
    takes_singles: bool,
    /// Past this, the steps that are left all stay.
    deadline: Deadline,
    /// So they do once this many more steps of probes have been replayed.
    probes_left: Cell<usize>,
}
impl<'a> Replay<'a> {
    fn new(
        goal: Goal,
        verifier: &'a Verifier<'a>,
        takes_singles: bool,
        deadline: Deadline,
    ) -> Self {
        Self { goal, verifier, takes_singles, deadline, probes_left: MOST_PROBES.into() }
    }

    fn settle(&self, grid: &mut Grid) {
        if self.takes_singles {
            singles::exhaust(grid);
        }
    }

    fn works(&self, moves: &[Move], ending: &Ending, mut grid: Grid) -> bool {
        if self.deadline.has_passed() || self.probes_left.get() == 0 {
            return false;
        }
        self.settle(&mut grid);
        for taken in moves {
            if let Some(probe) = &taken.probe {
                self.probes_left.set(self.probes_left.get().saturating_sub(1));
                let removals = probe.removals(&grid);
                removals.iter().for_each(|&gone| grid.eliminate(gone));
                if !removals.is_empty() {
                    self.settle(&mut grid);
                }
                continue;
            }
            if !taken.holds(&grid, self.verifier) {
                return self.goal.is_met(&grid);
            }
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
        }
        self.goal.is_met(&grid)
            || matches!(ending, Ending::Fork(rule, branches)
                if grid.options(*rule).eq(branches.iter().map(|&(assume, _)| assume))
                && branches.iter().all(|(assume, route)| self.works(&route.moves, &route.ending, grid.assuming(*assume))))
    }

    /// Gives the step of each probe the removals that it has now that earlier steps are gone.
    fn renew(&self, route: &mut Route, mut grid: Grid) {
        self.settle(&mut grid);
        route.moves.retain_mut(|taken| {
            let step = taken
                .probe
                .as_ref()
                .map_or_else(|| Some(taken.step.clone()), |probe| probe.step(&grid));
            let Some(step) = step.filter(|_| !self.goal.is_met(&grid)) else { return false };
            taken.step = step;
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
            true
        });
        if let Ending::Fork(_, branches) = &mut route.ending {
            branches
                .iter_mut()
                .for_each(|(assume, route)| self.renew(route, grid.assuming(*assume)));
        }
    }

    /// Works backwards, so that a step is judged against only those later ones that are needed.
    fn trim(&self, route: &mut Route, mut grid: Grid) {
        if self.deadline.has_passed() {
            return;
        }
        let mut before = Vec::new();
        self.settle(&mut grid);
        for taken in &route.moves {
            before.push(grid.clone());
            taken.step.apply(&mut grid);
            self.settle(&mut grid);
        }
        if let Ending::Fork(_, branches) = &mut route.ending {
            branches
                .iter_mut()
                .for_each(|(assume, route)| self.trim(route, grid.assuming(*assume)));
        }
        for (index, grid) in before.into_iter().enumerate().rev() {
            if self.works(&route.moves[index + 1..], &route.ending, grid) {
                route.moves.remove(index);
            }
        }
    }
}

impl Route {
    pub fn effort(&self) -> f64 {
        self.moves.iter().map(|taken| taken.effort).sum()
    }

    /// Drops steps beyond singles until none can go.
    pub fn trim(&mut self, start: &Grid, goal: Goal, verifier: &Verifier, deadline: Deadline) {
        let replay = Replay::new(goal, verifier, true, deadline);
        if start.geometry().has_clues() {
            replay.trim(self, start.clone());
            return replay.renew(self, start.clone());
        }
        let mut before = usize::MAX;
        while self.len() < before && self.len() > 0 {
            before = self.len();
            replay.trim(self, start.clone());
        }
    }

    /// Drops the singles that the goal does not need, from a route that is spelled out.
    pub fn trim_singles(
        &mut self,
        start: &Grid,
        goal: Goal,
        verifier: &Verifier,
        deadline: Deadline,
    ) {
        self.for_each_step(&mut |step| {
            // With other singles gone, a house may no longer be full.
            if step.technique == Technique::FullHouse {
                step.technique = Technique::HiddenSingle;
            }
        });
        let replay = Replay::new(goal, verifier, false, deadline);
        replay.trim(self, start.clone());
        if start.geometry().has_clues() {
            replay.renew(self, start.clone());
        }
    }

    /// Gives each pattern the eliminations that it has now that earlier steps are gone. If the
    /// finder's deadline passes meanwhile, the steps may not fit together.
    pub fn widen(&mut self, mut grid: Grid, finder: &Finder) {
        singles::exhaust(&mut grid);
        for Move { step, .. } in &mut self.moves {
            if step.technique.facts().cost == Cost::Pattern && !finder.deadline().has_passed() {
                let is_wider = |new: &Step| {
                    new.reason == step.reason
                        && step.eliminations.iter().all(|e| new.eliminations.contains(e))
                };
                if let Some(wider) = finder.find(step.technique, &grid).into_iter().find(is_wider) {
                    *step = wider;
                }
            }
            step.apply(&mut grid);
            singles::exhaust(&mut grid);
        }
    }

    /// Puts the singles in, up to the goal.
    pub fn spell_out(self, mut grid: Grid, goal: Goal) -> Self {
        if matches!(self.ending, Ending::Unexplored) {
            return self;
        }
        let (mut planned, mut moves) = (self.moves.into_iter(), Vec::<Move>::new());
        let (mut wave, mut scan) = (Vec::new(), Scan::default());
        while !goal.is_met(&grid) {
            let last = moves.last().map(|taken| &taken.step);
            let single =
                last.and_then(|step| singles::left_by(step, &grid)).or_else(|| match goal {
                    Goal::Finish | Goal::Beyond(_) => scan.next_single(&grid),
                    // Taking singles in waves finds the shortest way to one particular cell.
                    Goal::Fill(_) | Goal::RuleOut(_) => {
                        wave.retain(|step: &Step| grid.has(step.placements[0]));
                        if wave.is_empty() {
                            wave = singles::hidden(&grid).chain(singles::naked(&grid)).collect();
                        }
                        (!wave.is_empty()).then(|| wave.remove(0))
                    }
                });
            let Some(next) = single.map(|step| Move::new(step, &grid)).or_else(|| planned.next())
            else {
                let Ending::Fork(rule, branches) = self.ending else {
                    return Self { moves, ending: Ending::Stuck };
                };
                let spell_out = |(assume, route): (Candidate, Route)| {
                    (assume, route.spell_out(grid.assuming(assume), goal))
                };
                return Self {
                    moves,
                    ending: Ending::Fork(rule, branches.into_iter().map(spell_out).collect()),
                };
            };
            next.step.apply(&mut grid);
            scan.follow(&next.step);
            moves.push(next);
        }
        Self { moves, ending: Ending::Met }
    }

    /// The trace of a route to the finish that is spelled out.
    pub fn into_trace(self, mut grid: Grid) -> Trace {
        let steps: Vec<Step> = self.moves.into_iter().map(|taken| taken.step).collect();
        steps.iter().for_each(|step| step.apply(&mut grid));
        let end = match self.ending {
            Ending::Met => grid.contradiction().map_or(End::Solved, End::Contradiction),
            Ending::Stuck | Ending::Unexplored => End::Limit,
            Ending::Fork(rule, branches) => {
                let branch = |(assume, route): (Candidate, Route)| Branch {
                    assume,
                    trace: route.into_trace(grid.assuming(assume)),
                };
                End::Branch { rule, branches: branches.into_iter().map(branch).collect() }
            }
        };
        Trace { steps, end }
    }

    fn len(&self) -> usize {
        match &self.ending {
            Ending::Fork(_, branches) => {
                self.moves.len() + branches.iter().map(|(_, route)| route.len()).sum::<usize>()
            }
            _ => self.moves.len(),
        }
    }

    fn for_each_step(&mut self, change: &mut dyn FnMut(&mut Step)) {
        self.moves.iter_mut().for_each(|taken| change(&mut taken.step));
        if let Ending::Fork(_, branches) = &mut self.ending {
            branches.iter_mut().for_each(|(_, route)| route.for_each_step(change));
        }
    }
}
