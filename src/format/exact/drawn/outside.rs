//! Numbers outside the grid, with or without an arrow.

use itertools::Itertools;

use super::scene::Scene;
use super::sketch::{Mark, Point, Stroke};
use crate::board::ClueKind::{LittleKiller, Sandwich, Skyscraper, XSum};
use crate::board::{Cell, Clue, Side};

/// How far, in cells, a number may be from the tail of its arrow.
const REACH: f64 = 0.9;

pub fn read(scene: &mut Scene) {
    read_little_killers(scene);
    let kinds = [Sandwich, XSum, Skyscraper].into_iter().filter(|&kind| scene.is_stated(kind));
    let Ok(kind) = kinds.exactly_one() else { return };
    scene.take_marks(|scene, mark| {
        let place = [mark.centre.0, mark.centre.1].map(|x| x.floor() as isize);
        let (side, index) = Side::facing(place, scene.size)?;
        Some(Clue::new(kind, side.cells(index, scene.size)).with_value(number(mark, scene.size)?))
    });
}

fn number(mark: &Mark, size: usize) -> Option<u32> {
    mark.text.parse().ok().filter(|_| mark.centre.cell(size).is_none())
}

/// One number may have two arrows.
fn read_little_killers(scene: &mut Scene) {
    let (size, mut used) = (scene.size, Vec::new());
    let mut arrows = std::mem::take(&mut scene.sketch.arrows);
    arrows.retain(|arrow| {
        let Some(cells) = diagonal(arrow, size) else { return true };
        // The number stands behind the arrow, in line with it.
        let behind = Point::middle(cells[0])
            .towards(arrow.points[arrow.points.len() - 1].nearest_corner(), 2.0);
        let numbers =
            scene.sketch.marks.iter().filter_map(|it| Some((it.centre, number(it, size)?)));
        let nearest = numbers.min_by(|a, b| a.0.distance(behind).total_cmp(&b.0.distance(behind)));
        let Some((centre, total)) = nearest.filter(|it| it.0.distance(behind) < REACH) else {
            return true;
        };
        let is_added = scene.add(Clue::new(LittleKiller, cells).with_value(total));
        used.extend(is_added.then_some(centre));
        !is_added
    });
    scene.sketch.arrows = arrows;
    scene.sketch.marks.retain(|mark| !used.contains(&mark.centre));
}

/// The cells that an arrow outside the grid points along.
fn diagonal(arrow: &Stroke, size: usize) -> Option<Vec<Cell>> {
    let [.., tail, tip] = arrow.points[..] else { return None };
    let (down, right) = (tip.0 - tail.0, tip.1 - tail.1);
    let is_slanted = down.abs().min(right.abs()) > 0.5 * down.abs().max(right.abs());
    let corner = tip.nearest_corner();
    let first =
        Point(corner.0 + 0.5 * down.signum(), corner.1 + 0.5 * right.signum()).cell(size)?;
    let step = [down, right].map(|way| way.signum() as isize);
    let is_at_edge = first.ray(step.map(|way| -way), size).nth(1).is_none();
    (is_slanted && is_at_edge && arrow.points[0].cell(size).is_none())
        .then(|| first.ray(step, size).collect())
}
