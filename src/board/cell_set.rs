//! Sets of cells, in as few machine words as the grid needs.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Candidate, Cell, Digit};

/// `|`, `&` and `-` are union, intersection and difference, with a set or with a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet<const W: usize>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const EVERYTHING: Self = Self([!0; W]);
    /// The side of the largest grid that fits.
    const STRIDE: usize = (64 * W).isqrt();

    /// The bit that stands for `cell`, below `64 * W`.
    #[inline]
    pub fn bit(cell: Cell) -> usize {
        cell.index(Self::STRIDE)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[Self::bit(cell) / 64] >> (Self::bit(cell) % 64) & 1 == 1
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    pub fn only(self) -> Option<Cell> {
        self.first().filter(|&cell| self == cell.into())
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new(bit / Self::STRIDE, bit % Self::STRIDE))
        })
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.iter().collect()
    }

    /// The candidates that put `digit` in these cells.
    #[inline]
    pub fn with(self, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().map(move |cell| cell.with(digit))
    }
}

impl<const W: usize> From<Cell> for CellSet<W> {
    #[inline]
    fn from(cell: Cell) -> Self {
        let bit = Self::bit(cell);
        Self(std::array::from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }
}

/// Collects cells, or sets of them, into their union.
impl<const W: usize, T: Into<Self>> FromIterator<T> for CellSet<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | item)
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const W: usize, T: Into<Self>> $Op<T> for CellSet<W> {
            type Output = Self;
            #[inline]
            fn $op(mut self, other: T) -> Self {
                for ($a, $b) in self.0.iter_mut().zip(other.into().0) {
                    $bits;
                }
                self
            }
        }
    };
}
operator!(BitOr bitor, |a, b| *a |= b);
operator!(BitAnd bitand, |a, b| *a &= b);
operator!(Sub sub, |a, b| *a &= !b);
