//! A clue as its setter drew it.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit};

/// What a [`Clue`] asks. *Neighbours* share an edge, and digits may repeat unless it says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClueKind {
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Neighbours never differ by 1.
    NonConsecutive,
    /// Neighbours with no dot do not differ by 1.
    WhiteDotNegative,
    /// Neighbours with no dot are in no ratio that a black dot has, or without one, not 1 to 2.
    BlackDotNegative,
    /// Neighbours with no X or V add up to neither 10 nor 5.
    XvNegative,
    /// The cells differ, and add up to the value if there is one.
    Cage,
    /// The cells differ.
    ExtraRegion,
    /// The cell is odd.
    Odd,
    /// The cell is even.
    Even,
    /// The cell is below each neighbour that is not also marked so.
    Min,
    /// The cell is above each neighbour that is not also marked so.
    Max,
    /// The digits rise from the first cell.
    Thermo,
    /// The rest add up to the first cell, or to the number that the first `value` cells spell.
    Arrow,
    /// Each digit is at least the value from the next: half the size, unless it says.
    Whisper,
    /// The digits are a run, in any order.
    Renban,
    /// The line reads alike from both ends.
    Palindrome,
    /// The borders of regions cut the line into pieces with equal sums.
    RegionSum,
    /// The inner digits lie strictly between those of the ends.
    Between,
    /// Any three cells in a row have a low, a middle and a high digit.
    Entropic,
    /// Any three cells in a row leave different remainders by 3.
    Modular,
    /// Two neighbours differ by the value: 1, unless it says.
    WhiteDot,
    /// One of two neighbours is the value times the other: twice, unless it says.
    BlackDot,
    /// Two neighbours add up to 10.
    X,
    /// Two neighbours add up to 5.
    V,
    /// The first of two neighbours is the larger.
    GreaterThan,
    /// Two cells are equal.
    Clone,
    /// The four cells round a corner hold the clue's digits.
    Quadruple,
    /// The cells of a diagonal add up to the value.
    LittleKiller,
    /// In a row or a column, the digits between the lowest and the highest add up to the value.
    Sandwich,
    /// The first X digits of a row or a column add up to the value, where X is the first.
    XSum,
    /// So many digits of a row or a column are larger than all before them.
    Skyscraper,
}

/// One rule of a variant. It prints as a line of a rule file, such as `cage 10 r1c1 r1c2`.
///
/// It is checked when a [`Geometry`](crate::Geometry) takes it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clue {
    pub(super) kind: ClueKind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) value: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) digits: Vec<Digit>,
}

impl Clue {
    /// A clue on these cells. A line has them in order, a loop repeats its first cell last, and a
    /// clue outside the grid has its whole row, column or diagonal, from its own side.
    pub fn new(kind: ClueKind, cells: impl Into<Vec<Cell>>) -> Self {
        Self { kind, cells: cells.into(), value: None, digits: Vec::new() }
    }

    /// The same with this total, gap, difference, ratio or count, or with the usual one.
    pub fn with_value(self, value: impl Into<Option<u32>>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// A quadruple with these digits.
    pub fn with_digits(self, digits: impl Into<Vec<Digit>>) -> Self {
        Self { digits: digits.into(), ..self }
    }

    /// What it asks.
    pub fn kind(&self) -> ClueKind {
        self.kind
    }

    /// Its cells; none for a rule of the whole grid.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its number, unless it has none or the usual one.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// The digits of a quadruple.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// Whether it is a line that ends where it starts.
    pub(crate) fn is_loop(&self) -> bool {
        matches!(&self.cells[..], [first, _, .., last] if first == last)
    }

    /// The cells of a line, without the one that closes a loop.
    pub(crate) fn open_line(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - usize::from(self.is_loop())]
    }

    /// An arrow's circle or pill, and its shaft.
    pub(crate) fn pill_and_shaft(&self) -> (&[Cell], &[Cell]) {
        self.cells.split_at((self.value.unwrap_or(1) as usize).min(self.cells.len()))
    }
}
