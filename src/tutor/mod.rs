//! A game with moves and undo, and a tutor who answers questions about it. It has no screen.
//!
//! A [`Tutorial`] hands out slow work as [`Job`]s, so that a screen can do it wherever it likes.
//!
//! ```
//! use whydoku::tutor::{Game, Task, Tutor, Tutorial};
//! use whydoku::{Explainer, Solver};
//!
//! let tutor = Tutor::new(Explainer::new(), Solver::new(), None);
//! let mut tutorial = Tutorial::new(Game::new(".3.2..4..1..3.2.".parse()?, false));
//! tutorial.ask(Task::Hint);
//! for job in tutorial.take_jobs() {
//!     tutorial.receive(tutor.answer(job));
//! }
//! assert!(tutorial.slide().is_some_and(|slide| slide.paragraphs[0].starts_with("Look at")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod jobs;
mod slide;
mod tours;
mod tutorial;
mod verdict;

pub use game::{Game, Refusal};
pub use jobs::{Answer, Job, Task, Tutor};
pub use slide::Slide;
pub use tutorial::Tutorial;
