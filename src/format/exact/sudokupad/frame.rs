//! Where the grid lies on a board that may have a margin for clues.

use itertools::Itertools;

use crate::board::{Cell, MIN_SIZE};
use crate::format::base::{Fault, Format, message};
use crate::format::draft::{Draft, rules};
use crate::format::exact::drawn::Point;
use crate::format::exact::fpuzzles;
use crate::format::exact::parts::checked;
use crate::format::json::Node;

#[derive(Clone, Copy)]
pub struct Frame {
    top: usize,
    left: usize,
    size: usize,
}

impl Frame {
    /// Also gives an empty draft of its size.
    pub fn find(grid: &Node, regions: Option<&Node>) -> Result<(Self, Draft), Fault> {
        let rows = grid.children();
        let width = rows.iter().map(|row| row.children().len()).max().unwrap_or_default();
        let is_inside = |it: &Self| it.top + it.size <= rows.len() && it.left + it.size <= width;
        let padded = regions
            .and_then(Self::around)
            .filter(|it| is_inside(it) && it.size < rows.len().max(width));
        if let Some(frame) = padded {
            return Ok((frame, checked::draft(Format::Fpuzzles, grid.at, frame.size)?));
        }
        let is_oblong =
            rows.len() >= MIN_SIZE && rows.iter().map(|row| row.children().len()).all_equal();
        let draft = fpuzzles::draft_for(grid).map_err(|fault| match is_oblong {
            true => grid.at.error(rules::refusal(message!("variant-oblong"))),
            false => fault,
        })?;
        Ok((Self { top: 0, left: 0, size: draft.size() }, draft))
    }

    /// The square that is filled by regions as large as its side.
    fn around(regions: &Node) -> Option<Self> {
        let sizes = regions.children().iter().map(|region| region.children().len()).counts();
        let size = sizes
            .into_iter()
            .filter(|&(size, count)| size >= MIN_SIZE && count >= size)
            .map(|it| it.0)
            .max()?;
        let regions = regions.children().iter().filter(|region| region.children().len() == size);
        let places: Vec<_> = regions.flat_map(Node::children).map(place).collect::<Option<_>>()?;
        let (top, bottom) = places.iter().map(|it| it.0).minmax().into_option()?;
        let (left, right) = places.iter().map(|it| it.1).minmax().into_option()?;
        (bottom - top + 1 == size && right - left + 1 == size).then_some(Self { top, left, size })
    }

    /// Whether a list of cells is more than a border round the whole grid, or round the margin.
    pub fn is_region(self, region: &Node) -> bool {
        let is_in_margin = |pair: &Node| place(pair).is_some() && self.cell(pair).is_none();
        let is_padded = self.top + self.left > 0;
        let is_margin = is_padded && region.children().iter().all(is_in_margin);
        !is_margin && ![0, self.size * self.size].contains(&region.children().len())
    }

    fn cell(self, pair: &Node) -> Option<Cell> {
        let (row, col) = place(pair)?;
        checked::cell(row.checked_sub(self.top)?, col.checked_sub(self.left)?, self.size)
    }

    /// A list of `[row, column]`, counted from 0.
    pub fn cells(self, list: &Node) -> Result<Vec<Cell>, Fault> {
        let cell = |pair: &Node| {
            self.cell(pair).ok_or_else(|| pair.at.error(message!("format-sudokupad-cell")))
        };
        list.children().iter().map(cell).collect()
    }

    pub fn point(self, pair: &Node) -> Option<Point> {
        let number = |node: &Node| node.text()?.parse::<f64>().ok().filter(|it| it.abs() < 1e6);
        let (row, col) = pair.children().iter().map(number).collect_tuple()?;
        Some(Point(row? - self.top as f64, col? - self.left as f64))
    }

    /// The middle of each of the board's cells, with its object.
    pub fn places(self, grid: &Node) -> impl Iterator<Item = (Point, &Node)> {
        grid.children().iter().enumerate().flat_map(move |(row, cells)| {
            let middle = move |col: usize| {
                Point(row as f64 + 0.5 - self.top as f64, col as f64 + 0.5 - self.left as f64)
            };
            cells
                .children()
                .iter()
                .enumerate()
                .filter(|it| it.1.is_object())
                .map(move |(col, node)| (middle(col), node))
        })
    }
}

fn place(pair: &Node) -> Option<(usize, usize)> {
    let (row, col) =
        pair.children().iter().map(|it| it.number().filter(|&it| it < 1000)).collect_tuple()?;
    row.zip(col)
}
