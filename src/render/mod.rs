//! Worded steps, laid out for a reader or for a program.

mod board;
mod frame;
mod json;
mod page;
mod report;
mod trace;

pub use json::deduction_json;
pub use page::{Page, Style};
pub use trace::Detail;
