//! Circles and squares that are clues by themselves.

use itertools::Itertools;

use super::scene::Scene;
use super::sketch::{Mark, Point};
use crate::board::ClueKind::{Even, Odd, Quadruple};
use crate::board::{Clue, Digit, square_at};

/// How far from its corner a quadruple's digit may be drawn.
const REACH: f64 = 0.35;

pub fn read_quadruples(scene: &mut Scene) {
    let size = scene.size;
    let is_ring = |mark: &&Mark| {
        mark.is_circle(0.4, 1.0)
            && mark.paint().is_none()
            && mark.centre.distance(mark.centre.nearest_corner()) < 0.1
    };
    for corner in scene.sketch.marks.iter().filter(is_ring).map(|mark| mark.centre).collect_vec() {
        let is_part = |mark: &Mark| mark.centre.distance(corner) < REACH;
        let texts =
            scene.sketch.marks.iter().filter(|mark| is_part(mark)).map(|mark| &mark.text).join(" ");
        let square =
            Point(corner.0 - 0.5, corner.1 - 0.5).cell(size).and_then(|cell| square_at(cell, size));
        let clue = square
            .zip(digits(&texts, size))
            .map(|(cells, digits)| Clue::new(Quadruple, cells).with_digits(digits));
        if clue.is_some_and(|clue| scene.add(clue)) {
            scene.sketch.marks.retain(|mark| !is_part(mark));
        }
    }
}

fn digits(text: &str, size: usize) -> Option<Vec<Digit>> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    match size {
        ..=9 => words.flat_map(str::chars).map(|c| Digit::new(c.to_digit(10)? as usize)).collect(),
        _ => words.map(|word| Digit::new(word.parse().ok()?)).collect(),
    }
}

pub fn read_parities(scene: &mut Scene) {
    let is_square = |kind| scene.statement(kind).and_then(|statement| statement.is_of_squares);
    let are_swapped = is_square(Odd) == Some(true)
        && is_square(Even) != Some(true)
        && !scene.sketch.marks.is_empty()
        && (is_square(Even) == Some(false) || scene.sketch.marks.iter().all(|mark| !mark.is_round));
    let are_swapped = are_swapped || is_square(Even) == Some(false) && !scene.is_stated(Odd);
    scene.take_marks(|scene, mark| {
        let cell = mark.centre.centred_in(scene.size)?;
        let is_sized = [mark.width, mark.height].iter().all(|it| (0.4..0.98).contains(it));
        let is_plain = is_sized && mark.text.is_empty() && mark.angle % 90.0 == 0.0;
        // A bulb is painted too.
        let is_free = !mark.is_round || !scene.bulbs.contains(&cell);
        let kind = if mark.is_round != are_swapped { Odd } else { Even };
        let is_customary = mark.paint().is_some_and(|colour| colour.is_grey());
        let is_meant = scene.is_stated(kind)
            && (mark.paint().is_some() || !scene.used_circles.contains(&cell));
        let is_taken =
            mark.is_round && scene.used_circles.contains(&cell) && !scene.is_stated(kind);
        (is_plain && is_free && !is_taken && (is_meant || is_customary))
            .then(|| Clue::new(kind, [cell]))
    });
}
