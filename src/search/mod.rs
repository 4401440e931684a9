//! All solutions, fast, with no reasons given.
//!
//! The classic grid goes to the vector engine, and every other geometry to the general one; a SAT
//! solver takes over where either stalls. Which solution an engine meets first is an accident, so
//! nothing here lets a caller see it.
//!
//! ```
//! use whydoku::{Count, Puzzle, Solver};
//!
//! let (proper, open): (Puzzle, Puzzle) = (".3.2..4..1..3.2.".parse()?, "12343412........".parse()?);
//! let solver = Solver::new();
//! assert_eq!(solver.count_each(&[&proper, &open], 3), [Count::Exactly(1), Count::AtLeast(3)]);
//! assert_eq!(solver.solutions(&open).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod counting;
mod engines;
mod general;
mod list;
mod prepared;
mod questions;
mod relay;
mod sat;
mod solver;
mod sorted;
mod tally;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use clues::Sieve;
pub(crate) use general::Propagator;
#[doc(hidden)]
pub use prepared::Prepared;
pub(crate) use questions::Domains;
#[doc(hidden)]
pub use relay::Relay;
pub use solver::{Count, Solver, Verdict};
pub use sorted::Solutions;
pub use tally::TimedOut;
pub(crate) use tally::{Deadline, Quota, Stop, Tally};
pub use vector::{Backend, BackendError};
