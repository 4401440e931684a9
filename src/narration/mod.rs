//! A solve or a hint as a stream of frames: what is told, what is folded, and what is drawn.
//!
//! The terminal, the web page and the tutor all show these frames, and decide only how they look.

mod frame;
mod hint;
mod solve;

pub(crate) use frame::{Caption, Frame, Scene};
pub use hint::Degree;
pub(crate) use hint::{HintStory, Remark, Tone, is_in_doubt};
pub use solve::Detail;
pub(crate) use solve::Narrator;
