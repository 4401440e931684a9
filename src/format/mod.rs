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

mod alphabet;
mod array;
mod binary;
mod builder;
mod capacity;
mod cells;
mod detect;
mod draft;
mod drawn;
mod error;
mod fpuzzles;
mod grid;
mod hodoku;
mod layout;
mod line;
mod link;
mod literal;
mod lz;
mod nested;
mod node;
mod opensudoku;
mod options;
mod pencilmarks;
mod reader;
mod row;
mod rules;
mod scan;
mod sdk;
mod settings;
mod sheet;
mod solo;
mod source;
mod stored;
mod sudokupad;
mod sudokuwiki;
mod sukaku;
mod sumocue;
mod tidy;
mod writer;

pub use error::{ReadError, WriteError};
pub use layout::{push_digits, push_grid, push_line};
pub use options::{Format, MarksKind, ReadOptions};
pub use reader::{Entry, Reader};
pub use stored::{from_json, to_json};
pub use writer::Writer;

/// A puzzle that a reader found, or its fault.
type Found = Result<draft::Draft, ReadError>;

/// The most bytes in one puzzle's text, or in a link once it is unpacked.
const MAX_PUZZLE_TEXT: usize = 1 << 20;
/// The most bytes in a JSON or XML document.
const MAX_DOCUMENT: usize = 64 << 20;
/// The deepest nesting in a JSON or XML document.
const MAX_DEPTH: usize = 64;

const OVER_PUZZLE_LIMIT: &str = "this is over the limit of 1 MiB for one puzzle's text";
