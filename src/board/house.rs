//! Houses, and the rules that they impose.

use std::fmt;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::{Cell, Digit};
use crate::say;
use crate::text::Argument;

/// The name of a group of cells that holds each digit once. Each kind is numbered from 1; boxes,
/// regions and windows in the reading order of their first cells.
///
/// The [`Geometry`](super::Geometry) knows which houses exist and what their cells are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum House {
    /// A rectangular box.
    Box(u8),
    /// A jigsaw region.
    Region(u8),
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// Diagonal 1 falls from the top left, and diagonal 2 from the top right.
    Diagonal(u8),
    /// A shaded box of a Windoku.
    Window(u8),
    /// Any other house that a setter adds.
    Extra(u8),
    /// A house that the windows of a Windoku imply. Only a [`Grid`](super::Grid) has these.
    HiddenWindow(u8),
}

impl House {
    /// Whether this is a row or a column.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row(_) | Self::Column(_))
    }

    /// Whether this is a box, or the jigsaw region that stands in for one.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Box(_) | Self::Region(_))
    }

    /// The kind of house as JSON and messages key it, and the house's number.
    #[doc(hidden)]
    pub fn kind_and_number(self) -> (&'static str, u8) {
        match self {
            Self::Box(number) => ("box", number),
            Self::Region(number) => ("region", number),
            Self::Row(number) => ("row", number),
            Self::Column(number) => ("column", number),
            Self::Diagonal(number) => ("diagonal", number),
            Self::Window(number) => ("window", number),
            Self::Extra(number) => ("extra", number),
            Self::HiddenWindow(number) => ("hidden-window", number),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, number) = self.kind_and_number();
        f.write_str(&say!("house-name", kind, number))
    }
}

impl Argument for House {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

/// A list of candidates of which exactly one is true. Every rule of sudoku is one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "RuleFields", into = "RuleFields")]
#[non_exhaustive]
pub enum Rule {
    /// The cell holds exactly one digit.
    Cell(Cell),
    /// The digit has exactly one place in the house.
    Place(House, Digit),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a rule: a cell, or a house and a digit")]
enum RuleFields {
    Cell { cell: Cell },
    Place { house: House, digit: Digit },
}

impl From<Rule> for RuleFields {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Cell(cell) => Self::Cell { cell },
            Rule::Place(house, digit) => Self::Place { house, digit },
        }
    }
}

impl From<RuleFields> for Rule {
    fn from(fields: RuleFields) -> Self {
        match fields {
            RuleFields::Cell { cell } => Self::Cell(cell),
            RuleFields::Place { house, digit } => Self::Place(house, digit),
        }
    }
}
