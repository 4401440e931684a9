//! Literals, and clauses packed end to end.

use std::ops::{Not, Range};

/// A variable or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Lit(u32);

impl Lit {
    #[inline]
    pub fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a clause starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ClauseId(u32);

/// The glue of a clause that is never forgotten.
pub(super) const PERMANENT: u32 = 0;

/// A clause is its length, its glue and the conflict that last used it, and then its literals.
/// Glue is the number of decisions that a learnt clause ties together: the fewer, the better.
const HEADER: usize = 3;

/// The header shares the literals' type and cache lines.
#[derive(Default)]
pub(super) struct Clauses(Vec<Lit>);

impl Clauses {
    pub fn push(&mut self, literals: &[Lit], glue: u32, now: u32) -> ClauseId {
        let id = ClauseId(self.0.len() as u32);
        self.0.extend([literals.len() as u32, glue, now].map(Lit));
        self.0.extend(literals);
        id
    }

    #[inline]
    fn span(&self, id: ClauseId) -> Range<usize> {
        let start = id.0 as usize + HEADER;
        start..start + self.0[id.0 as usize].index()
    }

    #[inline]
    pub fn literals(&self, id: ClauseId) -> &[Lit] {
        &self.0[self.span(id)]
    }

    #[inline]
    pub fn literals_mut(&mut self, id: ClauseId) -> &mut [Lit] {
        let span = self.span(id);
        &mut self.0[span]
    }

    pub fn glue(&self, id: ClauseId) -> u32 {
        self.0[id.0 as usize + 1].0
    }

    pub fn last_use(&self, id: ClauseId) -> u32 {
        self.0[id.0 as usize + 2].0
    }

    #[inline]
    pub fn mark_used(&mut self, id: ClauseId, now: u32) {
        self.0[id.0 as usize + 2] = Lit(now);
    }

    pub fn ids(&self) -> impl Iterator<Item = ClauseId> {
        let at = |start: usize| (start < self.0.len()).then_some(ClauseId(start as u32));
        std::iter::successors(at(0), move |&id| at(self.span(id).end))
    }
}
