//! What a reader found, and the way from there to a position.

pub mod alphabet;
mod builder;
pub mod cells;
mod content;
pub mod counts;
mod regions;
pub mod rule_line;
pub mod rules;
mod settings;
mod spelled;
mod stated;

pub use builder::{Builder, Entry};
pub use settings::Settings;
pub use spelled::spelled_rules;
pub use stated::{Draft, Partition, Reading};
