//! Variants: a full grid, clues that fit it, and then as few givens as the level allows.

mod hunt;
mod killer;
mod layout;

pub(super) use hunt::VariantHunt;
