//! What a search starts from.

use crate::board::{Digit, DigitSet, PerCell, Puzzle};

/// The digits that each cell may take: a question for an engine.
pub(crate) type Domains = PerCell<DigitSet>;

/// Questions in one geometry, numbered from 0.
#[derive(Clone, Copy)]
pub(super) enum Questions<'a> {
    Puzzles(&'a [&'a Puzzle]),
    /// So many, each made when it is wanted.
    Made(usize, &'a dyn Fn(usize) -> Domains),
}

impl<'a> Questions<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::Puzzles(puzzles) => puzzles.len(),
            Self::Made(count, _) => count,
        }
    }

    pub fn domains(self, index: usize) -> Domains {
        match self {
            Self::Puzzles(puzzles) => puzzles[index].domains(),
            Self::Made(_, domains) => domains(index),
        }
    }

    /// The givens, if they are the whole question. Unlike domains, they cost nothing to get.
    #[inline]
    pub fn givens(self, index: usize) -> Option<&'a [Option<Digit>]> {
        let Self::Puzzles(puzzles) = self else { return None };
        puzzles[index].allowed().is_none().then(|| puzzles[index].givens().values())
    }
}
