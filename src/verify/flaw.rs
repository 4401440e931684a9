//! What can be wrong with a proof.

use crate::board::{Candidate, Cell, House};
use crate::trace::Technique;

/// Why a step, or the end of a run of steps, does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Flaw {
    #[error("{0} is outside the grid")]
    NoSuchCell(Cell),
    #[error("the grid has no {0}")]
    NoSuchHouse(House),
    #[error("{0:?} is not a candidate at this point")]
    NotACandidate(Candidate),
    #[error("it changes nothing")]
    NoEffect,
    #[error("its reason does not justify what it does to {0:?}")]
    Unjustified(Candidate),
    #[error("its reason is not that of a {0}")]
    Misnamed(Technique),
    #[error("it assumes one solution, but the puzzle is not proved to have no other")]
    NotUnique,
    #[error("{0}")]
    Untrue(&'static str),
}

/// The first flaw in a trace, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The step with this number, from 1, is wrong.
    #[error("step {0}: {1}")]
    Step(usize, Flaw),
    /// A claim that follows this many steps is wrong.
    #[error("after step {0}: {1}")]
    After(usize, Flaw),
    /// A claim about the whole trace is wrong.
    #[error("{0}")]
    Whole(Flaw),
}

pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw::Untrue(otherwise)) }
}

/// Checks that the reason rules out every one of `targets`.
pub(super) fn justify(
    targets: &[Candidate],
    is_false: impl Fn(Candidate) -> bool,
) -> Result<(), Flaw> {
    targets
        .iter()
        .find(|&&target| !is_false(target))
        .map_or(Ok(()), |&target| Err(Flaw::Unjustified(target)))
}
