//! Rating puzzles, and making them to order.

#[cfg(feature = "cli")]
mod beginners;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod generating;
mod minutes;
#[path = "../common/ranks.rs"]
mod ranks;
mod rating;
