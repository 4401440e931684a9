//! How hard a puzzle is: its level, the minutes that it takes, and its rating on the scale of
//! Sudoku Explainer 1.2.1.
//!
//! That scale has its own order of techniques, which `schedule` lays over the catalogue's finders.
//! Its chains are priced by how many facts they take, which `links`, `nets` and `run` count.
//!
//! ```
//! use whydoku::rating::Rater;
//! use whydoku::trace::Level;
//! use whydoku::{Puzzle, Solver};
//!
//! let puzzle: Puzzle =
//!     ".9.7.......69..7....56....426.1....8.1.....7.4....7.251....85....2..63.......3.1.".parse()?;
//! let rater = Rater::new(Solver::new());
//! assert_eq!(rater.grade(&puzzle)?.level, Level::Hard);
//! assert_eq!(rater.rate(&puzzle)?.to_string(), "4.2/1.2/1.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod conclusions;
mod links;
mod minutes;
mod nets;
mod patterns;
mod rater;
mod run;
mod scale;
mod schedule;
mod workload;

pub use minutes::Minutes;
pub use rater::{Grade, Rater, Unrated};
pub use scale::{Difficulty, Hurdle, SeRating};
#[doc(hidden)]
pub use workload::Workload;
