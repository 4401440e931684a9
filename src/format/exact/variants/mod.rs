//! The text formats of variant puzzles.

pub mod iss;
pub mod killer;
pub mod rule_file;
pub mod sumocue;
