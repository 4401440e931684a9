//! Walks through an input, and chooses a reader for each piece of it.

mod nested;
mod piece;
mod trials;
mod walk;

pub use walk::Walk;
