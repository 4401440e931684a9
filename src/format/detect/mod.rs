//! Walks through an input, and chooses a reader for each piece of it.

mod nested;
mod omissions;
mod one_line;
mod piece;
mod rule_lines;
mod trials;
mod walk;

pub use omissions::Omission;
pub use walk::Walk;
