//! The moves of a net, and the proofs that are made of them.

use std::rc::Rc;

use crate::technique::index::Id;
use crate::trace::Step;

/// Something that removed candidates.
#[derive(Clone)]
pub(super) enum Move {
    Assume(Id),
    /// The last candidate of the rule with this number.
    Single(Id, usize),
    /// A step, with the removals that it rests on.
    Cover(Rc<(Step, Vec<Id>)>),
    Refuted(Rc<Proof>),
    /// What the passage with this number removes. In a proof, only what is needed of that.
    Clue(usize, Rc<[Id]>),
}

/// An assumption, and just the moves that its conclusion needs.
pub(super) struct Proof {
    pub assumption: Id,
    pub moves: Vec<Move>,
    pub emptied: Option<usize>,
    /// The passage whose clues can no longer be satisfied.
    pub impasse: Option<usize>,
    /// Removals from before the assumption that the moves rest on.
    pub premises: Vec<Id>,
}
