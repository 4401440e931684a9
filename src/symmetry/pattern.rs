//! The symmetries that a pattern of clues can have.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::board::{Cell, Puzzle};
use crate::text::{UnknownName, Vocabulary};

/// The turns and reflections under which clue cells land on clue cells, whatever their digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// A turn of 180°, as in most published puzzles.
    HalfTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// A reflection in the diagonal from the top left.
    Diagonal,
    /// A reflection in the diagonal from the top right.
    AntiDiagonal,
    /// A turn of 90°.
    QuarterTurn,
    /// Left mirrors right, and top mirrors bottom.
    BothMirrors,
    /// Reflections in both diagonals.
    BothDiagonals,
    /// Every turn and reflection of the square.
    Full,
}

impl Symmetry {
    /// Every symmetry, each after those that it includes.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::QuarterTurn,
        Self::BothMirrors,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// The richest symmetry of the puzzle's clue pattern. It includes every other that
    /// [fits](Self::fits).
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::ALL.iter().copied().rfind(|symmetry| symmetry.fits(puzzle)).unwrap_or_default()
    }

    /// Whether the puzzle's clue pattern has this symmetry.
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        let givens = puzzle.givens();
        givens.entries().all(|clue| {
            self.orbit(clue.cell, puzzle.size()).iter().all(|&cell| givens[cell].is_some())
        })
    }

    /// The cells that are all clues or all empty along with `cell`, itself included, in reading
    /// order. The cell must be inside a grid of this size.
    pub fn orbit(self, cell: Cell, size: usize) -> Vec<Cell> {
        let (row, col) = (cell.row(), cell.col());
        let (far_row, far_col) = (size - 1 - row, size - 1 - col);
        let half = (far_row, far_col);
        let [right, left] = [(col, far_row), (far_col, row)];
        let [across, down] = [(row, far_col), (far_row, col)];
        let [falling, rising] = [(col, row), (far_col, far_row)];
        let images: &[_] = match self {
            Self::None => &[],
            Self::HalfTurn => &[half],
            Self::LeftRight => &[across],
            Self::TopBottom => &[down],
            Self::Diagonal => &[falling],
            Self::AntiDiagonal => &[rising],
            Self::QuarterTurn => &[half, right, left],
            Self::BothMirrors => &[half, across, down],
            Self::BothDiagonals => &[half, falling, rising],
            Self::Full => &[half, right, left, across, down, falling, rising],
        };
        let images = images.iter().map(|&(row, col)| Cell::new(row, col));
        images.chain([cell]).sorted().dedup().collect()
    }

    /// The name used in flags and in JSON.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The name that it is written with, and then others that are read.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::None => &["none", "asymmetric"],
            Self::HalfTurn => {
                &["half-turn", "180", "rotate180", "rot180", "rotational", "central", "point"]
            }
            Self::LeftRight => &["left-right", "mirror", "vertical"],
            Self::TopBottom => &["top-bottom", "flip", "horizontal"],
            Self::Diagonal => &["diagonal", "main-diagonal"],
            Self::AntiDiagonal => &["anti-diagonal"],
            Self::QuarterTurn => &["quarter-turn", "90", "rotate90", "rot90"],
            Self::BothMirrors => &["both-mirrors", "mirrors", "orthogonal"],
            Self::BothDiagonals => &["both-diagonals", "diagonals"],
            Self::Full => &["full", "dihedral"],
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Symmetry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Ignores case, spaces and hyphens. `vertical` and `horizontal` name the mirror's axis.
impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let names = Self::ALL.iter().flat_map(|&it| it.names().iter().map(move |&name| (name, it)));
        Vocabulary::new("symmetry", names).one(name)
    }
}
