//! Thermometers, arrows, and the lines that are otherwise told apart by colour.

use itertools::Itertools;

use super::{Easel, PALE};
use crate::board::ClueKind::*;
use crate::board::{Clue, ClueKind};
use crate::render::paper::canvas::{Canvas, Color, Pen, Point, Segment, circle};
use crate::say;

const SHAFT: Color = Color(0x8a9099);

/// Each line's colour, its width, and the length of its dashes if it has any.
const STROKES: [(ClueKind, u32, f32, Option<f32>); 6] = [
    (Whisper, 0x9fe0a2, 0.17, None),
    (Renban, 0xe3a6ea, 0.22, None),
    (Palindrome, PALE.0, 0.1, None),
    (RegionSum, 0x93cdf5, 0.13, Some(0.22)),
    (Entropic, 0xf8c69c, 0.26, None),
    (Modular, 0x8edccf, 0.08, Some(0.12)),
];

fn stroke(canvas: &mut Canvas, points: &[Point], pen: Pen) {
    let segments = points
        .iter()
        .enumerate()
        .map(|(at, &it)| if at == 0 { Segment::Move(it) } else { Segment::Line(it) });
    canvas.path(segments.collect(), None, Some(pen));
}

/// A thin line with an open head at its last point.
pub(super) fn arrow(canvas: &mut Canvas, points: &[Point], head: f32, pen: Pen) {
    let [.., before, tip] = *points else { return };
    let back = (before - tip).direction() * head;
    stroke(canvas, points, pen);
    stroke(canvas, &[tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8], pen);
}

pub(super) fn draw(easel: Easel, canvas: &mut Canvas, clue: &Clue) {
    let (unit, points) =
        (easel.unit, clue.cells().iter().map(|&cell| easel.center(cell)).collect_vec());
    let thin = SHAFT.pen(0.045 * unit);
    match clue.kind() {
        Thermo => {
            stroke(canvas, &points, PALE.pen(0.3 * unit));
            canvas.path(circle(points[0], 0.39 * unit), Some(PALE), None);
        }
        Between => {
            let ends = [points[0], points[points.len() - 1]];
            stroke(canvas, &points, SHAFT.pen(0.07 * unit));
            ends.into_iter().for_each(|end| {
                canvas.path(circle(end, 0.4 * unit), Some(Color(0xeef0f3)), Some(thin))
            });
        }
        Arrow => {
            let (pill, shaft) = points.split_at(clue.pill_and_shaft().0.len());
            let nearest = pill
                .iter()
                .min_by(|&&a, &&b| (a - shaft[0]).length().total_cmp(&(b - shaft[0]).length()));
            let mut path = nearest.into_iter().chain(shaft).copied().dedup().collect_vec();
            if let [.., before, tip] = &mut path[..] {
                *tip = *tip + (*tip - *before).direction() * (0.12 * unit);
            }
            arrow(canvas, &path, 0.17 * unit, thin);
            for pen in [SHAFT.pen(0.82 * unit), Color::WHITE.pen(0.73 * unit)] {
                if pill.len() > 1 {
                    stroke(canvas, pill, pen)
                } else {
                    canvas.path(circle(pill[0], pen.width / 2.0), Some(pen.color), None)
                }
            }
        }
        kind => {
            let Some(&(_, color, width, dash)) = STROKES.iter().find(|it| it.0 == kind) else {
                return;
            };
            stroke(
                canvas,
                &points,
                Pen { dash: dash.map(|it| it * unit), ..Color(color).pen(width * unit) },
            );
            if kind == Renban {
                stroke(canvas, &points, Color::WHITE.pen(0.07 * unit));
            }
        }
    }
}

/// The letter of a line, with a whisper's gap if that is not the usual one.
pub(super) fn badge_of(clue: &Clue) -> Option<String> {
    STROKES.iter().find(|it| it.0 == clue.kind())?;
    Some(
        say!("legend-badge", kind = clue.kind().name())
            + &clue.value().map(|gap| gap.to_string()).unwrap_or_default(),
    )
}

/// It stands on the first stretch, clear of both the digit and the edge.
pub(super) fn badge(easel: Easel, canvas: &mut Canvas, clue: &Clue) {
    let Some(text) = badge_of(clue) else { return };
    let [first, second] = [0, 1].map(|at| easel.center(clue.cells()[at]));
    let (center, radius) =
        (first + (second - first).direction() * (0.35 * easel.unit), 0.115 * easel.unit);
    canvas.path(circle(center, radius), Some(Color::WHITE), Some(SHAFT.pen(0.015 * easel.unit)));
    canvas.label(&text, center, 1.8 * radius, Color::INK.font(1.35 * radius).bold());
}
