//! What is wrong with a puzzle, and what mends it.
//!
//! ```
//! use whydoku::Puzzle;
//! use whydoku::diagnose::{Checker, Finding};
//!
//! // The 8 of r3c3 was typed as a 1.
//! let puzzle: Puzzle =
//!     "53..7....6..195....91....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Finding::None(conflict) = Checker::new().diagnose(&puzzle).finding else { panic!() };
//! let mut fixes = conflict.fixes.list.iter().map(|fix| format!("{:?} to {:?}", fix.remove, fix.add));
//! assert!(fixes.any(|fix| fix == "[r3c3=1] to [r3c3=8]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything here is worked out by putting small questions to the search engines. The answers
//! that a caller sees rest on counts and on complete lists, never on the order of a search.

mod ambiguity;
mod checker;
mod clash;
mod completion;
mod diagnosis;
mod domains;
mod estimate;
mod fix;
mod oracle;
mod part;
mod repair;
mod rule_clash;
mod rule_fix;
mod spare;

pub use checker::Checker;
#[doc(hidden)]
pub use checker::Counted;
pub use diagnosis::{Ambiguity, Conflict, Diagnosis, Finding, Minimized, Proper, Tangle};
pub use estimate::{Estimate, Magnitude};
pub use fix::{Edit, Fix, Fixes};
#[doc(hidden)]
pub use part::Part;

use crate::board::Puzzle;

/// No classic 9x9 with fewer clues has one solution: McGuire, Tugemann and Civario, 2012.
pub(crate) const FEWEST_CLASSIC_CLUES: usize = 17;

/// How many clues the puzzle is short of the fewest that a classic 9x9 can have.
pub(crate) fn classic_shortfall(puzzle: &Puzzle) -> usize {
    let is_classic = puzzle.geometry().is_classic() && puzzle.allowed().is_none();
    let fewest = if is_classic { FEWEST_CLASSIC_CLUES } else { 0 };
    fewest.saturating_sub(puzzle.givens().entries().count())
}
