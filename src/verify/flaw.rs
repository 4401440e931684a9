//! What can be wrong with a proof.

use std::fmt;

use crate::board::{Candidate, Cell, House};
use crate::say;
use crate::text::label;
use crate::trace::Technique;

/// Why a step, or the end of a run of steps, does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum Flaw {
    NoSuchCell(Cell),
    NoSuchHouse(House),
    NotACandidate(Candidate),
    NoEffect,
    Unjustified(Candidate),
    Misnamed(Technique),
    NotUnique,
    Untrue(&'static str),
}

/// The first flaw in a trace, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The step with this number, from 1, is wrong.
    Step(usize, Flaw),
    /// A claim that follows this many steps is wrong.
    After(usize, Flaw),
    /// A claim about the whole trace is wrong.
    Whole(Flaw),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchCell(cell) => say!("flaw-no-such-cell", cell),
            Self::NoSuchHouse(house) => say!("flaw-no-such-house", house),
            Self::NotACandidate(it) => say!("flaw-not-a-candidate", candidate = format!("{it:?}")),
            Self::NoEffect => say!("flaw-no-effect"),
            Self::Unjustified(it) => say!("flaw-unjustified", candidate = format!("{it:?}")),
            Self::Misnamed(technique) => say!("flaw-misnamed", technique = technique.name()),
            Self::NotUnique => say!("flaw-not-unique"),
            Self::Untrue(why) => (*why).to_owned(),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Step(number, flaw) => say!("flaw-in-step", number, flaw = flaw.to_string()),
            Self::After(number, flaw) => say!("flaw-after-step", number, flaw = flaw.to_string()),
            Self::Whole(flaw) => flaw.to_string(),
        })
    }
}

/// A flaw that is not yet in words. The planner tries many steps that fail, and never asks why.
pub(super) enum Refusal {
    Flaw(Flaw),
    /// The id of a message.
    Untrue(&'static str),
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl From<Refusal> for Flaw {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Flaw(flaw) => flaw,
            Refusal::Untrue(id) => Self::Untrue(label(id)),
        }
    }
}

/// `otherwise` is the id of a message.
pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::Untrue(otherwise)) }
}

/// Checks that the reason rules out every one of `targets`.
pub(super) fn justify(
    targets: &[Candidate],
    is_false: impl Fn(Candidate) -> bool,
) -> Result<(), Refusal> {
    let unjustified = targets.iter().find(|&&target| !is_false(target));
    unjustified.map_or(Ok(()), |&target| Err(Flaw::Unjustified(target).into()))
}
