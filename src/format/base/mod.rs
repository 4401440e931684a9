//! What every part of reading and writing shares: options, limits, faults and their messages.

mod error;
mod limits;
mod message;
mod options;
mod share;

pub use error::{At, Fault, ReadError, quoted};
pub use limits::*;
pub(crate) use message::message;
pub use message::{Message, Part};
pub use options::{Format, MarksKind, ReadOptions};
pub use share::{Share, is_most};
