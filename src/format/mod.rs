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
//! Writer::new(Format::Line).push(&mut text, &position).ok();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod binary;
mod cells;
#[expect(dead_code, reason = "for the readers of links")]
mod draft;
mod drawn;
mod error;
mod grid;
mod layout;
mod line;
mod options;
mod reader;
mod row;
mod rules;
mod scan;
mod sheet;
#[expect(dead_code, reason = "for the reader of JSON")]
mod source;
mod stored;
mod sukaku;
mod tidy;
mod writer;

pub use error::{ReadError, WriteError};
pub use layout::{push_grid, push_line};
pub use options::{Format, MarksKind, ReadOptions, UnknownName};
pub use reader::{Entry, Reader};
pub use stored::{from_json, to_json};
pub use writer::Writer;

/// The most bytes in one puzzle's text, or in a link once it is unpacked.
const MAX_PUZZLE_TEXT: usize = 1 << 20;
/// The most bytes in a JSON or XML document.
const MAX_DOCUMENT: usize = 64 << 20;
