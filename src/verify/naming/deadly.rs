//! Names for deadly patterns.

use itertools::Itertools;

use crate::board::{Candidate, Cell, Grid, Rule};
use crate::trace::{PatternCell, Reason, Step};

const CORNERS: usize = 4;

pub(super) struct Deadly<'a> {
    grid: &'a Grid,
    pattern: &'a [PatternCell],
    links: &'a [Rule],
    targets: &'a [Candidate],
}

impl<'a> Deadly<'a> {
    pub fn of(step: &'a Step, grid: &'a Grid) -> Option<Self> {
        let Reason::Deadly(it) = &step.reason else { return None };
        Some(Self { grid, pattern: &it.pattern, links: &it.links, targets: &step.eliminations })
    }

    /// Four open corners could swap two digits.
    pub fn is_unique_rectangle(&self) -> bool {
        self.is_rectangle() && self.is_all_open()
    }

    /// So could four corners of which some are filled already.
    pub fn is_avoidable_rectangle(&self) -> bool {
        self.is_rectangle() && !self.is_all_open()
    }

    /// A unique rectangle in which one corner has X in two links, and so loses Y, while the corner
    /// across from it has only X and Y.
    pub fn is_hidden_rectangle(&self) -> bool {
        let (&[target], &[first @ Rule::Place(_, x), second]) = (self.targets, self.links) else {
            return false;
        };
        let has_x_at_target = |link| self.grid.options(link).contains(&target.cell.with(x));
        let is_across =
            |cell: Cell| cell.row() != target.cell.row() && cell.col() != target.cell.col();
        let is_bare = |part: &PatternCell| self.grid.candidates(part.cell) == part.digits;
        self.is_unique_rectangle()
            && target.digit != x
            && has_x_at_target(first)
            && has_x_at_target(second)
            && self.pattern.iter().any(|part| is_across(part.cell) && is_bare(part))
    }

    /// A longer ring of open cells could swap two digits.
    pub fn is_unique_loop(&self) -> bool {
        self.pattern.len() > CORNERS && self.has_one_pair() && self.is_all_open()
    }

    /// A grave takes in every open cell. A solve may leave out the steps that would fill cells apart
    /// from it, and what then tells it from a loop is that it has several pairs of digits.
    pub fn is_grave(&self) -> bool {
        let open_cells = self.grid.geometry().cells().filter(|&cell| self.is_open(cell)).count();
        self.is_all_open() && (self.pattern.len() == open_cells || !self.has_one_pair())
    }

    /// The proof has shown two cells to a line, so four of them are the corners of a rectangle.
    fn is_rectangle(&self) -> bool {
        self.pattern.len() == CORNERS && self.has_one_pair()
    }

    fn has_one_pair(&self) -> bool {
        self.pattern.iter().map(|part| part.digits).all_equal()
    }

    fn is_all_open(&self) -> bool {
        self.pattern.iter().all(|part| self.is_open(part.cell))
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.grid.digits()[cell].is_none()
    }
}
