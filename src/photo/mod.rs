//! Reading a puzzle from a photo or a screenshot: picture, grid, cells, digits.
//!
//! A [`Reader`](crate::format::Reader) comes here by itself when its input is a picture. What is not
//! sure is [doubtful](crate::Puzzle::doubtful), and clues that are seen are
//! [unread](crate::Puzzle::unread).

// Each part uses only those above it.
mod error;
mod picture;
mod plane;
mod sets;

mod grid;

mod network;
mod patch;

mod doubt;
mod extras;
mod hand;
mod inks;
mod owners;
mod sighting;
mod walls;

pub use error::PhotoError;
pub use picture::MOST_PIXELS;
pub use sighting::{Sighting, read};
