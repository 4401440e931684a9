//! The lengths of dynamic chains, in which each removal counts for the inferences after it.

use std::cell::Cell;

use super::conclusions::{Conclusion, Conclusions, Fact, State};
use super::links;
use super::scale::Difficulty;
use crate::board::Grid;
use crate::search::Deadline;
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
    pub const fn base(self) -> Difficulty {
        Difficulty([75, 85, 90, 95, 100, 105, 110][self as usize])
    }
}

const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// One grid, and the work left for the whole puzzle.
pub(super) struct Nets<'a> {
    pub finder: &'a Finder,
    pub grid: &'a Grid,
    pub index: &'a Index,
    pub work_left: &'a Cell<u64>,
    pub deadline: Deadline,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// The true fact at this place in the run.
    Rival(u16),
    /// The last candidate of this rule.
    Rule(u16),
    /// The inner step with this number.
    Inner(u16),
}

/// Everything that follows from one assumption, in the order that it was met.
#[derive(Default)]
struct Run {
    facts: Vec<(Fact, Cause)>,
    /// For each fact, 1 more than its place in `facts`, or 0.
    places: Vec<u16>,
    inner: Vec<InnerStep>,
    /// A candidate that came out both true and false.
    contradiction: Option<Id>,
}

struct InnerStep {
    /// The rules whose missing candidates it relies on.
    rules: Vec<usize>,
    length: usize,
    /// How many facts the run had when the step was found.
    known: usize,
}

impl Run {
    #[inline]
    fn has(&self, fact: Fact) -> bool {
        self.places[fact.0] != 0
    }

    #[inline]
    fn add(&mut self, fact: Fact, cause: Cause) {
        if !self.has(fact) && self.contradiction.is_none() {
            self.facts.push((fact, cause));
            self.places[fact.0] = self.facts.len() as u16;
            self.contradiction = self.has(fact.negated()).then_some(fact.id());
        }
    }
}

/// Scratch space for counting the facts behind a conclusion.
#[derive(Default)]
struct Ancestry {
    seen: Vec<bool>,
    pending: Vec<usize>,
    inner: Vec<u16>,
    rules: Vec<usize>,
}

impl Nets<'_> {
    pub fn search(&self, state: &State, depth: Depth, found: &mut Conclusions) {
        let (index, mut scratch) = (self.index, state.clone());
        let choices =
            |id: Id| if state.alive[id] { state.left[index.rules_of(id, true)[0]] } else { 0 };
        let solution = self.finder.solution().filter(|_| !found.is_nested);
        let is_true = |id: Id| {
            solution
                .map(|solution| solution[index.candidates[id].cell] == index.candidates[id].digit)
        };
        let mut ancestry = Ancestry::default();
        let mut offer =
            |fact: Fact, ends: &mut dyn Iterator<Item = (&Run, Fact)>, rule: Option<usize>| {
                ancestry.rules.clear();
                let mut length = 0;
                for (run, end) in ends {
                    if !found.wants(fact, depth.base(), length + 2) {
                        return;
                    }
                    length += self.count(run, end, &mut ancestry);
                }
                found.offer(fact, depth.base(), length, || {
                    ancestry.rules.iter().copied().chain(rule).collect()
                });
            };

        let mut if_true = Vec::new();
        for id in index.ids() {
            let [on, off] = [true, false].map(|holds| {
                // A true assumption is never refuted, so it is followed only to compare cases.
                let is_compared = depth > Depth::OneDigit && (holds || choices(id) > 2);
                let is_wanted = choices(id) > 1 && (is_compared || is_true(id) != Some(holds));
                let assumption = Fact::new(id, holds);
                let run = is_wanted.then(|| self.follow(state, &mut scratch, depth, assumption))?;
                if let Some(both) = run.contradiction {
                    offer(
                        assumption.negated(),
                        &mut [true, false].map(|holds| (&run, Fact::new(both, holds))).into_iter(),
                        None,
                    );
                }
                Some(run)
            });
            if let (Some(on), Some(off), true) =
                (&on, &off, depth > Depth::OneDigit && choices(id) > 2)
            {
                for &(fact, _) in off.facts.iter().filter(|&&(fact, _)| on.has(fact)) {
                    offer(fact, &mut [(on, fact), (off, fact)].into_iter(), None);
                }
            }
            if_true.push(on);
        }
        let mut runs = Vec::new();
        for rule in
            (0..index.rules.len()).filter(|&rule| state.left[rule] > 1 && depth > Depth::OneDigit)
        {
            runs.clear();
            runs.extend(state.options(index, rule).filter_map(|id| if_true[id].as_ref()));
            let Some(shortest) = runs
                .iter()
                .min_by_key(|run| run.facts.len())
                .filter(|_| runs.len() == usize::from(state.left[rule]))
            else {
                continue;
            };
            for &(fact, _) in
                shortest.facts.iter().filter(|&&(fact, _)| runs.iter().all(|run| run.has(fact)))
            {
                offer(fact, &mut runs.iter().map(|&run| (run, fact)), Some(rule));
            }
        }
    }

    /// Breadth first: true facts are followed at once, and false ones in turn.
    fn follow(&self, start: &State, state: &mut State, depth: Depth, assumption: Fact) -> Run {
        let (index, with_cells) = (self.index, depth > Depth::OneDigit);
        state.alive.copy_from_slice(&start.alive);
        state.left.copy_from_slice(&start.left);
        let mut run = Run {
            facts: Vec::with_capacity(64),
            places: vec![0; 2 * index.candidates.len()],
            ..Run::default()
        };
        run.add(assumption, Cause::Assumed);
        let (mut next_true, mut next_false) = (0, 0);
        while run.contradiction.is_none() && self.work_left.get() > 0 {
            if let Some(&(fact, _)) = run.facts.get(next_true) {
                for &rule in if fact.holds() { index.rules_of(fact.id(), with_cells) } else { &[] }
                {
                    for rival in state.options(index, rule).filter(|&rival| rival != fact.id()) {
                        run.add(Fact::new(rival, false), Cause::Rival(next_true as u16));
                    }
                }
                next_true += 1;
            } else if let Some(&(fact, _)) = run.facts.get(next_false) {
                next_false += 1;
                if !fact.holds() {
                    state.remove(index, fact.id());
                    for &rule in index
                        .rules_of(fact.id(), with_cells)
                        .iter()
                        .filter(|&&rule| state.left[rule] == 1)
                    {
                        state.options(index, rule).for_each(|last| {
                            run.add(Fact::new(last, true), Cause::Rule(rule as u16))
                        });
                    }
                }
            } else if depth < Depth::Patterns || !self.press(state, depth, &mut run) {
                break;
            }
        }
        self.spend(run.facts.len());
        run
    }

    fn spend(&self, work: usize) {
        self.work_left.set(self.work_left.get().saturating_sub(work as u64));
    }

    /// Adds what the easiest inner technique removes, and says whether there was anything.
    fn press(&self, state: &State, depth: Depth, run: &mut Run) -> bool {
        let (index, before) = (self.index, run.facts.len());
        self.spend(if self.deadline.has_passed() {
            usize::MAX
        } else {
            8 * index.candidates.len()
        });
        let add = |run: &mut Run,
                   rules: Vec<usize>,
                   length: usize,
                   targets: &mut dyn Iterator<Item = Id>| {
            // A step that owes nothing to the assumption belongs outside it.
            if rules.iter().any(|&rule| {
                index
                    .options(rule)
                    .iter()
                    .any(|&id| run.has(Fact::new(id, false)) && !state.alive[id])
            }) {
                run.inner.push(InnerStep { rules, length, known: before });
                let cause = Cause::Inner(run.inner.len() as u16 - 1);
                targets.for_each(|id| run.add(Fact::new(id, false), cause));
            }
        };
        let mut grid = self.grid.clone();
        index
            .ids()
            .filter(|&id| !state.alive[id])
            .for_each(|id| grid.eliminate(index.candidates[id]));
        let look = self.finder.look(&grid);
        for techniques in PATTERNS {
            for step in techniques.iter().flat_map(|&technique| look.find(technique)) {
                let Reason::Cover { base, .. } = &step.reason else { continue };
                let rules = base
                    .iter()
                    .filter_map(|rule| index.rules.iter().position(|known| known == rule))
                    .collect();
                add(
                    run,
                    rules,
                    0,
                    &mut step.eliminations.iter().filter_map(|&gone| index.id_of(gone)),
                );
            }
            if run.facts.len() > before {
                return true;
            }
        }
        for inner in [Depth::Chains, Depth::Cases, Depth::Nets, Depth::NetsWithPatterns]
            .into_iter()
            .filter(|&inner| inner <= depth)
        {
            let mut found = Conclusions::nested(index);
            match inner {
                Depth::Chains => links::chains(index, state, &mut found),
                Depth::Cases => links::cases(index, state, &mut found),
                Depth::Nets => self.search(state, Depth::Singles, &mut found),
                _ => self.search(state, Depth::Patterns, &mut found),
            }
            self.spend(index.candidates.len().pow(2) / 8);
            for Conclusion { fact, length, rules, .. } in found.finish() {
                let cell = state.options(index, index.rules_of(fact.id(), true)[0]);
                add(run, rules, length, &mut cell.filter(|&id| (id == fact.id()) != fact.holds()));
            }
            if run.facts.len() > before {
                return true;
            }
        }
        false
    }

    /// The facts behind `end`, and those of the inner chains. Adds the rules used to `ancestry`.
    fn count(&self, run: &Run, end: Fact, ancestry: &mut Ancestry) -> usize {
        let Ancestry { seen, pending, inner, rules } = ancestry;
        let last = usize::from(run.places[end.0]) - 1;
        seen.clear();
        seen.resize(last + 1, false);
        inner.clear();
        pending.push(last);
        let mut length = 0;
        while let Some(place) = pending.pop() {
            if std::mem::replace(&mut seen[place], true) {
                continue;
            }
            length += 1;
            let (used, known) = match run.facts[place].1 {
                Cause::Rival(rival) => {
                    pending.push(rival.into());
                    continue;
                }
                Cause::Rule(rule) => (&[usize::from(rule)][..], place),
                Cause::Inner(number) if !inner.contains(&number) => {
                    let step = &run.inner[usize::from(number)];
                    inner.push(number);
                    length += step.length;
                    (&step.rules[..], step.known)
                }
                Cause::Assumed | Cause::Inner(_) => continue,
            };
            rules.extend(used);
            let own = run.facts[place].0.id();
            for &id in
                used.iter().flat_map(|&rule| self.index.options(rule)).filter(|&&id| id != own)
            {
                let removal = usize::from(run.places[Fact::new(id, false).0]).checked_sub(1);
                pending.extend(removal.filter(|&removal| removal < known));
            }
        }
        length
    }
}
