//! The shapes that houses come in.

use itertools::Itertools;

use super::{Cell, PerCell};

/// The height and width of a rectangular box.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoxShape {
    /// Rows in a box.
    pub height: usize,
    /// Columns in a box.
    pub width: usize,
}

impl BoxShape {
    /// The squarest box that is no higher than wide. A prime size has none.
    pub fn usual(size: usize) -> Option<Self> {
        let height = (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height))?;
        Some(Self { height, width: size / height })
    }

    /// Whether the boxes are just the rows or the columns again, as in a Latin square.
    pub fn is_flat(self) -> bool {
        self.height == 1 || self.width == 1
    }

    /// The box that holds `cell`, from 0 in reading order.
    pub(crate) fn label(self, cell: Cell) -> usize {
        cell.row() / self.height * self.height + cell.col() / self.width
    }

    pub(crate) fn labels(self) -> PerCell<usize> {
        PerCell::from_fn(self.height * self.width, |cell| self.label(cell))
    }
}

/// The one that falls from the top left, and then the other.
pub(crate) fn diagonals(size: usize) -> [Vec<Cell>; 2] {
    [
        (0..size).map(|row| Cell::new(row, row)).collect(),
        (0..size).map(|row| Cell::new(row, size - 1 - row)).collect(),
    ]
}

/// Square windows, one cell apart from each other and from the edge.
pub(crate) fn windows(size: usize) -> Vec<Vec<Cell>> {
    let side = size.isqrt();
    if side * side != size {
        return Vec::new();
    }
    let at = |window: usize, offset: usize| 1 + window * (side + 1) + offset;
    let cells = |window: Cell| {
        Cell::all(side)
            .map(|c| Cell::new(at(window.row(), c.row()), at(window.col(), c.col())))
            .collect()
    };
    Cell::all(side - 1).map(cells).collect()
}

/// For each place in a region, counted in reading order, the cells that have that place.
pub(crate) fn disjoint_groups(regions: &PerCell<usize>) -> Vec<Vec<Cell>> {
    let place = |cell: Cell| {
        regions.iter().filter(|&(other, &region)| other < cell && region == regions[cell]).count()
    };
    let places = PerCell::from_fn(regions.size(), place);
    let group =
        |place| places.iter().filter(|&(_, &it)| it == place).map(|(cell, _)| cell).collect();
    (0..regions.size()).map(group).collect()
}

/// The houses that the windows imply, in the reading order of their first cells.
///
/// The lines fall into bands: those of each run of windows, and those between. Where a band of rows
/// crosses a band of columns is a house, since all but one such crossing of a band are known to be.
pub(super) fn hidden_windows(size: usize) -> Vec<Vec<Cell>> {
    let period = size.isqrt() + 1;
    let band = |line: usize| (!line.is_multiple_of(period)).then_some(line / period);
    let bands = |cell: Cell| [band(cell.row()), band(cell.col())];
    let crossings = Cell::all(size).map(bands).unique().filter(|bands| bands.contains(&None));
    crossings.map(|it| Cell::all(size).filter(|&cell| bands(cell) == it).collect()).collect()
}

/// The pieces that the cells make, joined by their sides. Each is in reading order.
pub(crate) fn pieces(mut apart: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut pieces = Vec::new();
    while let Some(start) = apart.pop() {
        let (mut piece, mut reached) = (Vec::new(), vec![start]);
        while let Some(cell) = reached.pop() {
            reached.extend(apart.extract_if(.., |other| cell.distance(*other) == 1));
            piece.push(cell);
        }
        piece.sort();
        pieces.push(piece);
    }
    pieces
}

/// Whether the cells are in one piece.
pub(crate) fn are_joined(cells: Vec<Cell>) -> bool {
    pieces(cells).len() <= 1
}
