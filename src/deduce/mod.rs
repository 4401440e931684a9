//! Solving as a person does: take a step, repeat, and branch only when stuck.

mod explainer;
mod fork;
mod goal;
mod hint;
mod mistakes;
mod planner;
mod route;
mod tree;

pub use explainer::{Cut, Deduction, Explainer};
pub use hint::{Advice, Hint, Question};
pub use mistakes::{Mistake, MistakeKind};
pub(crate) use planner::{Survey, survey};
