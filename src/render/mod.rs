//! Worded steps, laid out for a reader or for a program.

mod board;
mod deduction;
mod frame;
mod hint;
mod json;
mod page;
mod report;
mod steps;

pub use hint::Degree;
pub use json::{deduction_json, found_json, hint_json};
pub use page::{Page, Style};
pub use steps::Detail;
