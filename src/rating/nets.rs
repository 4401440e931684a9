//! The lengths of dynamic chains, in which each removal counts for the inferences after it.

use std::cell::Cell;

use super::conclusions::{Conclusion, Conclusions, Fact, State};
use super::links;
use super::run::{Ancestry, Cause, InnerStep, Run};
use super::scale::Difficulty;
use crate::board::{Candidate, Grid};
use crate::technique::Finder;
use crate::technique::index::{Id, Index};
use crate::trace::{Reason, Technique};

/// What a net may use inside, once singles run out. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// Not even singles of other digits: Nishio.
    OneDigit,
    Singles,
    Patterns,
    Chains,
    Cases,
    Nets,
    NetsWithPatterns,
}

impl Depth {
    /// The value of its shortest nets.
    pub const fn base(self) -> Difficulty {
        Difficulty(match self {
            Self::OneDigit => 75,
            Self::Singles => 85,
            Self::Patterns => 90,
            Self::Chains => 95,
            Self::Cases => 100,
            Self::Nets => 105,
            Self::NetsWithPatterns => 110,
        })
    }

    /// Whether it has the rule that a cell holds one digit.
    fn uses_cells(self) -> bool {
        self > Self::OneDigit
    }

    /// Whether it draws conclusions from what several assumptions have in common.
    fn compares_cases(self) -> bool {
        self > Self::OneDigit
    }
}

/// The patterns that a net may use inside, the easiest first.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];
const NESTINGS: [Depth; 4] = [Depth::Chains, Depth::Cases, Depth::Nets, Depth::NetsWithPatterns];

/// The facts of the shortest arm: an assumption and one consequence.
const SHORTEST_ARM: usize = 2;
/// Work is counted in facts followed. A look for patterns costs this for each candidate, and a
/// look for chains costs one for every so many pairs of candidates.
const PATTERN_WORK_PER_CANDIDATE: usize = 8;
const PAIRS_PER_CHAIN_WORK: usize = 8;

/// One grid, and the work left for the whole puzzle.
pub(super) struct Nets<'a> {
    pub finder: &'a Finder,
    pub grid: &'a Grid,
    pub index: &'a Index,
    pub work_left: &'a Cell<u64>,
}

/// Measures nets, and offers what they prove.
struct Measurer<'a> {
    index: &'a Index,
    base: Difficulty,
    found: &'a mut Conclusions,
    ancestry: Ancestry,
}

impl Measurer<'_> {
    /// Each arm is a run and the fact in it that the net leads to. `cases` is the rule, if any,
    /// whose candidates the arms assume.
    fn offer<'r>(
        &mut self,
        fact: Fact,
        arms: impl IntoIterator<Item = (&'r Run, Fact)>,
        cases: Option<usize>,
    ) {
        self.ancestry.rules.clear();
        let mut length = 0;
        for (run, end) in arms {
            if !self.found.wants(fact, self.base, length + SHORTEST_ARM) {
                return;
            }
            length += self.ancestry.count(self.index, run, end);
        }
        let rules = || self.ancestry.rules.iter().copied().chain(cases).collect();
        self.found.offer(fact, self.base, length, rules);
    }

    /// An assumption that ends in a contradiction is false.
    fn offer_refutation(&mut self, assumption: Fact, run: &Run) {
        if let Some(id) = run.contradiction {
            let arms = [true, false].map(|holds| (run, Fact::new(id, holds)));
            self.offer(assumption.negated(), arms, None);
        }
    }

    /// What follows both if a candidate is true and if it is false holds.
    fn offer_either_way(&mut self, if_true: &Run, if_false: &Run) {
        for &(fact, _) in if_false.facts.iter().filter(|&&(fact, _)| if_true.has(fact)) {
            self.offer(fact, [(if_true, fact), (if_false, fact)], None);
        }
    }

    /// What follows from every candidate of a rule holds.
    fn offer_every_case(&mut self, rule: usize, runs: &[&Run]) {
        let Some(shortest) = runs.iter().min_by_key(|run| run.facts.len()) else { return };
        for &(fact, _) in &shortest.facts {
            if runs.iter().all(|run| run.has(fact)) {
                self.offer(fact, runs.iter().map(|&run| (run, fact)), Some(rule));
            }
        }
    }
}

impl Nets<'_> {
    pub fn search(&self, state: &State, depth: Depth, found: &mut Conclusions) {
        let (index, mut scratch) = (self.index, state.clone());
        // Inside an assumption the solution says nothing.
        let solution = self.finder.solution().filter(|_| !found.is_nested);
        let is_known = |fact: Fact| {
            let Candidate { cell, digit } = index.candidates[fact.id()];
            solution.is_some_and(|solution| (solution[cell] == digit) == fact.holds())
        };
        let mut measurer =
            Measurer { index, base: depth.base(), found, ancestry: Ancestry::default() };
        let mut runs_if_true = Vec::new();
        for id in index.ids() {
            if self.is_late() {
                return;
            }
            let choices = if state.alive[id] { state.left[cell_rule(index, id)] } else { 0 };
            let is_open = choices > 1;
            // With two choices, to deny one is to assume the other, which the cell's cases cover.
            let is_tried_either_way = depth.compares_cases() && choices > 2;
            let [if_true, if_false] = [true, false].map(|holds| {
                let assumption = Fact::new(id, holds);
                // A true assumption is never refuted, so it is followed only to compare cases.
                let is_compared = if holds { depth.compares_cases() } else { is_tried_either_way };
                let is_wanted = is_open && (is_compared || !is_known(assumption));
                let run = is_wanted.then(|| self.follow(state, &mut scratch, depth, assumption))?;
                measurer.offer_refutation(assumption, &run);
                Some(run)
            });
            if is_tried_either_way && let (Some(if_true), Some(if_false)) = (&if_true, &if_false) {
                measurer.offer_either_way(if_true, if_false);
            }
            runs_if_true.push(if_true);
        }
        if !depth.compares_cases() {
            return;
        }
        let mut runs = Vec::new();
        for rule in (0..index.rules.len()).filter(|&rule| state.left[rule] > 1) {
            runs.clear();
            runs.extend(state.options(index, rule).filter_map(|id| runs_if_true[id].as_ref()));
            let has_every_case = runs.len() == usize::from(state.left[rule]);
            if has_every_case && !self.is_late() {
                measurer.offer_every_case(rule, &runs);
            }
        }
    }

    /// Breadth first: true facts are followed at once, and false ones in turn.
    fn follow(&self, start: &State, state: &mut State, depth: Depth, assumption: Fact) -> Run {
        let (index, with_cells) = (self.index, depth.uses_cells());
        state.alive.copy_from_slice(&start.alive);
        state.left.copy_from_slice(&start.left);
        let mut run = Run::assuming(index, assumption);
        let (mut next_true, mut next_false) = (0, 0);
        while run.contradiction.is_none() && self.work_left.get() > 0 {
            if let Some(&(fact, _)) = run.facts.get(next_true) {
                if fact.holds() {
                    state.visit_rivals(index, fact.id(), with_cells, |rival| {
                        run.add(Fact::new(rival, false), Cause::Rival(next_true as u16));
                    });
                }
                next_true += 1;
            } else if let Some(&(fact, _)) = run.facts.get(next_false) {
                next_false += 1;
                if !fact.holds() {
                    state.remove(index, fact.id());
                    let rules = index.rules_of(fact.id(), with_cells);
                    for &rule in rules.iter().filter(|&&rule| state.left[rule] == 1) {
                        let cause = Cause::Rule(rule as u16);
                        state
                            .options(index, rule)
                            .for_each(|id| run.add(Fact::new(id, true), cause));
                    }
                }
            } else if depth < Depth::Patterns || !self.add_inner_steps(state, depth, &mut run) {
                break;
            }
        }
        self.spend(run.facts.len());
        run
    }

    fn is_late(&self) -> bool {
        self.finder.deadline().has_passed()
    }

    fn spend(&self, work: usize) {
        self.work_left.set(self.work_left.get().saturating_sub(work as u64));
    }

    /// Adds what the easiest inner technique removes, and says whether there was anything.
    fn add_inner_steps(&self, state: &State, depth: Depth, run: &mut Run) -> bool {
        if self.is_late() {
            self.work_left.set(0);
        }
        let mut nestings = NESTINGS.into_iter().filter(|&nesting| nesting <= depth);
        self.add_patterns(state, run) || nestings.any(|it| self.add_chains(state, it, run))
    }

    fn add_patterns(&self, state: &State, run: &mut Run) -> bool {
        let (index, known) = (self.index, run.facts.len());
        self.spend(PATTERN_WORK_PER_CANDIDATE * index.candidates.len());
        let mut grid = self.grid.clone();
        let removed = index.ids().filter(|&id| !state.alive[id]);
        removed.for_each(|id| grid.eliminate(index.candidates[id]));
        let look = self.finder.look(&grid);
        let number_of = |rule| index.rules.iter().position(|&other| other == rule);
        PATTERNS.into_iter().any(|techniques| {
            for step in techniques.iter().flat_map(|&technique| look.find(technique)) {
                let Reason::Cover { base, .. } = &step.reason else { continue };
                let rules: Vec<usize> = base.iter().filter_map(|&rule| number_of(rule)).collect();
                if self.needs_assumption(state, run, &rules) {
                    let removed = step.eliminations.iter().filter_map(|&gone| index.id_of(gone));
                    run.add_inner(InnerStep { rules, length: 0, known }, removed);
                }
            }
            run.facts.len() > known
        })
    }

    fn add_chains(&self, state: &State, nesting: Depth, run: &mut Run) -> bool {
        let (index, known) = (self.index, run.facts.len());
        let mut found = Conclusions::nested(index);
        match nesting {
            Depth::Chains => links::chains(index, state, &mut found),
            Depth::Cases => links::cases(index, state, &mut found),
            Depth::Nets => self.search(state, Depth::Singles, &mut found),
            _ => self.search(state, Depth::Patterns, &mut found),
        }
        self.spend(index.candidates.len().pow(2) / PAIRS_PER_CHAIN_WORK);
        for Conclusion { fact, length, rules, .. } in found.finish() {
            if self.needs_assumption(state, run, &rules) {
                // A placement is taken as the removal of the cell's other digits.
                let is_denied = |&id: &Id| (id == fact.id()) != fact.holds();
                let removed = state.options(index, cell_rule(index, fact.id())).filter(is_denied);
                run.add_inner(InnerStep { rules, length, known }, removed);
            }
        }
        run.facts.len() > known
    }

    /// Whether the run has taken a candidate from one of a step's rules. A step that owes nothing
    /// to the assumption belongs outside it.
    fn needs_assumption(&self, state: &State, run: &Run, rules: &[usize]) -> bool {
        let is_taken = |&id: &Id| run.has(Fact::new(id, false)) && !state.alive[id];
        rules.iter().any(|&rule| self.index.options(rule).iter().any(is_taken))
    }
}

fn cell_rule(index: &Index, id: Id) -> usize {
    index.rules_of(id, true)[0]
}
