//! The limits on input, and the sizes that readers know.

use super::message::{Message, message};

const MEBIBYTE: usize = 1 << 20;

/// The most bytes in one puzzle's text, or in a link once it is unpacked.
pub const MAX_PUZZLE_TEXT: usize = MEBIBYTE;
/// The most bytes in a JSON or XML document.
pub const MAX_DOCUMENT: usize = 64 * MEBIBYTE;
/// The deepest nesting in a JSON or XML document.
pub const MAX_DEPTH: usize = 64;
/// No row of a grid is longer, so looking ahead stops at a line that is.
pub const MAX_ROW_TEXT: usize = 4096;

/// The side of the usual grid.
pub const CLASSIC_SIZE: usize = 9;
pub const CLASSIC_CELLS: usize = CLASSIC_SIZE * CLASSIC_SIZE;

/// Whether a grid needs more symbols than 1 to 9.
pub fn outgrows_digits(size: usize) -> bool {
    size > CLASSIC_SIZE
}

pub fn over_puzzle_limit() -> Message {
    message!("read-over-puzzle-limit", mebibytes = MAX_PUZZLE_TEXT / MEBIBYTE)
}

pub fn over_document_limit() -> Message {
    message!("read-over-document-limit", mebibytes = MAX_DOCUMENT / MEBIBYTE)
}

pub fn over_depth_limit() -> Message {
    message!("read-over-depth-limit", depth = MAX_DEPTH)
}
