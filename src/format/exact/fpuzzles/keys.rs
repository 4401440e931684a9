//! What f-puzzles calls each kind of clue, and its places.

use crate::board::ClueKind::*;
use crate::board::{BoxShape, Cell, ClueKind};

/// The keys that hold a list of clues. Both X and V are under `xv`.
pub const LISTS: [(&str, ClueKind); 26] = [
    ("killercage", Cage),
    ("extraregion", ExtraRegion),
    ("odd", Odd),
    ("even", Even),
    ("minimum", Min),
    ("maximum", Max),
    ("thermometer", Thermo),
    ("arrow", Arrow),
    ("whispers", Whisper),
    ("renban", Renban),
    ("palindrome", Palindrome),
    ("regionsumline", RegionSum),
    ("betweenline", Between),
    ("entropicline", Entropic),
    ("modularline", Modular),
    ("difference", WhiteDot),
    ("ratio", BlackDot),
    ("xv", X),
    ("xv", V),
    ("clone", Clone),
    ("quadruple", Quadruple),
    ("littlekillersum", LittleKiller),
    ("sandwichsum", Sandwich),
    ("xsum", XSum),
    ("skyscraper", Skyscraper),
    // The editor has no such sign, and a thermometer of two cells means the same.
    ("thermometer", GreaterThan),
];

/// The keys that switch a rule on.
pub const SWITCHES: [(&str, ClueKind); 4] = [
    ("antiknight", AntiKnight),
    ("antiking", AntiKing),
    ("nonconsecutive", WhiteDotNegative),
    ("nonconsecutive", NonConsecutive),
];

/// What the list `negative` may hold.
pub const NEGATIVES: [(&str, ClueKind); 2] = [("ratio", BlackDotNegative), ("xv", XvNegative)];

/// Each way that a little killer may point, in rows and columns.
pub const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

pub fn kind_of(key: &str, table: &[(&str, ClueKind)]) -> Option<ClueKind> {
    table.iter().find(|(known, _)| *known == key).map(|&(_, kind)| kind)
}

pub fn key_of(kind: ClueKind, table: &[(&'static str, ClueKind)]) -> Option<&'static str> {
    table.iter().find(|(_, known)| *known == kind).map(|&(key, _)| key)
}

/// The row and column of a name such as `R0C3`, counted from 0. It may lie outside the grid.
pub fn place(name: &str) -> Option<[isize; 2]> {
    let (row, col) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse::<i16>().ok()?, col.parse().ok()?].map(|number| isize::from(number) - 1))
}

pub fn usual_region(cell: Cell, size: usize) -> usize {
    BoxShape::usual(size).unwrap_or(BoxShape { height: 1, width: size }).label(cell)
}
