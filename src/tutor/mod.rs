//! A game with moves and undo, a tutor who answers questions about it, drills, and a learner's
//! progress. It has no screen.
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

mod attempt;
mod claim;
mod course;
mod drill;
mod game;
mod jobs;
mod progress;
mod slide;
mod summary;
mod tints;
mod tours;
mod tutorial;
mod verdict;

pub use attempt::{Attempt, Response};
pub use claim::Claim;
pub use course::{Chapter, syllabus};
pub use drill::Drill;
pub use game::{Game, Refusal};
pub use jobs::{Answer, Job, Task, Tutor};
pub use progress::{BadRecord, Event, Progress, Score, Standing, mixed};
pub use slide::Slide;
pub use summary::Summary;
pub use tints::{PALETTE, Tints};
pub use tutorial::Tutorial;
