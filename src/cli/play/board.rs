//! The walls, labels and cells of the board, drawn in their places.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use whydoku::Cell;
use whydoku::board::Walls;
use whydoku::render::Legend;
use whydoku::text::{column_name, row_name};

use super::cell::{View, sign};
use super::fit::{Fit, label_width};

/// Fills the spare room of the cells that a hint points at.
pub const SHADE: &str = "░";
const TOP: usize = Legend::TOP;
const LEFT: usize = Legend::LEFT;
/// Indexed by the walls that meet there: 1 left, 2 up, 4 right, 8 down.
const JOINTS: [&str; 16] =
    [" ", "╸", "╹", "┛", "╺", "━", "┗", "┻", "╻", "┓", "┃", "┫", "┏", "┳", "┣", "╋"];

pub fn draw(view: &View, fit: &Fit, cursor: Cell, buffer: &mut Buffer) {
    let mut pen = Pen { view, fit, buffer };
    let (geometry, scale) = (view.puzzle.geometry(), fit.scale);
    let label = |text: String, is_current| if is_current { text.bold() } else { text.dim() };
    for col in fit.cols.clone() {
        let name = if scale.width >= 3 { column_name(col) } else { (col + 1).to_string() };
        let text = label(name, col == cursor.col());
        pen.put(pen.wall_x(col) + 1 + (scale.width + 1 - text.width()) / 2, 0, text);
    }
    let mut y = 1;
    for row in fit.rows.start..=fit.rows.end {
        if scale.has_line_above(row, geometry) {
            pen.line_above(row, y);
            y += 1;
        }
        if row < fit.rows.end {
            let text = label(row_name(row), row == cursor.row());
            pen.put(label_width(geometry) - text.width(), y + (scale.height - 1) / 2, text);
            pen.sides(row, y);
            for cell in fit.cols.clone().map(|col| Cell::new(row, col)) {
                pen.cell(cell, y, cell == cursor);
            }
            y += scale.height;
        }
    }
}

struct Pen<'a> {
    view: &'a View<'a>,
    fit: &'a Fit,
    buffer: &'a mut Buffer,
}

impl Pen<'_> {
    /// A rectangle counted from the board's corner, less what lies outside the board.
    fn area(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let board = self.fit.board;
        Rect::new(board.x + x as u16, board.y + y as u16, width as u16, height as u16)
            .intersection(board)
    }

    fn put<'t>(&mut self, x: usize, y: usize, text: impl Into<Line<'t>>) {
        let text = text.into();
        let area = self.area(x, y, text.width(), 1);
        area.positions().for_each(|position| self.buffer[position].reset());
        text.render(area, self.buffer);
    }

    /// Where the wall to the left of a column stands.
    fn wall_x(&self, col: usize) -> usize {
        label_width(self.view.puzzle.geometry())
            + (col - self.fit.cols.start) * (self.fit.scale.width + 1)
    }

    fn line_above(&mut self, row: usize, y: usize) {
        let (walls, Fit { scale, cols, .. }) = (Walls(self.view.puzzle.geometry()), self.fit);
        for col in cols.start..=cols.end {
            let arms = walls.meeting_at(row, col);
            let joint = arms.iter().rev().fold(0, |bits, &arm| 2 * bits + usize::from(arm));
            let joint = if joint == 0 && self.cages().is_some() {
                "·".dim()
            } else if joint == 0 && scale.is_ruled {
                "┼".dim()
            } else {
                JOINTS[joint].into()
            };
            self.put(self.wall_x(col), y, joint);
            let line = match (walls.above(row, col), self.outline(row, col, TOP)) {
                (true, Some(_)) => Span::raw("━".repeat(scale.width)),
                (true, None) => "╍".repeat(scale.width).dim(),
                (false, Some(true)) if scale.is_ruled => self.thin("─".repeat(scale.width)),
                _ => continue,
            };
            self.put(self.wall_x(col) + 1, y, line);
        }
        let Some(legend) = self.view.legend.as_ref().filter(|_| row < self.fit.rows.end) else {
            return;
        };
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let (x, sign) = (self.wall_x(cell.col()) + 1, legend.signs[cell][TOP]);
            let label = &legend.labels[cell]
                [..legend.labels[cell].len().min(scale.width - usize::from(sign.is_some()))];
            self.put(x, y, Span::styled(label.to_owned(), self.view.painted(Color::Yellow)));
            sign.into_iter().for_each(|sign| {
                self.put(x + label.len().max(scale.width / 2), y, sign.to_string().bold())
            });
        }
    }

    /// Whether a thin line runs along this side of a place, or `None` inside a cage. Where there are
    /// cages, only their outlines have one.
    fn outline(&self, row: usize, col: usize, side: usize) -> Option<bool> {
        self.cages().map_or(Some(true), |legend| legend.outlines(row, col)[side])
    }

    fn cages(&self) -> Option<&Legend> {
        self.view.legend.as_ref().filter(|legend| legend.has_cages())
    }

    fn thin(&self, line: String) -> Span<'static> {
        if self.cages().is_some() { line.into() } else { line.dim() }
    }

    fn sides(&mut self, row: usize, y: usize) {
        let (walls, Fit { scale, cols, .. }) = (Walls(self.view.puzzle.geometry()), self.fit);
        for col in cols.start..=cols.end {
            let side = match (walls.left_of(row, col), self.outline(row, col, LEFT)) {
                (true, Some(_)) => Span::raw("┃"),
                (true, None) => "╏".dim(),
                (false, Some(true)) if scale.is_ruled || self.view.has_marks => {
                    self.thin("│".into())
                }
                _ => Span::raw(" "),
            };
            (y..y + scale.height).for_each(|y| self.put(self.wall_x(col), y, side.clone()));
            let legend = self.view.legend.as_ref().filter(|_| col < cols.end);
            if let Some(sign) = legend.and_then(|legend| legend.signs[Cell::new(row, col)][LEFT]) {
                self.put(self.wall_x(col), y + (scale.height - 1) / 2, sign.to_string().bold());
            }
        }
    }

    fn cell(&mut self, cell: Cell, y: usize, is_cursor: bool) {
        let (view, scale, x) = (self.view, self.fit.scale, self.wall_x(cell.col()) + 1);
        let is_in_extra_house =
            view.puzzle.geometry().extra_houses().any(|(_, cells)| cells.contains(&cell));
        for y in y..y + scale.height {
            if view.slide.shaded.contains(&cell) {
                self.put(
                    x,
                    y,
                    Span::styled(SHADE.repeat(scale.width), view.painted(Color::Blue).dim()),
                );
            } else if let Some((sign, color)) = view.tints.get(&cell).copied().map(sign) {
                self.put(x, y, Span::styled(sign.repeat(scale.width), view.painted(color).dim()));
            } else if is_in_extra_house {
                let edge = Span::styled(":", view.painted(Color::Magenta));
                [x, x + scale.width - 1].into_iter().for_each(|x| self.put(x, y, edge.clone()));
            }
        }
        for (column, line, text) in view.contents(cell, scale) {
            self.put(x + column, y + line, text);
        }
        if is_cursor {
            let area = self.area(x, y, scale.width, scale.height);
            self.buffer.set_style(area, Style::new().reversed().not_dim());
        }
    }
}
