//! Solving, counting and tracing.

mod agreement;
mod board;
#[cfg(feature = "cli")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod reference_sets;
