//! Solving as a person does: take a step, repeat, and branch only when stuck.
//!
//! ```
//! use whydoku::deduce::{Explainer, Question};
//! use whydoku::{Cell, Position};
//!
//! let position: Position = ".3.2..4..1..3.2.".parse()?;
//! let corner: Cell = "r1c1".parse()?;
//! let hint = Explainer::new().hint(&position, Question::Cell(corner));
//! let last = hint.steps().last().ok_or("stuck")?;
//! assert_eq!((last.placements[0].cell, last.placements[0].digit.get()), (corner, 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod cut;
mod effort;
mod explainer;
mod fork;
mod goal;
mod hint;
mod mistakes;
mod noted;
mod planner;
mod replay;
mod route;
mod scan;
mod subject;
#[cfg(test)]
mod tests;
mod tree;
mod why_not;

pub use cut::{Bug, Cut};
pub use explainer::{Deduction, Explainer};
pub use hint::{Advice, Hint, Question};
pub use mistakes::{Mistake, MistakeKind};
pub(crate) use planner::{Stage, Survey, survey, survey_watching};
