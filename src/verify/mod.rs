//! Checking steps and traces from their proofs alone. Nothing here is shared with the finders.
//!
//! ```
//! use whydoku::board::Grid;
//! use whydoku::verify::Verifier;
//! use whydoku::{Explainer, Puzzle, Solver};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let (start, verifier) = (Grid::from(&puzzle), Verifier::new(&puzzle, Solver::new()));
//! let mut trace = Explainer::new().explain(puzzle.clone()).trace;
//! assert_eq!(verifier.trace(&start, &trace)?.len(), 1);
//!
//! trace.steps.remove(0);
//! assert!(verifier.trace(&start, &trace).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assumption;
mod chain;
mod clues;
mod colors;
mod cover;
mod deadly;
mod fillings;
mod flaw;
mod naming;
mod reader;
mod saved;
mod scene;
mod sum;
mod verifier;

pub use flaw::{Fault, Flaw};
pub use reader::TraceReader;
pub use saved::{NotATrace, SavedTrace};
pub use verifier::Verifier;
