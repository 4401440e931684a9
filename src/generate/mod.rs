//! New puzzles, each with exactly one solution.
//!
//! Every random choice comes from the seed and the puzzle's number, and search is asked only
//! yes-or-no questions, so a seed means the same on every processor.
//!
//! ```
//! use whydoku::generate::{Generator, Recipe};
//! use whydoku::trace::Technique;
//!
//! let mut recipe = Recipe::default();
//! recipe.needs = Some(Technique::XWing);
//! let generator = Generator::new(recipe, whydoku::Solver::new(), 42)?;
//! let puzzle = generator.puzzles(0..1).remove(0)?;
//! assert_eq!(whydoku::Explainer::new().hardest_technique(&puzzle), Some(Technique::XWing));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beginner;
mod dig_order;
mod draft;
mod fill;
mod generator;
mod hunt;
mod jigsaw;
mod judge;
mod kinds;
mod recipe;
#[cfg(test)]
mod tests;
mod variant;

pub use generator::Generator;
pub use kinds::Variant;
pub use recipe::{Recipe, Unmet};

type Rng = rand_pcg::Pcg64;
