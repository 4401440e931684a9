//! The state that a search for chains starts from, and the cheapest things that it proves.

use super::scale::Difficulty;
use crate::technique::index::{Id, Index};

/// Which candidates are left.
#[derive(Clone)]
pub(super) struct State {
    pub alive: Vec<bool>,
    /// For each rule.
    pub left: Vec<u8>,
}

impl State {
    pub fn new(index: &Index) -> Self {
        Self { alive: vec![true; index.candidates.len()], left: index.option_counts() }
    }

    #[inline]
    pub fn remove(&mut self, index: &Index, id: Id) {
        self.alive[id] = false;
        index.rules_of(id, true).iter().for_each(|&rule| self.left[rule] -= 1);
    }

    #[inline]
    pub fn options<'a>(
        &'a self,
        index: &'a Index,
        rule: usize,
    ) -> impl Iterator<Item = Id> + Clone {
        index.options(rule).iter().copied().filter(|&id| self.alive[id])
    }

    /// Visits the candidates that placing `id` removes, some more than once. The scale's lengths
    /// depend on the order, which is that of the rules.
    #[inline]
    pub fn visit_rivals(&self, index: &Index, id: Id, with_cell: bool, mut visit: impl FnMut(Id)) {
        for &rule in index.rules_of(id, with_cell) {
            self.options(index, rule).filter(|&rival| rival != id).for_each(&mut visit);
        }
        index.extra_rivals(id).filter(|&rival| self.alive[rival]).for_each(visit);
    }
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(pub usize);

impl Fact {
    #[inline]
    pub fn new(id: Id, holds: bool) -> Self {
        Self(2 * id + usize::from(holds))
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 / 2
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone)]
pub(super) struct Conclusion {
    pub fact: Fact,
    pub difficulty: Difficulty,
    /// The facts in its chains.
    pub length: usize,
    /// The rules whose missing candidates it relies on. Only nested chains need these.
    pub rules: Vec<usize>,
}

/// The values worth reporting: all up to `floor`, or else the lowest that is up to `ceiling`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub floor: Difficulty,
    pub ceiling: Difficulty,
}

impl Bounds {
    #[inline]
    pub fn lower_to(&mut self, found: Difficulty) {
        self.ceiling = self.ceiling.min(found.max(self.floor));
    }
}

pub(super) struct Conclusions {
    bounds: Bounds,
    pub is_nested: bool,
    best: Vec<Conclusion>,
    /// Where each fact is in `best`.
    places: Vec<Option<u32>>,
}

impl Conclusions {
    pub fn within(index: &Index, bounds: Bounds) -> Self {
        Self {
            bounds,
            is_nested: false,
            best: Vec::new(),
            places: vec![None; 2 * index.candidates.len()],
        }
    }

    /// Inside an assumption, everything that can be proved is wanted.
    pub fn nested(index: &Index) -> Self {
        Self {
            is_nested: true,
            ..Self::within(index, Bounds { floor: Difficulty::MAX, ceiling: Difficulty::MAX })
        }
    }

    /// Whether a step of this value would leave the rating as it is.
    pub fn is_free(&self, difficulty: Difficulty) -> bool {
        !self.is_nested && difficulty <= self.bounds.floor
    }

    pub fn has_free(&self) -> bool {
        self.best.iter().any(|conclusion| self.is_free(conclusion.difficulty))
    }

    #[inline]
    pub fn admits(&self, base: Difficulty, length: usize) -> bool {
        base.with_length(length) <= self.bounds.ceiling
    }

    #[inline]
    pub fn wants(&self, fact: Fact, base: Difficulty, length: usize) -> bool {
        let rival = self.places[fact.0].map(|place| &self.best[place as usize]);
        let difficulty = base.with_length(length);
        difficulty <= self.bounds.ceiling
            && rival.is_none_or(|rival| {
                self.is_nested && (difficulty, length) < (rival.difficulty, rival.length)
                    || difficulty < rival.difficulty && rival.difficulty > self.bounds.floor
            })
    }

    pub fn offer(
        &mut self,
        fact: Fact,
        base: Difficulty,
        length: usize,
        rules: impl FnOnce() -> Vec<usize>,
    ) {
        if self.wants(fact, base, length) {
            let rules = if self.is_nested { rules() } else { Vec::new() };
            let conclusion =
                Conclusion { fact, difficulty: base.with_length(length), length, rules };
            self.bounds.lower_to(conclusion.difficulty);
            match self.places[fact.0] {
                Some(place) => self.best[place as usize] = conclusion,
                None => {
                    self.places[fact.0] = Some(self.best.len() as u32);
                    self.best.push(conclusion);
                }
            }
        }
    }

    /// The simplest first.
    pub fn finish(mut self) -> Vec<Conclusion> {
        self.best.retain(|conclusion| conclusion.difficulty <= self.bounds.ceiling);
        self.best.sort_by_key(|conclusion| (conclusion.difficulty, conclusion.length));
        self.best
    }
}
