//! Simon Tatham's Solo.

mod id;
mod save;

pub use id::{can_draw, read, write};
pub use save::read as read_saved;
