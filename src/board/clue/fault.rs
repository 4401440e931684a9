//! Why a clue is not well formed.

use std::fmt;

use crate::board::Cell;
use crate::say;
use crate::text::UnknownName;

/// What is wrong with the way that a clue is written. A clue that merely cannot be satisfied has no
/// fault: its puzzle has no solution.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum ClueFault {
    Name(UnknownName),
    Outside {
        cell: Cell,
        size: usize,
    },
    Repeated(Cell),
    Apart([Cell; 2]),
    /// It lacks a part, or has one too many. This holds the name of its kind.
    Layout(&'static str),
    Value {
        most: u32,
    },
    Pill {
        most: usize,
    },
    Thirds(usize),
    TooMany {
        clues: usize,
        cells: usize,
    },
}

impl fmt::Display for ClueFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Name(unknown) => unknown.to_string(),
            Self::Outside { cell, size } => say!("clue-outside", cell, size),
            Self::Repeated(cell) => say!("clue-repeated", cell),
            Self::Apart([first, second]) => say!("clue-apart", first, second),
            Self::Layout(rule) => say!("clue-layout", rule),
            Self::Value { most } => say!("clue-value", most),
            Self::Pill { most } => say!("clue-pill", most),
            Self::Thirds(size) => say!("clue-thirds", size),
            Self::TooMany { clues, cells } => say!("clue-too-many", clues, cells),
        })
    }
}
