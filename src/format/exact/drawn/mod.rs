//! Puzzles whose clues are only drawn, with the rules in words beside them.
//!
//! A drawing becomes a clue by its shape, and where shapes are alike, by the colour that the words
//! name. Whatever is left over, or is read by custom alone, is unread.

mod arrows;
mod colour;
mod edges;
mod lines;
mod outside;
mod paths;
mod reader;
mod scene;
mod shading;
mod shapes;
mod sketch;

pub use colour::Colour;
pub use reader::read;
pub use sketch::{Mark, Point, Sketch, Stroke};
