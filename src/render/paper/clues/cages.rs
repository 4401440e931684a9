//! Cages: a dashed outline just inside their cells, and the total in a corner.

use super::Easel;
use crate::board::{Cell, ClueKind, PerCell, pieces};
use crate::render::paper::canvas::{Anchor, Canvas, Color, Pen, point, polygon};

/// How far inside its cells an outline runs, and how much further if it overlaps another.
const INSET: f32 = 0.08;
const FURTHER: f32 = 0.05;
const DEEPEST: u8 = 4;

pub(super) fn draw(easel: Easel, canvas: &mut Canvas) {
    let (size, unit) = (easel.geometry.size(), easel.unit);
    let (mut depths, mut labels) = (PerCell::filled(size, 0), PerCell::filled(size, Vec::new()));
    let mut letters = ('a'..='z').cycle();
    for cage in easel.geometry.clues().iter().filter(|clue| clue.kind() == ClueKind::Cage) {
        let cells = cage.cells();
        let depth = cells.iter().map(|&cell| depths[cell]).max().unwrap_or(0).min(DEEPEST);
        cells.iter().for_each(|&cell| depths[cell] = depth + 1);
        outline(easel, canvas, cells, INSET + FURTHER * f32::from(depth));
        // A letter shows which pieces belong together.
        let pieces = pieces(cells.to_vec());
        let mut label = cage.value().map(|total| total.to_string()).unwrap_or_default();
        label.extend((pieces.len() > 1).then(|| letters.next()).flatten());
        pieces
            .iter()
            .filter(|_| !label.is_empty())
            .for_each(|piece| labels[piece[0]].push(label.clone()));
    }
    for (cell, labels) in labels.iter().filter(|(_, labels)| !labels.is_empty()) {
        let (text, corner) = (labels.join(" "), easel.center(cell) - point(0.455, 0.455) * unit);
        let font = Color::INK.font(0.25 * unit).fitting(&text, 0.85 * unit);
        let (width, height) = (font.width(&text) + 0.02 * unit, 0.25 * unit);
        let patch = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
            .map(|(x, y)| corner + point(x, y));
        canvas.path(polygon(patch), Some(Color::WHITE), None);
        canvas.text(&text, corner + point(0.01, 0.22) * unit, Anchor::Start, font);
    }
}

fn outline(easel: Easel, canvas: &mut Canvas, cells: &[Cell], inset: f32) {
    let has = |cell: Cell, step| {
        cell.ray(step, easel.geometry.size()).nth(1).is_some_and(|it| cells.contains(&it))
    };
    let mut edges = Vec::new();
    for (&cell, [down, right]) in itertools::iproduct!(cells, [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
        // An edge stops short at a corner, runs on to the next cell's, or turns into a bay.
        let end = |sign: isize| {
            let along = [sign * right, -sign * down];
            let reach = match (has(cell, along), has(cell, [along[0] + down, along[1] + right])) {
                (false, _) => 0.5 - inset,
                (true, false) => 0.5,
                (true, true) => 0.5 + inset,
            };
            let offset = point(right as f32, down as f32) * (0.5 - inset)
                + point(along[1] as f32, along[0] as f32) * reach;
            easel.center(cell) + offset * easel.unit
        };
        edges.extend((!has(cell, [down, right])).then(|| (end(-1), end(1))));
    }
    canvas
        .lines(edges, Pen { dash: Some(0.06 * easel.unit), ..Color::INK.pen(0.018 * easel.unit) });
}
