//! The engine for any geometry: singles, clues and depth-first search, for as long as they get
//! somewhere.

mod conflicts;
mod descent;
mod guide;
mod houses;
mod impacts;
mod plan;
mod propagator;
mod settling;

pub(super) use guide::choose;
pub(crate) use propagator::Propagator;
