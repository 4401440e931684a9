//! The record of a deduction, as plain data. Checking, wording and drawing each read it alone.
//!
//! ```
//! use whydoku::trace::{End, Technique, TechniqueSet};
//! use whydoku::{Explainer, Puzzle};
//!
//! let known: TechniqueSet = "medium,x-wing".parse()?;
//! assert!(known.contains(Technique::Pointing) && !known.contains(Technique::Swordfish));
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let trace = Explainer::new().with_techniques(known).explain(puzzle).trace;
//! assert_eq!((trace.summary().steps(), trace.end), (10, End::Solved));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod clues;
mod facts;
mod level;
mod names;
mod patterns;
mod selection;
mod step;
pub(crate) mod stored;
mod tree;

pub use catalogue::Technique;
pub use clues::{Balance, Bearing, Part};
pub use facts::Family;
pub(crate) use facts::{Cost, Note};
pub use level::Level;
pub use patterns::{Deadly, Link, PatternCell, Strength};
pub use selection::TechniqueSet;
pub use step::{Arm, Chain, Joint, Reason, Step};
pub use tree::{Branch, End, Event, KeyStep, Summary, Trace};
