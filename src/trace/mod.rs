//! The record of a deduction, as plain data. Checking, wording and drawing each read it alone.

mod catalogue;
mod reason;
mod selection;
mod step;
mod tree;

pub use catalogue::{Level, Technique};
pub use reason::{Arm, Chain, Deadly, Link, PatternCell, Reason, Strength};
pub use selection::{TechniqueSet, UnknownName};
pub use step::Step;
pub use tree::{Branch, End, Event, Summary, Trace};
