//! The lines from corner to corner, which draw the regions and the diagonals.

use std::collections::HashSet;

use serde_json::Value;

use super::canvas::{Canvas, Corner};
use super::layer::entries;
use crate::board::Cell;
use crate::format::base::message;
use crate::format::draft::{Draft, Partition};
use crate::format::exact::parts::walls;

const WALL: u64 = 2;
const DOTTED: u64 = 12;

/// A line along or across one cell, with its ends in order.
type Stroke = (Corner, Corner);

pub fn read(layer: &Value, canvas: &Canvas, draft: &mut Draft) {
    let (mut walls, mut dotted, mut has_strays) = (HashSet::new(), HashSet::new(), false);
    for (ends, style) in entries(layer, "lineE") {
        match (strokes(ends, canvas), style.as_u64()) {
            (Some(strokes), Some(WALL)) => walls.extend(strokes),
            (Some(strokes), Some(DOTTED)) => dotted.extend(strokes),
            _ => has_strays = true,
        }
    }
    take_regions(&mut walls, draft);
    take_diagonals(&mut dotted, draft);
    if has_strays || !walls.is_empty() || !dotted.is_empty() {
        draft.leave_unread(&message!("unread-stray-lines").as_data());
    }
}

/// The strokes of a line that is level, upright or at half a right angle.
fn strokes(ends: &str, canvas: &Canvas) -> Option<Vec<Stroke>> {
    let (a, b) = ends.split_once(',')?;
    let (a, b) = (canvas.corner(a)?, canvas.corner(b)?);
    let (from, to) = (a.min(b), a.max(b));
    let (down, across) = (to.0 - from.0, to.1.abs_diff(from.1));
    let along = |from: usize, to: usize, steps| to.clamp(from.saturating_sub(steps), from + steps);
    let corner = |steps| (along(from.0, to.0, steps), along(from.1, to.1, steps));
    (down == across || down.min(across) == 0)
        .then(|| (0..down.max(across)).map(|steps| (corner(steps), corner(steps + 1))).collect())
}

/// The side that two neighbours share.
fn between((a, b): (Cell, Cell)) -> Stroke {
    ((b.row(), b.col()), (a.row() + 1, a.col() + 1))
}

/// Leaves the walls that are neither the frame nor a border between regions.
fn take_regions(drawn: &mut HashSet<Stroke>, draft: &mut Draft) {
    let size = draft.size();
    let is_frame = |a: usize, b: usize| a == b && [0, size].contains(&a);
    drawn.retain(|&(from, to)| !is_frame(from.0, to.0) && !is_frame(from.1, to.1));
    let open = walls::edges(size).filter(|&edge| !drawn.contains(&between(edge)));
    let regions = walls::regions(open, size);
    let borders = walls::edges(size).filter(|&(a, b)| regions[a] != regions[b]);
    match borders.filter(|&edge| drawn.remove(&between(edge))).count() {
        0 => draft.remove_boxes(),
        _ => draft.partition = Some(Partition::Regions(regions)),
    }
}

/// Leaves the strokes that are on no whole diagonal.
fn take_diagonals(drawn: &mut HashSet<Stroke>, draft: &mut Draft) {
    let size = draft.size();
    for from_top_left in [true, false] {
        let corner = |row| (row, if from_top_left { row } else { size - row });
        let diagonal: HashSet<_> = (0..size).map(|row| (corner(row), corner(row + 1))).collect();
        if diagonal.is_subset(drawn) {
            *drawn = &*drawn - &diagonal;
            draft.add_diagonal(from_top_left);
        }
    }
}
