//! Worded steps, laid out for a reader or for a program.

mod board;
mod deduction;
mod frame;
mod hint;
mod json;
mod lesson;
mod page;
pub mod paper;
mod rating;
mod report;
mod steps;

pub use hint::Degree;
pub use json::{deduction_json, found_json, hint_json};
pub use lesson::lesson_json;
pub use page::{Page, Style};
pub use steps::Detail;
