//! Tests of what a format can hold, for the table to choose from.

use itertools::Itertools;

use crate::board::{BoxShape, Position, Puzzle, Symbols};
use crate::format::draft::alphabet;
use crate::format::input::Signs;

pub fn always<T: ?Sized>(_: &T) -> bool {
    true
}

pub fn never<T: ?Sized>(_: &T) -> bool {
    false
}

/// Whether the boxes are those that a reader assumes.
pub fn has_usual_boxes(puzzle: &Puzzle) -> bool {
    let shape = puzzle.geometry().box_shape();
    shape.is_some() && shape == BoxShape::usual(puzzle.size())
}

/// Whether bars and rules can draw the boxes.
pub fn has_drawn_boxes(puzzle: &Puzzle) -> bool {
    puzzle.geometry().box_shape().is_some_and(|shape| !shape.is_flat())
}

/// Whether the symbols can be read with nothing between them.
pub fn has_single_symbols(position: &Position) -> bool {
    let symbols = position.puzzle().symbols();
    symbols.are_single() && are_legible(symbols)
}

/// Whether the symbols can be read with a gap between cells.
pub fn has_spaced_symbols(position: &Position) -> bool {
    let symbols = position.puzzle().symbols();
    let are_numbers = || symbols.as_slice().iter().all(|symbol| symbol.parse::<u8>().is_ok());
    (symbols.are_single() || are_numbers()) && are_legible(symbols)
}

pub fn has_work(position: &Position) -> bool {
    position.placed().is_some() || position.marks().is_some()
}

/// Whether a reader can tell the symbols from blanks, frames and each other.
fn are_legible(symbols: &Symbols) -> bool {
    let is_plain = |symbol: &String| {
        symbol.starts_with(Signs::USUAL.symbol())
            && !symbol.contains(|c: char| c.is_ascii_punctuation())
    };
    let symbols = symbols.as_slice();
    let has_twins = symbols.iter().array_combinations().any(|[a, b]| alphabet::same(a, b));
    !has_twins && symbols.iter().all(is_plain)
}
