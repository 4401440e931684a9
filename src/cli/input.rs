//! From the command line's inputs to a stream of puzzles.

mod flags;
mod givens;
mod items;
mod rules;
mod source;
mod tall_boxes;

pub use flags::InputArgs;
pub use givens::GivensArgs;
pub use items::{Item, Items};
pub use rules::RuleArgs;
