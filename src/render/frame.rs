//! The walls and labels around a grid of text, for boxes and jigsaws alike.

use itertools::Itertools;
use textwrap::core::display_width;

use super::page::{Ink, Page};
use crate::board::{Cell, Geometry, PerCell};

/// Stands to the left of each cell of a shaded house.
pub(super) const SHADE: &str = ":";

impl Page {
    /// Draws each cell's lines of text in its place.
    pub(super) fn frame(
        &mut self,
        geometry: &Geometry,
        cells: &PerCell<Vec<String>>,
        is_shaded: &dyn Fn(Cell) -> bool,
    ) {
        let (size, walls) = (geometry.size(), Walls(geometry));
        let labels = (1..=size).map(|col| format!("c{col}")).collect_vec();
        let width_of = |col: usize| {
            let texts = (0..size).flat_map(|row| &cells[Cell::new(row, col)]).chain([&labels[col]]);
            texts.map(|text| display_width(text)).max().unwrap_or(0)
        };
        let widths = (0..size).map(width_of).collect_vec();
        let wraps = cells.values().iter().any(|lines| lines.len() > 1);

        let header =
            labels.iter().zip(&widths).map(|(label, &width)| format!("  {label:width$}")).join("");
        self.line(&self.inked(&format!("    {}", header.trim_end()), Ink::Faint));
        for row in 0..size {
            let rule = walls.rule_above(row, &widths);
            // Wrapped cells need a gap between rows, or they would run together.
            if wraps || rule.contains('-') {
                self.line(&rule);
            }
            let height = (0..size).map(|col| cells[Cell::new(row, col)].len()).max().unwrap_or(1);
            for level in 0..height {
                let label = if level == 0 { format!("r{}", row + 1) } else { String::new() };
                let mut line = self.inked(&format!("{label:>3} "), Ink::Faint);
                for (col, &width) in widths.iter().enumerate() {
                    let cell = Cell::new(row, col);
                    let text = cells[cell].get(level).map_or("", String::as_str);
                    line += if walls.left_of(row, col) { "|" } else { " " };
                    line +=
                        &if is_shaded(cell) { self.inked(SHADE, Ink::Shade) } else { " ".into() };
                    line += text;
                    line += &" ".repeat(width - display_width(text));
                }
                self.line(&(line + "|"));
            }
        }
        self.line(&walls.rule_above(size, &widths));
    }
}

/// Rows and columns here may lie just outside the grid; -1 wraps round, and is outside too.
struct Walls<'a>(&'a Geometry);

impl Walls<'_> {
    fn region(&self, row: usize, col: usize) -> Option<usize> {
        let is_latin_square = self.0.box_shape().is_some_and(|shape| shape.is_flat());
        let is_inside = row < self.0.size() && col < self.0.size();
        is_inside.then(|| if is_latin_square { 0 } else { self.0.regions()[Cell::new(row, col)] })
    }

    fn above(&self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row.wrapping_sub(1), col)
    }

    fn left_of(&self, row: usize, col: usize) -> bool {
        self.region(row, col) != self.region(row, col.wrapping_sub(1))
    }

    fn rule_above(&self, row: usize, widths: &[usize]) -> String {
        let mut line = "    ".to_owned();
        for col in 0..=widths.len() {
            let across = self.above(row, col) || self.above(row, col.wrapping_sub(1));
            let down = self.left_of(row, col) || self.left_of(row.wrapping_sub(1), col);
            line.push([[' ', '|'], ['-', '+']][usize::from(across)][usize::from(down)]);
            let fill = if self.above(row, col) { "-" } else { " " };
            line += &fill.repeat(widths.get(col).map_or(0, |width| width + 1));
        }
        line
    }
}
