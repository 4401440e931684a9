//! A plan for a solve.
//!
//! A route starts out with only its steps beyond singles: singles are taken as they come.

use super::effort;
use super::goal::Goal;
use super::scan::Scan;
use crate::board::{Candidate, Grid, Rule};
use crate::technique::clues::Probe;
use crate::technique::{Finder, singles};
use crate::trace::{Branch, Cost, End, Note, Reason, Step, Strength, Trace};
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
    pub probe: Option<Probe>,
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

    pub fn holds(&self, grid: &Grid, verifier: &Verifier) -> bool {
        // No outline vouches for the name of a pattern inside a net.
        let mut inner = self.step.reason.arms().iter().flat_map(|arm| &arm.steps);
        self.outline.iter().all(|&(rule, count)| grid.options(rule).count() == count)
            && match inner.all(|step| step.technique.is_single()) {
                true => verifier.is_proved(grid, &self.step),
                false => verifier.step(grid, &self.step).is_ok(),
            }
    }
}

impl Route {
    pub fn effort(&self) -> f64 {
        self.moves.iter().map(|taken| taken.effort).sum()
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
}
