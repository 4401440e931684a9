//! A sudoku solver that works the way a person does and says why.
//!
//! ```
//! use whydoku::{Count, Explainer, Puzzle, Solver, Verdict};
//! use whydoku::render::{Detail, Page};
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//!
//! // Fast answers.
//! let solver = Solver::new();
//! assert_eq!(solver.verdict(&puzzle), Verdict::Unique);
//! assert_eq!(solver.count(&puzzle, 1000), Count::Exactly(1));
//! let solutions = solver.solutions(&puzzle).collect::<Result<Vec<_>, _>>()?;
//!
//! // The same answer, with reasons.
//! let deduction = Explainer::new().explain(puzzle);
//! assert_eq!(deduction.solutions, solutions);
//! let mut page = Page::default();
//! page.deduction(&deduction, Detail::default());
//! assert!(page.finish().contains("Hidden Single"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Text gives its own size and symbols. Other rules go in the [`Geometry`]:
//!
//! ```
//! use whydoku::{Count, Geometry, Puzzle, Solver};
//!
//! let diagonal = Geometry::standard(4)?.with_diagonals()?;
//! assert_eq!(Solver::new().count(&Puzzle::empty(diagonal), u64::MAX), Count::Exactly(48));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start with |
//! | --- | --- |
//! | Read or write puzzles | [`str::parse`], [`format::Reader`], [`format::Writer`] |
//! | Find or count solutions | [`Solver`] |
//! | Explain a solve, or give a hint | [`Explainer`] |
//! | Check someone's steps | [`verify::Verifier`], [`verify::TraceReader`] |
//! | Find a puzzle's fault | [`diagnose::Checker`] |
//! | Rate a puzzle, or make one | [`rating::Rater`], [`generate::Generator`] |
//! | Play a game, with a tutor | [`tutor::Tutorial`] |
//! | Read a photo | [`format::Reader`], or the module `photo` |
//! | Speak Spanish or Catalan | [`Language`] |
//! | Show any of it | [`wording::Wording`], [`render::Page`], [`render::paper`] |
//!
//! The library never prints or exits. With `default-features = false` it leaves out the command
//! line; the features `pdf` and `photo` bring back PDF output and the reading of pictures. What these
//! pages show will keep working in later releases,
//! and types marked `#[non_exhaustive]` may gain fields or variants.

pub mod board;
pub mod deduce;
pub mod diagnose;
pub mod format;
pub mod generate;
pub mod lesson;
mod narration;
#[cfg(feature = "photo")]
pub mod photo;
pub mod rating;
pub mod render;
pub mod search;
pub mod symmetry;
mod technique;
#[doc(hidden)]
pub mod text;
pub mod trace;
pub mod tutor;
pub mod verify;
#[cfg(feature = "web")]
pub mod web;
pub mod wording;

pub use board::{Candidate, Cell, Digit, Geometry, Position, Puzzle, Solution};
pub use deduce::{Deduction, Explainer};
pub use search::{Count, Solver, Verdict};
#[doc(inline)]
pub use text::{Language, UnknownName};
