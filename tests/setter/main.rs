//! What a setter uses: `check`, `count --estimate` and the symmetries.

#[path = "../common/mod.rs"]
mod common;

mod symmetry;
