//! What a variant's clues rule out.
//!
//! A [`Scope`] is some cells with what is said of them. A [`Probe`] is a scope under a technique's
//! name, and the [`Lookout`] has all those of one geometry.

mod addition;
mod chains;
mod conflicts;
mod direct;
mod leftovers;
mod lookout;
mod places;
mod probe;
mod rivalry;
mod scope;
mod sets;

pub(crate) use addition::{digit_sets, span};
pub(crate) use conflicts::combinations_in;
pub(crate) use leftovers::equation;
pub(crate) use lookout::Lookout;
pub(crate) use probe::Probe;
pub(crate) use scope::Scope;

pub(super) use chains::find as chains;
pub(super) use conflicts::find as conflicts;
pub(super) use places::{common_peers, locked_in_clues};
