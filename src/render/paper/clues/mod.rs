//! A variant's clues, drawn as solvers know them. Shapes and letters tell them apart without colour.

mod cages;
mod lines;
mod signs;

use itertools::Itertools;

use super::canvas::{Canvas, Color, Point, point};
use super::prose::Prose;
use crate::board::{Cell, Clue, ClueKind, Geometry, Shape};
use crate::say;
use crate::wording::{house_rules, meaning};

const PALE: Color = Color(0xcfd2d7);

/// Draws on one grid. Lengths are counted in cells.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    pub geometry: &'a Geometry,
    pub corner: Point,
    pub unit: f32,
}

impl Easel<'_> {
    fn center(self, cell: Cell) -> Point {
        self.corner + point(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5) * self.unit
    }

    fn middle(self, cells: &[Cell]) -> Point {
        cells.iter().fold(point(0.0, 0.0), |sum, &cell| sum + self.center(cell))
            * (cells.len() as f32).recip()
    }

    /// What lies beneath the lines of the grid.
    pub fn under(self, canvas: &mut Canvas) {
        let clues = self.geometry.clues();
        signs::fills(self, canvas);
        // A thermometer is the widest, and would hide the rest.
        for clue in clues.iter().sorted_by_key(|clue| clue.kind() != ClueKind::Thermo) {
            lines::draw(self, canvas, clue);
        }
        clues.iter().for_each(|clue| lines::badge(self, canvas, clue));
        cages::draw(self, canvas);
    }

    /// What lies on those lines, and outside them.
    pub fn over(self, canvas: &mut Canvas) {
        self.geometry.clues().iter().for_each(|clue| signs::draw(self, canvas, clue));
    }
}

/// The room that numbers outside the grid need on each side, in cells.
pub(super) fn margin(geometry: &Geometry) -> f32 {
    let is_outside =
        |clue: &Clue| matches!(clue.kind().shape(), Shape::Lane | Shape::Side | Shape::Diagonal);
    if geometry.clues().iter().any(is_outside) { 0.85 } else { 0.0 }
}

/// A variant's rules in words, in a column this wide.
pub(super) fn rules(geometry: &Geometry, width: f32, size: f32) -> Prose {
    let mut prose = Prose::new(width, size);
    if geometry.has_clues() {
        prose.aside(&rule_sentences(geometry).join(" "));
    }
    prose
}

/// The rules beyond the usual, each with the sign that it has in a drawing.
pub(crate) fn rule_sentences(geometry: &Geometry) -> Vec<String> {
    let sentence = |clue: &Clue| {
        let meaning = meaning(clue, geometry.size());
        match (clue.kind(), lines::badge_of(clue)) {
            (_, Some(badge)) => say!("legend-badged", badge, meaning),
            (ClueKind::XSum, _) => say!("legend-circled", meaning),
            (ClueKind::Skyscraper, _) => say!("legend-squared", meaning),
            _ => meaning,
        }
    };
    house_rules(geometry).chain(geometry.clues().iter().map(sentence).unique()).collect()
}
