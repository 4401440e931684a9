//! Pictures and pages: worksheets, slides, lessons and the walkthrough.
//!
//! Everything is first drawn as paths and lines of text, which SVG, HTML and PDF then only spell.
//!
//! ```
//! use whydoku::render::paper::{Exercise, Worksheet};
//! use whydoku::{Explainer, Puzzle};
//!
//! let puzzle: Puzzle = ".3.2..4..1..3.2.".parse()?;
//! let deduction = Explainer::new().explain(puzzle.clone());
//! let mut exercise = Exercise::new(puzzle);
//! exercise.answer = deduction.solutions.first().cloned();
//! let mut worksheet = Worksheet::default();
//! worksheet.title = "Friday".to_owned();
//! assert!(worksheet.lay_out(&[exercise]).html().contains("Friday: answers"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "web")]
mod board;
mod book;
mod canvas;
mod clues;
mod course;
mod diagram;
mod figure;
mod gallery;
mod key_step;
mod lessons;
mod marks;
mod markup;
#[cfg(feature = "pdf")]
mod pdf;
mod primer;
mod prose;
mod walkthrough;
mod worksheet;

pub use book::Paper;
pub use canvas::Document;
pub use lessons::lessons_html;
#[cfg(feature = "pdf")]
pub use pdf::PdfError;
pub use walkthrough::walkthrough_html;
pub use worksheet::{Exercise, PerPage, Worksheet};
#[cfg(feature = "web")]
pub(crate) use {board::Board, clues::rule_sentences, gallery::Gallery};
