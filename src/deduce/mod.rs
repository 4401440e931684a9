//! Solving as a person does: take a step, repeat, and branch only when stuck.

mod explainer;
mod fork;

pub use explainer::{Cut, Deduction, Explainer};
