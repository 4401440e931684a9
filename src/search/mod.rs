//! All solutions, fast, with no reasons given.
//!
//! The classic grid goes to the vector engine, and every other geometry to the general one; a SAT
//! solver takes over where either stalls. Which solution an engine meets first is an accident, so
//! nothing here lets a caller see it.

mod counting;
mod general;
mod sat;
mod solver;
mod sorted;
mod tally;
#[cfg(test)]
mod tests;
mod vector;

pub use solver::{Count, Solver, Verdict};
pub use sorted::Solutions;
pub use tally::TimedOut;
pub(crate) use tally::{Deadline, Quota, Stop, Tally};
pub use vector::{Backend, BackendError};

use crate::board::{DigitSet, PerCell};

/// The digits that each cell may take: a question for an engine.
pub(crate) type Domains = PerCell<DigitSet>;
