//! Where clues stand that are in no cell: beside the grid, and at a corner.

use super::data::Clue;
use crate::board::{Cell, MAX_SIZE};

/// The edge of the grid from which a row or a column is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    pub fn name(self) -> &'static str {
        ["left", "right", "top", "bottom"][self as usize]
    }

    pub fn is_of_row(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The rows and columns of one step into the grid.
    pub fn step(self) -> [isize; 2] {
        [[0, 1], [0, -1], [1, 0], [-1, 0]][self as usize]
    }

    /// The side and the index of the row or column that a place outside the grid is level with.
    pub fn facing([row, col]: [isize; 2], size: usize) -> Option<(Self, usize)> {
        match [row, col].map(|it| usize::try_from(it).ok().filter(|&index| index < size)) {
            [Some(row), None] => Some((if col < 0 { Self::Left } else { Self::Right }, row)),
            [None, Some(col)] => Some((if row < 0 { Self::Top } else { Self::Bottom }, col)),
            _ => None,
        }
    }

    /// The cells of the row or column with this index, from this side.
    pub fn cells(self, index: usize, size: usize) -> Vec<Cell> {
        let cell = |step: usize| match self {
            Self::Left => Cell::new(index, step),
            Self::Right => Cell::new(index, size - 1 - step),
            Self::Top => Cell::new(step, index),
            Self::Bottom => Cell::new(size - 1 - step, index),
        };
        (0..size).map(cell).collect()
    }

    /// The side and the index that give these cells, if any do.
    pub fn of(cells: &[Cell]) -> Option<(Self, usize)> {
        let first = cells.first().filter(|_| cells.len() <= MAX_SIZE)?;
        let lanes =
            Self::ALL.map(|side| (side, if side.is_of_row() { first.row() } else { first.col() }));
        lanes.into_iter().find(|&(side, index)| side.cells(index, cells.len()) == cells)
    }
}

/// The four cells of which this is the top left one, if the grid has them.
pub(crate) fn square_at(corner: Cell, size: usize) -> Option<[Cell; 4]> {
    let (row, col) = (corner.row(), corner.col());
    let cells = || [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| Cell::new(row + r, col + c));
    (row.max(col) + 1 < size).then(cells)
}

impl Clue {
    /// The step along its cells, if they are a whole diagonal from one edge of the grid to another.
    pub(crate) fn slant(&self, size: usize) -> Option<[isize; 2]> {
        let &first = self.cells.first()?;
        [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().find(|&[down, right]| {
            first.ray([-down, -right], size).nth(1).is_none()
                && first.ray([down, right], size).eq(self.cells.iter().copied())
        })
    }
}
