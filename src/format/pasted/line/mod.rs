//! A whole puzzle on one line, or on what was one line.

mod field;
mod likeness;
pub mod number;
mod separated;
mod sukaku;
mod wrapped;

pub use field::{read, read_short};
pub use sukaku::is_first_row as starts_sukaku;
pub use wrapped::read_wrapped;
