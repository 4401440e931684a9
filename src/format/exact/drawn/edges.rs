//! Marks between two cells: dots, letters and signs.

use super::scene::Scene;
use super::sketch::{Mark, Point, Stroke};
use crate::board::ClueKind::{BlackDot, GreaterThan, V, WhiteDot, X};
use crate::board::{Cell, Clue};

/// Each sign with the rows and columns that it points along.
const SIGNS: [(&[&str], [f64; 2]); 4] = [
    (&["<", "＜", "‹"], [0.0, -1.0]),
    (&[">", "＞", "›"], [0.0, 1.0]),
    (&["^", "∧", "Λ", "ʌ"], [-1.0, 0.0]),
    (&["v", "V", "∨"], [1.0, 0.0]),
];

pub fn read(scene: &mut Scene) {
    join_texts(&mut scene.sketch.marks, scene.size);
    scene.take_marks(|scene, mark| {
        let cells = mark.centre.edge(scene.size)?;
        let is_letter = scene.is_stated(V) || !scene.is_stated(GreaterThan);
        match mark.text.as_str() {
            "X" | "x" => Some(Clue::new(X, cells)),
            "V" | "v" if is_letter => Some(Clue::new(V, cells)),
            _ => dot(scene, mark, cells).or_else(|| typed_sign(mark, cells)),
        }
    });
    let mut strokes = std::mem::take(&mut scene.sketch.strokes);
    strokes.retain(|stroke| !drawn_sign(stroke, scene.size).is_some_and(|clue| scene.add(clue)));
    scene.sketch.strokes = strokes;
}

/// Puts text that is drawn apart into the dot that it lies on.
fn join_texts(marks: &mut Vec<Mark>, size: usize) {
    let is_on_edge = |mark: &Mark| mark.centre.edge(size).is_some();
    let texts: Vec<Mark> =
        marks.extract_if(.., |mark| is_on_edge(mark) && !mark.has_shape()).collect();
    for text in texts {
        match marks
            .iter_mut()
            .find(|it| it.text.is_empty() && it.centre.distance(text.centre) < 0.15)
        {
            Some(shape) => shape.text = text.text,
            None => marks.push(text),
        }
    }
}

fn dot(scene: &Scene, mark: &Mark, cells: [Cell; 2]) -> Option<Clue> {
    mark.is_circle(0.1, 0.55).then_some(())?;
    let kind = match mark.paint() {
        None => WhiteDot,
        Some(colour) if colour.is_dark() => BlackDot,
        Some(_) => return None,
    };
    let stated = scene.prose.statements().filter(|it| it.is_of(kind)).find_map(|it| it.value);
    let value = if mark.text.is_empty() { stated } else { Some(mark.text.parse().ok()?) };
    Some(Clue::new(kind, cells).with_value(value))
}

fn typed_sign(mark: &Mark, cells: [Cell; 2]) -> Option<Clue> {
    let [down, right] = SIGNS.iter().find(|(signs, _)| signs.contains(&mark.text.as_str()))?.1;
    let (sine, cosine) = mark.angle.to_radians().sin_cos();
    pointing(cells, [down * cosine + right * sine, right * cosine - down * sine])
}

/// A chevron across an edge.
fn drawn_sign(stroke: &Stroke, size: usize) -> Option<Clue> {
    let (base, apex) = stroke.chevron()?;
    let cells =
        base.towards(apex, 0.5).edge(size).filter(|_| base.cell(size) != apex.cell(size))?;
    let length = base.distance(apex);
    pointing(cells, [(apex.0 - base.0) / length, (apex.1 - base.1) / length])
}

/// The sign points at the smaller digit.
fn pointing([first, second]: [Cell; 2], [down, right]: [f64; 2]) -> Option<Clue> {
    let along = if first.row() == second.row() { right } else { down };
    (along.abs() > 0.9).then(|| {
        Clue::new(GreaterThan, if along > 0.0 { [first, second] } else { [second, first] })
    })
}

impl Stroke {
    /// The middle of its open side, and its point, if it is a small angle.
    pub(super) fn chevron(&self) -> Option<(Point, Point)> {
        let [first, apex, last] = self.points[..] else { return None };
        (first.distance(apex).max(last.distance(apex)) < 0.45)
            .then(|| (first.towards(last, 0.5), apex))
    }
}
