//! What is drawn on a grid, whichever program drew it.

use super::colour::Colour;
use crate::board::Cell;

/// A row and a column, counted in cells from the top left corner of the grid.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn middle(cell: Cell) -> Self {
        Self(cell.row() as f64 + 0.5, cell.col() as f64 + 0.5)
    }

    pub fn mean(points: &[Self]) -> Self {
        let count = points.len() as f64;
        let sum = points.iter().fold(Self(0.0, 0.0), |sum, it| Self(sum.0 + it.0, sum.1 + it.1));
        Self(sum.0 / count, sum.1 / count)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.0 - other.0).hypot(self.1 - other.1)
    }

    /// So many times the way from here to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }

    pub fn cell(self, size: usize) -> Option<Cell> {
        let is_inside = |x: f64| (0.0..size as f64).contains(&x);
        (is_inside(self.0) && is_inside(self.1))
            .then(|| Cell::new(self.0 as usize, self.1 as usize))
    }

    /// The cell that it is in the middle of, give or take a little.
    pub fn centred_in(self, size: usize) -> Option<Cell> {
        self.cell(size).filter(|&cell| self.distance(Self::middle(cell)) < 0.2)
    }

    pub fn nearest_corner(self) -> Self {
        Self(self.0.round(), self.1.round())
    }

    /// The two cells, in reading order, whose edge it is in the middle of.
    pub fn edge(self, size: usize) -> Option<[Cell; 2]> {
        [Self(0.5, 0.0), Self(0.0, 0.5)].into_iter().find_map(|half| {
            let [before, after] = [-1.0, 1.0]
                .map(|sign| Self(self.0 + sign * half.0, self.1 + sign * half.1).centred_in(size));
            Some([before?, after?])
        })
    }
}

/// A line, or the shaft of an arrow with its head last.
#[derive(Debug, Clone)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Option<Colour>,
    /// In pixels, of which a cell has 64.
    pub thickness: f64,
}

/// A shape, some text, or both.
#[derive(Debug, Clone)]
pub struct Mark {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    pub angle: f64,
    pub fill: Option<Colour>,
    pub border: Option<Colour>,
    pub text: String,
}

impl Mark {
    /// Its fill, unless that is as white as the paper.
    pub fn paint(&self) -> Option<Colour> {
        self.fill.filter(|colour| !colour.is_white())
    }

    pub fn has_shape(&self) -> bool {
        let is_seen =
            self.paint().is_some() || self.border.is_some_and(|colour| !colour.is_white());
        is_seen && self.width.min(self.height) > 0.0
    }

    /// Whether it is round, and so many cells across.
    pub fn is_circle(&self, least: f64, most: f64) -> bool {
        self.is_round
            && self.has_shape()
            && [self.width, self.height].iter().all(|it| (least..=most).contains(it))
    }

    /// Whether it is a circle that takes up most of this cell.
    pub fn circles(&self, size: usize) -> Option<Cell> {
        self.centre.centred_in(size).filter(|_| self.is_circle(0.4, 1.05) && self.text.is_empty())
    }
}

#[derive(Default)]
pub struct Sketch {
    pub strokes: Vec<Stroke>,
    pub arrows: Vec<Stroke>,
    pub marks: Vec<Mark>,
    /// Cells that are coloured whole.
    pub shades: Vec<(Cell, Colour)>,
}

impl Sketch {
    pub fn len(&self) -> usize {
        let points =
            self.strokes.iter().chain(&self.arrows).map(|stroke| stroke.points.len().max(1));
        points.sum::<usize>() + self.marks.len() + self.shades.len()
    }
}
