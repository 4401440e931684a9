//! Which numbers of cells make a grid, and what to say of the others.

use crate::board::{BoardError, MAX_SIZE, MIN_SIZE};
use crate::format::base::{CLASSIC_SIZE, Message, message};

const COMMON_SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];
/// Most puzzles are 9x9, so a count must be this much nearer to another size to be taken for it.
const PULL_OF_CLASSIC: usize = 8;

/// The side of the grid that has this many cells.
pub fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && (MIN_SIZE..=MAX_SIZE).contains(size))
}

/// The message for a number of cells that makes no grid.
pub fn wrong_count(found: usize) -> Message {
    let size = found.isqrt();
    if size * size == found && size > 1 {
        return BoardError::Size(size).into();
    }
    let distance = |&size: &usize| {
        found.abs_diff(size * size) * if size == CLASSIC_SIZE { 1 } else { PULL_OF_CLASSIC }
    };
    let size = COMMON_SIZES.into_iter().min_by_key(distance).unwrap_or(CLASSIC_SIZE);
    message!("read-cell-count", cells = size * size, size, found)
}

/// The message for the row with this index.
pub fn wrong_width(size: usize, index: usize, found: usize) -> Message {
    message!("read-row-width", size, row = index + 1, found)
}
