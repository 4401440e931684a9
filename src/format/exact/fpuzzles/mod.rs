//! The JSON of f-puzzles, and the link that packs it.

mod constraints;
mod cosmetics;
mod keys;
mod read;
mod write;

pub use read::{digits, draft_for, has_cell_objects, read};
pub use write::{can_hold, write};
