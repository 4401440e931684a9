//! Finders: each reads a grid and yields steps, and changes nothing.

mod als;
mod chain;
pub(crate) mod clues;
pub(crate) mod color_paths;
mod coloring;
mod complex_fish;
mod deadly;
mod exclusion;
mod finder;
mod forcing;
mod found_steps;
pub(crate) mod index;
mod leftovers;
mod locked;
mod pivot;
pub(crate) mod singles;
mod subsets;
mod sue_de_coq;
mod view;

pub(crate) use finder::{Finder, Look};
