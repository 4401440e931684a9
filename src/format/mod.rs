//! Reading and writing puzzles.
//!
//! A [`Reader`] tells the format from the content and streams the puzzles of a collection. For
//! one puzzle, [`str::parse`] is enough.
//!
//! ```
//! use whydoku::board::Position;
//! use whydoku::format::{Format, Writer};
//!
//! let position: Position = ",3,,2\n,,4,\n,1,,\n3,,2,".parse()?;
//! let mut text = String::new();
//! Writer::new(Format::Line).push(&mut text, &position)?;
//! assert_eq!(text, ".3.2..4..1..3.2.\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each part uses only those above it.
mod base;

mod input;

mod json;

mod draft;

mod pasted;

mod exact;

mod lookup;

mod detect;

mod answers;
#[cfg(feature = "photo")]
mod picture;
mod plain_run;
mod reader;
mod writer;

pub use base::{Format, MarksKind, ReadError, ReadOptions};
pub use draft::Entry;
pub(crate) use exact::version_of;
pub use exact::{from_json, push_grid, push_line, to_json};
#[doc(hidden)]
pub use input::{Decoded, decode};
pub(crate) use json::JsonScanner;
pub use reader::Reader;
pub use writer::{WriteError, Writer};
