//! Arrows that start in a circle or a pill, or on another arrow.

use itertools::Itertools;

use super::paths::{self, Path};
use super::scene::Scene;
use super::sketch::{Mark, Point};
use crate::board::{Cell, Clue, ClueKind};
use crate::format::base::message;

pub fn read(scene: &mut Scene) {
    if scene.sketch.arrows.is_empty() || !scene.allows(ClueKind::Arrow) {
        return;
    }
    let size = scene.size;
    let mut pills = scene.sketch.marks.iter().filter_map(|mark| pill(mark, size)).collect_vec();
    pills.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    let mut shafts = Vec::new();
    scene
        .sketch
        .arrows
        .retain(|arrow| Path::of(arrow, size).map(|path| shafts.push(path)).is_none());
    let pill_at = |cell: Cell| pills.iter().find(|pill| pill.contains(&cell));
    // A shaft may start in the middle of a circle that another only passes through.
    let is_branch = |path: &Path| {
        let is_passed = shafts.iter().any(|other| other.cells[1..].contains(&path.first()));
        pill_at(path.first()).is_none() || is_passed && path.ends[0] == Point::middle(path.first())
    };
    let (mut branches, trunks): (Vec<_>, Vec<_>) = shafts.iter().cloned().partition(is_branch);
    let mut lines = trunks.into_iter().map(|path| path.cells).collect_vec();
    paths::graft(&mut lines, &mut branches, false);
    let stems = stems(scene, &mut branches, &|cell| pill_at(cell).is_some());
    lines.extend(stems);
    lines.extend(
        branches.extract_if(.., |path| pill_at(path.first()).is_some()).map(|path| path.cells),
    );
    let mut is_whole = branches.is_empty();
    for line in lines {
        let Some(pill) = pill_at(line[0]) else { continue };
        let shaft = line.iter().copied().skip_while(|cell| pill.contains(cell));
        let cells = pill.iter().copied().chain(shaft).collect_vec();
        is_whole &= scene.add(Clue::new(ClueKind::Arrow, cells).with_value(pill.len() as u32));
        scene.used_circles.extend(pill);
    }
    let used = &scene.used_circles;
    scene
        .sketch
        .marks
        .retain(|it| !pill(it, size).is_some_and(|it| it.len() > 1 && used.contains(&it[0])));
    if !is_whole {
        scene.draft.leave_unread(&message!("unread-lines").as_data());
    }
}

/// The arrows whose first stretch is a plain line from a circle, with no head.
fn stems(
    scene: &mut Scene,
    branches: &mut Vec<Path>,
    is_circled: &dyn Fn(Cell) -> bool,
) -> Vec<Vec<Cell>> {
    let (size, mut arrows) = (scene.size, Vec::new());
    scene.sketch.strokes.retain(|stroke| {
        let Some(path) = Path::of(stroke, size) else { return true };
        let path = if is_circled(path.first()) { path } else { path.reversed() };
        let is_like = |branch: &Path| {
            branch.colour == path.colour && (branch.thickness - path.thickness).abs() < 2.0
        };
        if !is_circled(path.first()) || !branches.iter().any(is_like) {
            return true;
        }
        let mut grown = vec![path.cells];
        paths::graft(&mut grown, branches, false);
        let is_stem = grown.len() > 1;
        arrows.extend(grown.drain(1..));
        !is_stem
    });
    arrows
}

/// The cells of a circle or a pill, in reading order.
fn pill(mark: &Mark, size: usize) -> Option<Vec<Cell>> {
    let is_turned = (mark.angle / 90.0).round() % 2.0 != 0.0;
    let (width, height) =
        if is_turned { (mark.height, mark.width) } else { (mark.width, mark.height) };
    let is_pill = mark.is_round
        && mark.has_shape()
        && mark.text.is_empty()
        && (0.4..=1.05).contains(&width.min(height));
    let (rows, columns) = (height.round().clamp(1.0, 9.0), width.round().clamp(1.0, 9.0));
    let first = Point(mark.centre.0 - (rows - 1.0) / 2.0, mark.centre.1 - (columns - 1.0) / 2.0)
        .centred_in(size)?;
    let step = if rows > columns { [1, 0] } else { [0, 1] };
    is_pill.then(|| first.ray(step, size).take(rows.max(columns) as usize).collect())
}
