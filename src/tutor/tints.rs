//! The colours that a player puts on cells and candidates.

use std::collections::BTreeMap;

use crate::board::{Candidate, Cell};
use crate::wording::Role;

/// Each colour is a role, so that it has a sign of its own as well.
pub const PALETTE: [Role; 3] = [Role::Contrast, Role::Third, Role::Fourth];

/// A player's colours. They mean nothing to the tutor.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tints {
    /// Those of whole cells.
    pub cells: BTreeMap<Cell, Role>,
    /// Those of candidates.
    pub candidates: BTreeMap<Candidate, Role>,
}

/// Gives something the next colour, and after the last, none.
pub(super) fn cycle<K: Ord>(tints: &mut BTreeMap<K, Role>, key: K) {
    let old = tints.remove(&key);
    tints.extend(PALETTE.into_iter().find(|&role| Some(role) > old).map(|role| (key, role)));
}
