//! What stays the same when a puzzle is turned, shuffled or relabelled.
//!
//! ```
//! use whydoku::Puzzle;
//! use whydoku::symmetry::{Shuffle, Symmetry, canonical};
//!
//! let puzzle: Puzzle =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(Symmetry::of(&puzzle), Symmetry::HalfTurn);
//!
//! let disguised = Shuffle::seeded(puzzle.geometry(), 7).puzzle(&puzzle);
//! assert_ne!(disguised, puzzle);
//! assert_eq!(canonical(&disguised), canonical(&puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod pattern;
mod shuffle;

pub use canonical::canonical;
pub use pattern::Symmetry;
pub use shuffle::Shuffle;
