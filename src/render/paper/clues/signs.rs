//! The clues that stand in a cell, on an edge, at a corner, or outside the grid.

use itertools::Itertools;

use super::lines::arrow;
use super::{Easel, PALE};
use crate::board::ClueKind::*;
use crate::board::{Cell, Clue, Side};
use crate::render::paper::canvas::{Canvas, Color, Point, circle, point, square};

const TINT: Color = Color(0xe6e8ec);
const STEPS: [[isize; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

fn heading([down, right]: [isize; 2]) -> Point {
    point(right as f32, down as f32)
}

/// Tints, and the shapes that fill most of a cell.
pub(super) fn fills(easel: Easel, canvas: &mut Canvas) {
    let (unit, clues) = (easel.unit, easel.geometry.clues());
    let names = |kind| clues.iter().filter(move |clue| clue.kind() == kind).zip(1usize..);
    let named = names(ExtraRegion).map(|(clue, number)| (clue, format!("G{number}")));
    let clones = names(Clone).map(|(clue, number)| {
        (
            clue,
            format!(
                "{}{}",
                char::from(b'A' + ((number - 1) % 26) as u8),
                "'".repeat((number - 1) / 26)
            ),
        )
    });
    let named = named
        .chain(clones)
        .flat_map(|(clue, name)| clue.cells().iter().map(move |&cell| (cell, name.clone())));
    for (cell, names) in named.into_group_map().into_iter().sorted() {
        canvas.path(square(easel.center(cell), 0.94 * unit), Some(TINT), None);
        canvas.label(
            &names.join(" "),
            easel.center(cell) + point(0.28, 0.37) * unit,
            0.38 * unit,
            Color::GRAY.font(0.17 * unit),
        );
    }
    for (clue, &cell) in clues.iter().filter_map(|clue| Some((clue, clue.cells().first()?))) {
        let center = easel.center(cell);
        match clue.kind() {
            Odd => canvas.path(
                circle(center, 0.36 * unit),
                Some(PALE),
                Some(Color::GRAY.pen(0.012 * unit)),
            ),
            Even => canvas.path(
                square(center, 0.7 * unit),
                Some(PALE),
                Some(Color::GRAY.pen(0.012 * unit)),
            ),
            Min | Max => extreme(easel, canvas, clue, cell),
            _ => {}
        }
    }
}

fn chevron(canvas: &mut Canvas, center: Point, towards: Point, size: f32) {
    let (tip, back) = (center + towards * (0.5 * size), towards * -size);
    canvas.lines(
        [1.0, -1.0].map(|side| (tip, tip + back + back.turned() * side)),
        Color::INK.pen(0.3 * size),
    );
}

/// A sign towards each neighbour that it is compared with.
fn extreme(easel: Easel, canvas: &mut Canvas, clue: &Clue, cell: Cell) {
    canvas.path(square(easel.center(cell), 0.94 * easel.unit), Some(TINT), None);
    let is_alike =
        |other| easel.geometry.clues().binary_search(&Clue::new(clue.kind(), [other])).is_ok();
    for step in STEPS.into_iter().filter(|&step| {
        cell.ray(step, easel.geometry.size()).nth(1).is_some_and(|it| !is_alike(it))
    }) {
        let towards = heading(step) * if clue.kind() == Max { 1.0 } else { -1.0 };
        chevron(
            canvas,
            easel.center(cell) + heading(step) * (0.39 * easel.unit),
            towards,
            0.08 * easel.unit,
        );
    }
}

pub(super) fn draw(easel: Easel, canvas: &mut Canvas, clue: &Clue) {
    let (unit, cells) = (easel.unit, clue.cells());
    let (rim, number) =
        (Color::INK.pen(0.025 * unit), clue.value().map(|it| it.to_string()).unwrap_or_default());
    let disc = |canvas: &mut Canvas, radius: f32, fill, pen| {
        canvas.path(circle(easel.middle(cells), radius * unit), Some(fill), pen)
    };
    let write = |canvas: &mut Canvas, text: &str, center, room: f32, size: f32, color: Color| {
        if !text.is_empty() {
            canvas.label(text, center, room * unit, color.font(size * unit).bold());
        }
    };
    match clue.kind() {
        kind @ (WhiteDot | BlackDot) => {
            let [fill, ink] = if kind == WhiteDot {
                [Color::WHITE, Color::INK]
            } else {
                [Color::INK, Color::WHITE]
            };
            disc(canvas, if number.is_empty() { 0.12 } else { 0.15 }, fill, Some(rim));
            write(canvas, &number, easel.middle(cells), 0.24, 0.2, ink);
        }
        kind @ (X | V) => {
            disc(canvas, 0.15, Color::WHITE, None);
            write(canvas, &kind.name().to_uppercase(), easel.middle(cells), 0.3, 0.28, Color::INK);
        }
        GreaterThan => {
            disc(canvas, 0.15, Color::WHITE, None);
            chevron(
                canvas,
                easel.middle(cells),
                (easel.center(cells[1]) - easel.center(cells[0])).direction(),
                0.12 * unit,
            );
        }
        Quadruple => {
            disc(canvas, 0.29, Color::WHITE, Some(rim));
            let rows = clue
                .digits()
                .chunks(2)
                .map(|row| row.iter().map(|it| it.get()).join(" "))
                .collect_vec();
            for (at, row) in rows.iter().enumerate() {
                let drop = 0.2 * (at as f32 - 0.5 * (rows.len() - 1) as f32);
                write(
                    canvas,
                    row,
                    easel.middle(cells) + point(0.0, drop * unit),
                    0.42,
                    0.2,
                    Color::INK,
                );
            }
        }
        LittleKiller => match clue.slant(easel.geometry.size()) {
            Some(step) => {
                let at =
                    |cells_back: f32| easel.center(cells[0]) - heading(step) * (cells_back * unit);
                arrow(canvas, &[at(0.76), at(0.55)], 0.09 * unit, rim);
                write(canvas, &number, at(1.0), 0.5, 0.32, Color::INK);
            }
            // No arrow can point along these cells, so each of them bears the total.
            None => cells.iter().for_each(|&it| {
                write(
                    canvas,
                    &format!("+{number}"),
                    easel.center(it) + point(0.25, -0.37) * unit,
                    0.45,
                    0.17,
                    Color::GRAY,
                )
            }),
        },
        kind @ (Sandwich | XSum | Skyscraper) => {
            let Some((side, index)) = Side::of(cells) else { return };
            let center = outside(easel, clue, side, index);
            match kind {
                XSum => canvas.path(circle(center, 0.3 * unit), None, Some(rim)),
                Skyscraper => canvas.path(square(center, 0.54 * unit), None, Some(rim)),
                _ => {}
            }
            write(canvas, &number, center, 0.5, 0.36, Color::INK);
        }
        _ => {}
    }
}

/// Where a number stands. A sandwich's gives way to one that needs that side.
fn outside(easel: Easel, clue: &Clue, side: Side, index: usize) -> Point {
    let mut rivals = easel
        .geometry
        .clues()
        .iter()
        .filter(|it| *it != clue && matches!(it.kind(), Sandwich | XSum | Skyscraper));
    let is_taken =
        rivals.any(|it| it.kind() != Sandwich && Side::of(it.cells()) == Some((side, index)));
    let (cell, way) = match clue.kind() == Sandwich && is_taken {
        true => (clue.cells()[clue.cells().len() - 1], 1.0),
        false => (clue.cells()[0], -1.0),
    };
    easel.center(cell) + heading(side.step()) * (way * 0.95 * easel.unit)
}
