//! How hard a puzzle is: its level, and its rating on the scale of Sudoku Explainer 1.2.1.
//!
//! That scale has its own order of techniques, which `schedule` lays over the catalogue's finders.
//! Its chains are priced by how many facts they take, which `links` and `nets` count.

mod conclusions;
mod links;
mod nets;
mod patterns;
mod rater;
mod scale;
mod schedule;

pub use rater::{Grade, Rater, Unrated};
pub use scale::{Difficulty, Hurdle, SeRating};
