//! The walls and labels around a grid of text, for boxes and jigsaws alike.

use std::ops::Range;

use itertools::Itertools;
use textwrap::core::display_width;

use super::legend::Legend;
use super::page::{Ink, Page};
use crate::board::{Cell, Geometry, PerCell, Walls};
use crate::text::label as message;
use crate::text::{column_name, row_name};

/// Stands to the left of each cell of a shaded house.
pub(super) const SHADE: &str = ":";
const TOP: usize = Legend::TOP;
const LEFT: usize = Legend::LEFT;

struct Outline<'a> {
    walls: Walls<'a>,
    legend: Option<&'a Legend>,
    cells: &'a PerCell<Vec<String>>,
    is_shaded: &'a dyn Fn(Cell) -> bool,
    /// That of each column's text.
    widths: Vec<usize>,
    /// The room for a row's label.
    margin: usize,
}

impl Page {
    /// Draws each cell's lines of text in its place.
    pub(super) fn walled(
        &mut self,
        geometry: &Geometry,
        cells: &PerCell<Vec<String>>,
        is_shaded: &dyn Fn(Cell) -> bool,
    ) {
        let (size, columns) = (geometry.size(), self.style.columns.unwrap_or(usize::MAX));
        let legend = Legend::of(geometry);
        let width_of = |col: usize| {
            let texts = (0..size).flat_map(|row| &cells[Cell::new(row, col)]);
            let marks = legend
                .iter()
                .flat_map(|it| (0..size).map(move |row| it.labels[Cell::new(row, col)].len()));
            texts
                .map(|text| display_width(text))
                .chain(marks)
                .fold(column_name(col).len(), usize::max)
        };
        let widths = (0..size).map(width_of).collect();
        let mut outline = Outline {
            walls: Walls(geometry),
            legend: legend.as_ref(),
            cells,
            is_shaded,
            widths,
            margin: 4,
        };
        if outline.width_of(0..size) > columns {
            outline.margin = row_name(size - 1).chars().count() + 1;
        }
        let mut strip = 0..0;
        while strip.end < size {
            strip = outline.strip_from(strip.end, columns);
            if strip.start > 0 {
                self.gap();
            }
            outline.draw(self, strip.clone());
        }
        let walls = legend.as_ref().filter(|it| it.has_cages()).map(|_| message("legend-walls"));
        for line in
            walls.into_iter().chain(legend.iter().flat_map(|it| &it.key).map(String::as_str))
        {
            self.hanging("    ", &self.inked(line, Ink::Faint));
        }
    }
}

impl Outline<'_> {
    fn width_of(&self, cols: Range<usize>) -> usize {
        self.margin + self.widths[cols].iter().map(|width| width + 2).sum::<usize>() + 1
    }

    /// As many of the grid's columns as fit, and whole boxes of them if it can be.
    fn strip_from(&self, start: usize, room: usize) -> Range<usize> {
        let size = self.widths.len();
        let mut ends = (start + 1..=size).rev().filter(|&end| self.width_of(start..end) <= room);
        let is_walled = |&end: &usize| (0..size).all(|row| self.walls.left_of(row, end));
        start..ends.clone().find(is_walled).or(ends.next()).unwrap_or(start + 1)
    }

    fn draw(&self, page: &mut Page, cols: Range<usize>) {
        let (size, margin) = (self.widths.len(), self.margin);
        let mut labels =
            cols.clone().map(|col| format!("  {:1$}", column_name(col), self.widths[col]));
        page.line(
            &page.inked(&format!("{:margin$}{}", "", labels.join("").trim_end()), Ink::Faint),
        );
        // Wrapped cells need a gap between rows, or they would run together.
        let wraps = self.cells.values().iter().any(|lines| lines.len() > 1);
        for row in 0..size {
            let rule = self.rule_above(row, cols.clone());
            if wraps || self.legend.is_some() || rule.contains('-') {
                page.line(&rule);
            }
            let height = cols.clone().map(|col| self.cells[Cell::new(row, col)].len()).max();
            for level in 0..height.unwrap_or(1) {
                page.line(&self.line(page, row, level, cols.clone()));
            }
        }
        page.line(&self.rule_above(size, cols));
    }

    fn line(&self, page: &Page, row: usize, level: usize, cols: Range<usize>) -> String {
        let name = if level == 0 { row_name(row) } else { String::new() };
        let mut line = page.inked(&format!("{name:>0$} ", self.margin - 1), Ink::Faint);
        let wall = |col| {
            let sign = self.sign(row, col, LEFT).filter(|_| level == 0);
            sign.unwrap_or(self.edge(row, col, LEFT)).to_string()
        };
        for col in cols.clone() {
            let cell = Cell::new(row, col);
            let text = self.cells[cell].get(level).map_or("", String::as_str);
            let shade =
                if (self.is_shaded)(cell) { page.inked(SHADE, Ink::Shade) } else { " ".into() };
            line.extend([
                &*wall(col),
                &shade,
                text,
                &" ".repeat(self.widths[col] - display_width(text)),
            ]);
        }
        line + &wall(cols.end)
    }

    /// What runs along the top or the left of a place, which may lie just outside the grid.
    fn edge(&self, row: usize, col: usize, side: usize) -> char {
        let is_wall =
            if side == TOP { self.walls.above(row, col) } else { self.walls.left_of(row, col) };
        let outline = self.legend.filter(|it| it.has_cages()).map(|it| it.outlines(row, col)[side]);
        match (is_wall, outline) {
            (true, None) | (false, Some(Some(true))) => ['-', '|'][side],
            (true, Some(Some(_))) => ['=', '#'][side],
            (true, Some(None)) => ['.', '\''][side],
            _ => ' ',
        }
    }

    fn sign(&self, row: usize, col: usize, side: usize) -> Option<char> {
        self.legend.filter(|_| row.max(col) < self.widths.len())?.signs[Cell::new(row, col)][side]
    }

    fn rule_above(&self, row: usize, cols: Range<usize>) -> String {
        let mut line = " ".repeat(self.margin);
        for col in cols.start..=cols.end {
            let [left, right] = [col.wrapping_sub(1), col].map(|col| self.edge(row, col, TOP));
            let [up, down] = [row.wrapping_sub(1), row].map(|row| self.edge(row, col, LEFT));
            line.push(match (left.max(right), up.max(down)) {
                (across, ' ') => across,
                (' ', upright) => upright,
                _ => '+',
            });
            if col < cols.end {
                let legend = self.legend.filter(|_| row < self.widths.len());
                let mut run = legend
                    .map(|it| it.labels[Cell::new(row, col)].chars().collect_vec())
                    .unwrap_or_default();
                let middle = run.len().max(1);
                run.resize(self.widths[col] + 1, right);
                run[middle] = self.sign(row, col, TOP).unwrap_or(right);
                line.extend(run);
            }
        }
        line
    }
}
