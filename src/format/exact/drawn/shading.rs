//! Coloured cells: extra regions, fortresses and clones.

use itertools::Itertools;

use super::colour::Colour;
use super::scene::Scene;
use super::sketch::{Mark, Point};
use crate::board::ClueKind::{Clone, ExtraRegion, Max, Min};
use crate::board::{Cell, Clue, pieces};
use crate::format::draft::rules::Shading;

/// Small chevrons along a cell's edges point out of a maximum, and into a minimum.
pub fn read_chevrons(scene: &mut Scene) {
    let mut strokes = std::mem::take(&mut scene.sketch.strokes);
    strokes.retain(|stroke| {
        let clue = stroke.chevron().and_then(|(base, apex)| {
            let cell = apex.cell(scene.size).filter(|&cell| base.cell(scene.size) == Some(cell))?;
            let [near, far] = [base, apex].map(|point| point.distance(Point::middle(cell)));
            (near.min(far) > 0.25).then(|| Clue::new(if far > near { Max } else { Min }, [cell]))
        });
        !clue.is_some_and(|clue| scene.add(clue))
    });
    scene.sketch.strokes = strokes;
}

pub fn read(scene: &mut Scene) {
    let size = scene.size;
    let mut shades = std::mem::take(&mut scene.sketch.shades);
    scene
        .sketch
        .marks
        .retain(|mark| shaded(mark, size).map(|cells| shades.extend(cells)).is_none());
    let groups = shades
        .into_iter()
        .filter(|(_, colour)| !colour.is_white())
        .map(|(cell, colour)| (colour.hex(), cell));
    let mut left = Shading::default();
    for (colour, cells) in groups.into_group_map().into_iter().sorted() {
        let cells = cells.into_iter().sorted().dedup().collect_vec();
        if !take(scene, &cells) {
            cells.into_iter().for_each(|cell| left.add(cell, &colour));
        }
    }
    left.account(scene.draft);
}

/// The cells that a plain rectangle fills.
fn shaded(mark: &Mark, size: usize) -> Option<Vec<(Cell, Colour)>> {
    let is_whole = |length: f64| {
        length > 0.9 && (length - length.round()).abs() < 0.03 && length <= size as f64
    };
    let is_plain = is_whole(mark.width)
        && is_whole(mark.height)
        && !mark.is_round
        && mark.text.is_empty()
        && mark.angle == 0.0;
    let first =
        Point(mark.centre.0 - mark.height / 2.0 + 0.5, mark.centre.1 - mark.width / 2.0 + 0.5);
    let (first, colour) = (first.centred_in(size).filter(|_| is_plain)?, mark.paint()?);
    let rows = first.ray([1, 0], size).take(mark.height.round() as usize);
    Some(
        rows.flat_map(|it| it.ray([0, 1], size).take(mark.width.round() as usize))
            .map(|it| (it, colour))
            .collect(),
    )
}

/// Reads the cells of one colour, and says whether they are accounted for.
fn take(scene: &mut Scene, cells: &[Cell]) -> bool {
    let is_marked = |kind, cell| {
        scene.draft.clues.iter().any(|it| it.kind() == kind && it.cells().contains(cell))
    };
    let marked =
        [Max, Min, Clone].into_iter().find(|&kind| cells.iter().any(|cell| is_marked(kind, cell)));
    let stated = [Max, Min, Clone, ExtraRegion].into_iter().filter(|&kind| scene.is_stated(kind));
    if cells.iter().all(|cell| [Max, Min, Clone].into_iter().any(|kind| is_marked(kind, cell))) {
        return true;
    }
    let Some(kind) = marked.or(stated.exactly_one().ok()) else { return false };
    let clues = match kind {
        Clone if marked.is_some() => None,
        Clone => clones(&pieces(cells.to_vec())),
        ExtraRegion if cells.len() <= scene.size => Some(vec![Clue::new(kind, cells)]),
        ExtraRegion => {
            let regions = pieces(cells.to_vec()).into_iter();
            regions
                .map(|cells| (cells.len() <= scene.size).then(|| Clue::new(kind, cells)))
                .collect()
        }
        _ => Some(cells.iter().map(|&cell| Clue::new(kind, [cell])).collect()),
    };
    clues.is_some_and(|clues| clues.into_iter().all(|clue| scene.add(clue)))
}

/// Gives `None` unless all the areas have one shape.
fn clones(areas: &[Vec<Cell>]) -> Option<Vec<Clue>> {
    let shape = |area: &Vec<Cell>| {
        let from_first =
            |cell: &Cell| (cell.row() - area[0].row(), cell.col().wrapping_sub(area[0].col()));
        area.iter().map(from_first).collect_vec()
    };
    let twins = areas.iter().tuple_windows().flat_map(|(a, b)| a.iter().zip(b));
    (areas.len() > 1 && areas.iter().map(shape).all_equal())
        .then(|| twins.map(|(&a, &b)| Clue::new(Clone, [a, b])).collect())
}
