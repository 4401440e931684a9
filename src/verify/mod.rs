//! Checking steps and traces from their proofs alone. Nothing here is shared with the finders.

mod assumption;
mod chain;
mod colors;
mod cover;
mod deadly;
mod flaw;
mod naming;
mod saved;
mod scene;
mod verifier;

pub use flaw::{Fault, Flaw};
pub use saved::{NotATrace, SavedTrace};
pub use verifier::Verifier;
