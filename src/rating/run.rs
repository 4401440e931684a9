//! What follows from one assumption, and how many facts each part of it rests on.

use super::conclusions::Fact;
use crate::technique::index::{Id, Index};

/// Room for the facts of most runs.
const USUAL_LENGTH: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// The true fact at this place in the run.
    Rival(u16),
    /// The last candidate of this rule.
    Rule(u16),
    /// The inner step with this number.
    Inner(u16),
}

/// Everything that follows from one assumption, in the order that it was met.
pub(super) struct Run {
    pub facts: Vec<(Fact, Cause)>,
    /// For each fact, 1 more than its place in `facts`, or 0.
    places: Vec<u16>,
    inner: Vec<InnerStep>,
    /// A candidate that came out both true and false.
    pub contradiction: Option<Id>,
}

/// A pattern or a chain that holds inside the assumption.
pub(super) struct InnerStep {
    /// The rules whose missing candidates it relies on.
    pub rules: Vec<usize>,
    pub length: usize,
    /// How many facts the run had when the step was found.
    pub known: usize,
}

impl Run {
    pub fn assuming(index: &Index, assumption: Fact) -> Self {
        let mut run = Self {
            facts: Vec::with_capacity(USUAL_LENGTH),
            places: vec![0; 2 * index.candidates.len()],
            inner: Vec::new(),
            contradiction: None,
        };
        run.add(assumption, Cause::Assumed);
        run
    }

    #[inline]
    pub fn has(&self, fact: Fact) -> bool {
        self.places[fact.0] != 0
    }

    #[inline]
    fn place_of(&self, fact: Fact) -> Option<usize> {
        usize::from(self.places[fact.0]).checked_sub(1)
    }

    #[inline]
    pub fn add(&mut self, fact: Fact, cause: Cause) {
        if !self.has(fact) && self.contradiction.is_none() {
            self.facts.push((fact, cause));
            self.places[fact.0] = self.facts.len() as u16;
            self.contradiction = self.has(fact.negated()).then_some(fact.id());
        }
    }

    pub fn add_inner(&mut self, step: InnerStep, removed: impl Iterator<Item = Id>) {
        let cause = Cause::Inner(self.inner.len() as u16);
        self.inner.push(step);
        removed.for_each(|id| self.add(Fact::new(id, false), cause));
    }
}

/// Scratch space for counting the facts behind a conclusion.
#[derive(Default)]
pub(super) struct Ancestry {
    seen: Vec<bool>,
    pending: Vec<usize>,
    inner: Vec<u16>,
    /// The rules used, which each count adds to.
    pub rules: Vec<usize>,
}

impl Ancestry {
    /// The facts behind `end`, and those of the inner chains.
    pub fn count(&mut self, index: &Index, run: &Run, end: Fact) -> usize {
        let Self { seen, pending, inner, rules } = self;
        let last = run.place_of(end).expect("the run has its end");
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
            let (fact, cause) = run.facts[place];
            let (used, known) = match cause {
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
            let options = used.iter().flat_map(|&rule| index.options(rule));
            for &id in options.filter(|&&id| id != fact.id()) {
                let removal = run.place_of(Fact::new(id, false));
                pending.extend(removal.filter(|&removal| removal < known));
            }
        }
        length
    }
}
