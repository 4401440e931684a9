//! The few kinds of statement that all clues are made of.

use itertools::Itertools;

use crate::board::{Cell, DigitSet};

/// Something that a clue says of some cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The cell holds one of these.
    Within(Cell, DigitSet),
    /// The cells all differ.
    Distinct(Vec<Cell>),
    Pair(Pair),
    Sum(Sum),
    /// The digits of these cells pass the test that the clue's kind has.
    Whole(Vec<Cell>),
}

impl Condition {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let (listed, terms) = match self {
            Self::Within(cell, _) => (std::slice::from_ref(cell), &[][..]),
            Self::Distinct(cells) | Self::Whole(cells) => (&cells[..], &[][..]),
            Self::Pair(pair) => (&pair.cells[..], &[][..]),
            Self::Sum(sum) => (&[][..], &sum.terms[..]),
        };
        listed.iter().copied().chain(terms.iter().map(|&(cell, _)| cell))
    }

    /// What its cells add up to in a grid of this size, if it says.
    pub fn as_sum(&self, size: usize) -> Option<Sum> {
        match self {
            Self::Sum(sum) => Some(sum.clone()),
            Self::Pair(Pair { cells, relation: Relation::Total(total), is_denied: false }) => {
                Some(Sum::of(cells, *total))
            }
            Self::Distinct(cells) if cells.len() == size => {
                Some(Sum::of(cells, DigitSet::all(size).total() as u32))
            }
            _ => None,
        }
    }

    /// The cells that this makes peers of one another.
    pub fn peers(&self) -> Option<&[Cell]> {
        match self {
            Self::Distinct(cells) => Some(cells),
            Self::Pair(Pair { cells, relation: Relation::Same, is_denied: true }) => Some(cells),
            _ => None,
        }
    }
}

/// How the digits of two cells may stand to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Relation {
    Same,
    /// The first is the smaller.
    Less,
    Apart(u32),
    AtLeastApart(u32),
    Ratio(u32),
    Total(u32),
}

impl Relation {
    pub fn between(self, cells: [Cell; 2]) -> Condition {
        Condition::Pair(Pair { cells, relation: self, is_denied: false })
    }

    pub fn denied_between(self, cells: [Cell; 2]) -> Condition {
        Condition::Pair(Pair { cells, relation: self, is_denied: true })
    }

    pub fn holds(self, a: usize, b: usize) -> bool {
        let (a, b) = (a as u64, b as u64);
        match self {
            Self::Same => a == b,
            Self::Less => a < b,
            Self::Apart(difference) => a.abs_diff(b) == u64::from(difference),
            Self::AtLeastApart(gap) => a.abs_diff(b) >= u64::from(gap),
            Self::Ratio(ratio) => a.max(b) == a.min(b) * u64::from(ratio),
            Self::Total(total) => a + b == u64::from(total),
        }
    }
}

/// Two cells have a relation, or lack it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pair {
    pub cells: [Cell; 2],
    pub relation: Relation,
    pub is_denied: bool,
}

impl Pair {
    pub fn allows(&self, first: usize, second: usize) -> bool {
        self.relation.holds(first, second) != self.is_denied
    }
}

/// Some cells, each times its weight, add up to a total.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sum {
    /// In reading order. No cell comes twice, and no weight is 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let merge = |a: (Cell, i32), b: (Cell, i32)| match a.0 == b.0 {
            true => Ok((a.0, a.1 + b.1)),
            false => Err((a, b)),
        };
        let terms = terms.into_iter().sorted_unstable().coalesce(merge);
        Self { terms: terms.filter(|&(_, weight)| weight != 0).collect(), total }
    }

    /// The plain sum of these cells.
    pub fn of(cells: &[Cell], total: u32) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total as i32)
    }

    /// Two groups of cells have the same sum.
    pub fn balance(left: &[Cell], right: &[Cell]) -> Self {
        Self::new(left.iter().map(|&cell| (cell, 1)).chain(right.iter().map(|&cell| (cell, -1))), 0)
    }
}
