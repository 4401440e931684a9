//! Worded steps, laid out for a reader or for a program.
//!
//! ```
//! use whydoku::render::{Detail, Page, Style};
//! use whydoku::{Explainer, Puzzle};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let mut narrow = Style::default();
//! narrow.width = 40;
//! let mut page = Page::new(narrow);
//! page.deduction(&Explainer::new().explain(puzzle), Detail::default());
//! assert!(page.finish().lines().all(|line| line.len() <= 40));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod deduction;
mod json;
mod legend;
mod lesson;
mod page;
pub mod paper;
mod practice;
mod rating;
pub(crate) mod report;
mod steps;
mod walls;

#[doc(hidden)]
pub use json::unknown_json;
pub use json::{bug_json, deduction_json, found_json, hint_json};
#[doc(hidden)]
pub use legend::Legend;
pub use lesson::lesson_json;
pub use page::{Page, Style};
pub use practice::{drill_json, progress_json};

pub use crate::narration::{Degree, Detail};
