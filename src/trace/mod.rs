//! The record of a deduction, as plain data. Checking, wording and drawing each read it alone.

mod catalogue;
mod step;
mod tree;

pub use catalogue::Technique;
pub use step::{Reason, Step};
pub use tree::{Branch, End, Event, Summary, Trace};
