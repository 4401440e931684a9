//! What a SudokuPad puzzle has drawn on it.

use itertools::Itertools;

use super::frame::Frame;
use crate::board::Cell;
use crate::format::draft::{Draft, Partition};
use crate::format::exact::drawn::{Colour, Mark, Point, Sketch, Stroke};
use crate::format::json::Node;

/// How far, in cells, a line may be from the corner that it is meant to reach.
const SLACK: f64 = 0.08;
/// In pixels. A thicker line on a border is drawn for a reason.
const THICKEST_GRID_LINE: f64 = 2.0;

/// All but the lines of the grid. The diagonals go straight into the draft.
pub fn sketch(root: &Node, grid: &Node, frame: Frame, draft: &mut Draft) -> Sketch {
    let list = |keys: &[&str]| root.get(keys).map(Node::children).unwrap_or_default().iter();
    let mut strokes = list(&["lines", "l"]).map(|line| stroke(line, frame)).collect_vec();
    strokes.retain(|stroke| !take_diagonal(stroke, draft) && !is_of_grid(stroke, draft));
    let marks = list(&["underlays", "u"]).chain(list(&["overlays", "o"])).map(|it| mark(it, frame));
    let in_margin = frame.places(grid).filter(|(place, _)| place.cell(draft.size()).is_none());
    let in_margin = in_margin.map(|(centre, cell)| Mark {
        centre,
        text: text(cell, &["value", "v"]),
        ..mark(cell, frame)
    });
    Sketch {
        strokes,
        arrows: list(&["arrows", "a"]).map(|arrow| stroke(arrow, frame)).collect(),
        marks: marks.chain(in_margin).collect(),
        shades: Vec::new(),
    }
}

fn text(node: &Node, keys: &[&str]) -> String {
    node.get(keys).and_then(Node::text).unwrap_or_default().trim().to_owned()
}

fn number(node: &Node, keys: &[&str]) -> f64 {
    text(node, keys).parse().ok().filter(|number: &f64| number.is_finite()).unwrap_or_default()
}

/// A line that is given as a path of SVG has no points, and is made to stay unread.
fn stroke(line: &Node, frame: Frame) -> Stroke {
    let points = line.get(&["wayPoints", "wp"]).map(Node::children).unwrap_or_default();
    let points: Option<Vec<_>> = points.iter().map(|pair| frame.point(pair)).collect();
    let points = points.filter(|_| line.get(&["d"]).is_none());
    Stroke {
        points: points.unwrap_or_else(|| vec![Point(-1.0, -1.0), Point(-1.0, -2.0)]),
        colour: line
            .get(&["color", "c", "stroke"])
            .and_then(Node::text)
            .map_or(Some(Colour::BLACK), Colour::parse),
        thickness: number(line, &["thickness", "th"]),
    }
}

fn mark(node: &Node, frame: Frame) -> Mark {
    let colour = |keys: &[&str]| Colour::parse(&text(node, keys));
    Mark {
        centre: node
            .get(&["center", "ct"])
            .and_then(|pair| frame.point(pair))
            .unwrap_or(Point(-1.0, -1.0)),
        width: number(node, &["width", "w"]),
        height: number(node, &["height", "h"]),
        is_round: node.get(&["rounded", "r"]).is_some_and(Node::is_set),
        angle: number(node, &["angle"]),
        fill: colour(&["backgroundColor", "c2"]),
        border: colour(&["borderColor", "c1"]),
        text: text(node, &["text", "te"]),
    }
}

fn take_diagonal(stroke: &Stroke, draft: &mut Draft) -> bool {
    let side = draft.size() as f64;
    let reaches = |row: f64| stroke.points.iter().any(|point| (point.0 - row).abs() < SLACK);
    let lies_along = |column: &dyn Fn(f64) -> f64| {
        reaches(0.0)
            && reaches(side)
            && stroke.points.iter().all(|it| (column(it.0) - it.1).abs() < SLACK)
    };
    let way = [(true, lies_along(&|row| row)), (false, lies_along(&|row| side - row))]
        .into_iter()
        .find(|it| it.1);
    way.map(|(from_top_left, _)| draft.add_diagonal(from_top_left)).is_some()
}

/// Whether it runs only along the walls of regions, or is a thin line between cells.
fn is_of_grid(stroke: &Stroke, draft: &Draft) -> bool {
    let size = draft.size();
    let regions =
        draft.region_labels().filter(|_| !matches!(draft.partition, Some(Partition::Boxes(_))));
    let is_thin =
        stroke.thickness <= THICKEST_GRID_LINE && stroke.colour.is_some_and(Colour::is_grey);
    let is_wall = |a: Option<Cell>, b: Option<Cell>| match (a.zip(b), &regions) {
        (Some((a, b)), Some(regions)) => is_thin || regions[a] != regions[b],
        (cells, _) => is_thin || cells.is_none(),
    };
    stroke.points.iter().tuple_windows().all(|(&from, &to)| {
        let (start, end) = (from.nearest_corner(), to.nearest_corner());
        let is_straight = from.distance(start).max(to.distance(end)) < SLACK
            && (start.0 == end.0 || start.1 == end.1);
        let (length, (down, right)) =
            (start.distance(end), if start.0 == end.0 { (0.5, 0.0) } else { (0.0, 0.5) });
        let mut middles =
            (0..length as usize).map(|step| start.towards(end, (step as f64 + 0.5) / length));
        let is_near =
            [start.0, start.1, end.0, end.1].iter().all(|it| (0.0..=size as f64).contains(it));
        is_straight
            && is_near
            && middles.all(|it| {
                is_wall(
                    Point(it.0 - down, it.1 - right).cell(size),
                    Point(it.0 + down, it.1 + right).cell(size),
                )
            })
    })
}
