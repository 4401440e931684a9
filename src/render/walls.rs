//! The walls and labels around a grid of text, for boxes and jigsaws alike.

use std::ops::Range;

use itertools::Itertools;
use textwrap::core::display_width;

use super::page::{Ink, Page};
use crate::board::{Cell, Geometry, PerCell, Walls};

/// Stands to the left of each cell of a shaded house.
pub(super) const SHADE: &str = ":";

struct Outline<'a> {
    walls: Walls<'a>,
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
        let width_of = |col: usize| {
            let texts = (0..size).flat_map(|row| &cells[Cell::new(row, col)]);
            texts.map(|text| display_width(text)).fold(label('c', col).len(), usize::max)
        };
        let widths = (0..size).map(width_of).collect();
        let mut outline = Outline { walls: Walls(geometry), cells, is_shaded, widths, margin: 4 };
        if outline.width_of(0..size) > columns {
            outline.margin = label('r', size - 1).len() + 1;
        }
        let mut strip = 0..0;
        while strip.end < size {
            strip = outline.strip_from(strip.end, columns);
            if strip.start > 0 {
                self.gap();
            }
            outline.draw(self, strip.clone());
        }
    }
}

fn label(kind: char, index: usize) -> String {
    format!("{kind}{}", index + 1)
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
            cols.clone().map(|col| format!("  {:1$}", label('c', col), self.widths[col]));
        page.line(
            &page.inked(&format!("{:margin$}{}", "", labels.join("").trim_end()), Ink::Faint),
        );
        // Wrapped cells need a gap between rows, or they would run together.
        let wraps = self.cells.values().iter().any(|lines| lines.len() > 1);
        for row in 0..size {
            let rule = self.rule_above(row, cols.clone());
            if wraps || rule.contains('-') {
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
        let name = if level == 0 { label('r', row) } else { String::new() };
        let mut line = page.inked(&format!("{name:>0$} ", self.margin - 1), Ink::Faint);
        let wall = |col| if self.walls.left_of(row, col) { "|" } else { " " };
        for col in cols.clone() {
            let cell = Cell::new(row, col);
            let text = self.cells[cell].get(level).map_or("", String::as_str);
            let shade =
                if (self.is_shaded)(cell) { page.inked(SHADE, Ink::Shade) } else { " ".into() };
            line.extend([
                wall(col),
                &shade,
                text,
                &" ".repeat(self.widths[col] - display_width(text)),
            ]);
        }
        line + wall(cols.end)
    }

    fn rule_above(&self, row: usize, cols: Range<usize>) -> String {
        let mut line = " ".repeat(self.margin);
        for col in cols.start..=cols.end {
            let [left, up, right, down] = self.walls.meeting_at(row, col);
            line.push(
                [[' ', '|'], ['-', '+']][usize::from(left || right)][usize::from(up || down)],
            );
            if col < cols.end {
                line += &(if right { "-" } else { " " }).repeat(self.widths[col] + 1);
            }
        }
        line
    }
}
