//! Where the points of the drawing lie on the grid.
//!
//! The cells of the canvas are numbered in reading order. After them come their bottom-right
//! corners, and later four small places a cell, twice over.

use itertools::Itertools;

use crate::board::Cell;
use crate::format::base::{Message, message};
use crate::format::draft::rules;
use crate::format::exact::parts::{checked, deflate};

/// The canvas has this many more rows and columns than it shows.
const HIDDEN_LINES: usize = 4;
const SMALL_PLACES: usize = 4;

/// A row and a column of the lines between cells, from 0 at the grid's top left.
pub type Corner = (usize, usize);

pub struct Canvas {
    width: usize,
    area: usize,
    /// The row and column of the grid's first cell.
    origin: (usize, usize),
    /// The side of the grid.
    pub size: usize,
}

impl Canvas {
    /// `cells` lists the grid's first id, and then the step to each next one.
    pub fn new(cols: &str, rows: &str, cells: &str) -> Result<Self, Message> {
        let side = |text: &str| text.parse::<u8>().ok().map(|n| usize::from(n) + HIDDEN_LINES);
        let (width, height) = side(cols).zip(side(rows)).ok_or_else(deflate::damaged)?;
        let steps: Vec<isize> = serde_json::from_str(cells).map_err(|_| deflate::damaged())?;
        let ids = steps.iter().scan(0usize, |id, &step| {
            *id = id.saturating_add_signed(step);
            Some(*id)
        });
        let ids = ids.sorted().dedup().collect_vec();
        let (first, size) = (*ids.first().ok_or_else(deflate::damaged)?, ids.len().isqrt());
        let origin = (first / width, first % width);
        let canvas = Self { width, area: width * height, origin, size };
        // So many different cells of the square are all of it.
        match ids.iter().all(|&id| canvas.place(id, 0).is_some_and(|(r, c)| r.max(c) < size)) {
            true => Ok(canvas),
            false => Err(rules::refusal(message!("app-rule-shape"))),
        }
    }

    /// The row and column in the grid of a cell of the canvas, each with `shift` added.
    fn place(&self, id: usize, shift: usize) -> Option<(usize, usize)> {
        let id = Some(id).filter(|&id| id < self.area)?;
        let row = (id / self.width + shift).checked_sub(self.origin.0)?;
        Some((row, (id % self.width + shift).checked_sub(self.origin.1)?))
    }

    fn cell_at(&self, id: usize) -> Option<Cell> {
        let (row, col) = self.place(id, 0)?;
        checked::cell(row, col, self.size)
    }

    pub fn cell(&self, id: &str) -> Option<Cell> {
        self.cell_at(id.parse().ok()?)
    }

    /// The cell that has this small place in a corner or at a side.
    pub fn cell_around(&self, id: &str) -> Option<Cell> {
        self.cell_at(id.parse::<usize>().ok()? / SMALL_PLACES % self.area)
    }

    pub fn corner(&self, id: &str) -> Option<Corner> {
        let corner = self.place(id.parse::<usize>().ok()?.checked_sub(self.area)?, 1)?;
        Some(corner).filter(|&(row, col)| row.max(col) <= self.size)
    }
}
