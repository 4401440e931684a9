//! How large the cells are, and where the board and the text go, in a window of any size.

use std::ops::Range;

use ratatui::layout::Rect;
use whydoku::board::Walls;
use whydoku::{Cell, Geometry, Puzzle};

/// The columns beside the board, or else the lines under it, that text needs.
#[derive(Clone, Copy)]
struct Room(usize, usize);
const AMPLE: Room = Room(28, 7);
const TIGHT: Room = Room(22, 4);
const WIDEST_TEXT: usize = 100;
/// Narrower cells hide too many pencil marks: it is better to scroll.
const NARROWEST_WITH_MARKS: usize = 5;

#[derive(Clone, Copy)]
pub struct Scale {
    pub width: usize,
    /// A cell of several lines has a fixed place for each mark; one of a single line lists them.
    pub height: usize,
    /// Whether a line parts all the cells, and not only those of different boxes.
    pub is_ruled: bool,
}

pub struct Fit {
    pub scale: Scale,
    pub board: Rect,
    pub text: Rect,
    /// The part of the grid that is in view.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Scale {
    pub fn has_line_above(self, row: usize, geometry: &Geometry) -> bool {
        self.is_ruled || (0..geometry.size()).any(|col| Walls(geometry).above(row, col))
    }

    fn width_of(self, cols: usize, geometry: &Geometry) -> usize {
        label_width(geometry) + cols * (self.width + 1) + 1
    }

    fn height_of(self, rows: Range<usize>, geometry: &Geometry) -> usize {
        let lines = (rows.start..=rows.end).filter(|&row| self.has_line_above(row, geometry));
        1 + rows.len() * self.height + lines.count()
    }
}

pub fn label_width(geometry: &Geometry) -> usize {
    format!("r{}", geometry.size()).len()
}

/// The marks on each line of a tall cell.
pub fn marks_across(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

impl Fit {
    /// The roomiest fit that shows the whole board, or else one that scrolls to the cursor.
    pub fn new(
        area: Rect,
        puzzle: &Puzzle,
        has_marks: bool,
        has_clues: bool,
        cursor: Cell,
    ) -> Self {
        let (size, symbol) = (puzzle.size(), puzzle.symbols().width());
        let across = marks_across(size);
        let tall = [size.div_ceil(across) | 1, size.div_ceil(across)].map(|height| {
            (Scale { width: (across * (symbol + 1) + 1).max(7), height, is_ruled: true }, AMPLE)
        });
        let (widest, narrowest) = match has_marks {
            true => (size * symbol + 2, NARROWEST_WITH_MARKS.max(symbol + 2)),
            false => (symbol + 2, symbol + 1),
        };
        // Totals and signs stand on the lines between cells.
        let (widest, narrowest) =
            if has_clues { (widest.max(5), narrowest.max(3)) } else { (widest, narrowest) };
        let flat = |width, is_ruled| Scale { width, height: 1, is_ruled: is_ruled || has_clues };
        let flats = (narrowest..=widest).rev().flat_map(|width| {
            [(flat(width, true), AMPLE), (flat(width, false), AMPLE), (flat(width, false), TIGHT)]
        });
        let geometry = puzzle.geometry();
        (tall.into_iter().chain(flats))
            .find_map(|(scale, room)| Self::whole(area, geometry, scale, room))
            .unwrap_or_else(|| Self::scrolled(area, geometry, flat(narrowest, false), cursor))
    }

    fn whole(area: Rect, geometry: &Geometry, scale: Scale, room: Room) -> Option<Self> {
        let all = 0..geometry.size();
        let (width, height) =
            (scale.width_of(all.len(), geometry), scale.height_of(all.clone(), geometry));
        let beside = usize::from(area.width).checked_sub(width)?;
        let under = usize::from(area.height).checked_sub(height)?;
        let (board, text) = split(area, width, height, beside > room.0);
        let (rows, cols) = (all.clone(), all);
        (beside > room.0 || under >= room.1).then_some(Self { scale, board, text, rows, cols })
    }

    fn scrolled(area: Rect, geometry: &Geometry, scale: Scale, cursor: Cell) -> Self {
        let (size, mut width, mut height) =
            (geometry.size(), usize::from(area.width), usize::from(area.height));
        let is_beside = width >= 3 * TIGHT.0;
        if is_beside {
            width -= TIGHT.0 + 1;
        } else {
            height = height.saturating_sub(TIGHT.1);
        }
        let around = |centre: usize, fits: &dyn Fn(Range<usize>) -> bool| {
            let window = |length: usize| {
                let start = centre.saturating_sub(length / 2).min(size - length);
                start..start + length
            };
            (1..=size).rev().map(window).find(|it| fits(it.clone())).unwrap_or(centre..centre)
        };
        let rows = around(cursor.row(), &|rows| scale.height_of(rows, geometry) <= height);
        let cols = around(cursor.col(), &|cols| scale.width_of(cols.len(), geometry) <= width);
        let (board, text) = split(area, scale.width_of(cols.len(), geometry), height, is_beside);
        Self { scale, board, text, rows, cols }
    }
}

fn split(area: Rect, width: usize, height: usize, is_beside: bool) -> (Rect, Rect) {
    let board = Rect { width: width as u16, height: height as u16, ..area };
    let (x, y) = if is_beside { (board.right() + 1, area.y + 1) } else { (area.x, board.bottom()) };
    (board, Rect::new(x, y, WIDEST_TEXT as u16, area.height).intersection(area))
}
