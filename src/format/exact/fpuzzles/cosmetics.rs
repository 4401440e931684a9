//! What an f-puzzles setter has only drawn.

use itertools::Itertools;

use super::keys::place;
use crate::board::Clue;
use crate::format::exact::drawn::{Colour, Mark, Point, Sketch, Stroke};
use crate::format::json::Node;

/// A line's width is a share of half a cell, which has so many pixels.
const PIXELS: f64 = 32.0;
/// Of a shape, in cells.
const USUAL_SIZE: f64 = 0.5;

/// Adds an item of `line`, `circle`, `rectangle` or `text`, unless it only depicts one of `clues`.
pub fn add(sketch: &mut Sketch, key: &str, item: &Node, clues: &[Clue]) {
    if item.get(&["fromConstraint", "isNewConstraint"]).is_some_and(Node::is_set)
        && !clues.is_empty()
    {
        return;
    }
    let text = |key| item.get(&[key]).and_then(Node::text);
    let outline = text("outlineC").map_or(Some(Colour::BLACK), Colour::parse);
    let number = |key| item.get(&[key]).and_then(|it| it.text()?.parse::<f64>().ok());
    if key == "line" {
        for line in item.get(&["lines"]).map(Node::children).unwrap_or_default() {
            let points = points(line);
            let is_copy = |clue: &Clue| {
                let own = clue.cells().iter().map(|&it| Point::middle(it));
                points.iter().all(|point| own.clone().contains(point))
                    && own.clone().all(|point| points.contains(&point))
            };
            if !clues.iter().any(is_copy) {
                let thickness = number("width").unwrap_or_default() * PIXELS;
                sketch.strokes.push(Stroke { points, colour: outline, thickness });
            }
        }
        return;
    }
    let points = item.get(&["cells"]).map(points).unwrap_or_default();
    let is_shape = key != "text";
    sketch.marks.push(Mark {
        centre: Point::mean(&points),
        width: number("width").unwrap_or(USUAL_SIZE),
        height: number("height").unwrap_or(USUAL_SIZE),
        is_round: key == "circle",
        angle: number("angle").unwrap_or_default(),
        fill: text("baseC").and_then(Colour::parse).filter(|_| is_shape),
        border: outline.filter(|_| is_shape),
        text: item.get(&["value"]).and_then(Node::text).unwrap_or_default().trim().to_owned(),
    });
}

fn points(names: &Node) -> Vec<Point> {
    let places = names.children().iter().filter_map(|name| place(name.text()?));
    places.map(|[row, col]| Point(row as f64 + 0.5, col as f64 + 0.5)).collect()
}
