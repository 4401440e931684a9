//! Where a grid may be: around a large blob, or around a patch of blobs that look like cells.

use itertools::Itertools;

use super::blobs::{self, Blob};
use super::hull::Hull;
use crate::photo::picture::{Layer, Picture};
use crate::photo::plane::{Quad, area, mean, quantile};
use crate::photo::sets::Sets;

/// Blobs are looked for in the first layers with no more pixels than this.
const MOST_PIXELS: usize = 1_400_000;
const LAYERS: usize = 2;
/// In pixels of the layer.
const SMALLEST_GRID: f32 = 70.0;
const MOST_STRETCH: f32 = 2.2;
const MOST_CELLS: usize = 2000;
const CLASSIC: f32 = 9.0;

/// Ink may be faint or strong, and darker than the paper or lighter.
const INKS: [fn(i32, i32) -> bool; 4] = [
    |grey, mean| mean - grey > 2 + mean / 100,
    |grey, mean| mean - grey > 2 + mean / 14,
    |grey, mean| grey - mean > 2,
    |grey, mean| grey - mean > 9,
];

/// The largest first, and no two alike.
pub fn suggest(picture: &Picture) -> Vec<Quad> {
    let layers = picture.layers.iter().filter(|layer| layer.greys.len() <= MOST_PIXELS);
    let all =
        layers.take(LAYERS).flat_map(in_layer).sorted_by(|a, b| b.side().total_cmp(&a.side()));
    let mut distinct: Vec<Quad> = Vec::new();
    for quad in all {
        let is_alike = |other: &Quad| {
            quad.0.iter().zip(other.0).all(|(a, b)| a.distance(b) < quad.side() / 70.0)
        };
        if !distinct.iter().any(is_alike) {
            distinct.push(quad);
        }
    }
    distinct
}

fn in_layer(Layer { greys, scale }: &Layer) -> Vec<Quad> {
    let means = image::imageops::fast_blur(greys, 2.0 + (greys.len() as f32).sqrt() / 200.0);
    let mut quads = Vec::new();
    for is_ink in INKS {
        let blobs = blobs::find(greys, &means, is_ink);
        quads.extend(patches_of_cells(&blobs).iter().flat_map(|cells| around(cells)));
        let hulls = blobs.iter().map(|blob| &blob.hull);
        for hull in hulls.filter(|hull| area(&hull.0) > SMALLEST_GRID.powi(2)) {
            let is_close = |quad: &Quad| (0.75..1.35).contains(&(area(&quad.0) / area(&hull.0)));
            quads.extend(
                [hull.outer(), hull.inner(), hull.bounds()].into_iter().flatten().filter(is_close),
            );
        }
    }
    quads.retain(|quad| quad.stretch() < MOST_STRETCH && quad.side() > SMALLEST_GRID);
    quads.iter().map(|quad| Quad(quad.0.map(|corner| corner * (1.0 / scale)))).collect()
}

/// These find a grid whose frame runs into other print, or that is made of tiles.
fn patches_of_cells(blobs: &[Blob]) -> Vec<Vec<Quad>> {
    let as_cell = |blob: &Blob| {
        let quad = blob.hull.outer()?;
        let is_square = quad.stretch() < MOST_STRETCH && area(&blob.hull.0) > 0.87 * area(&quad.0);
        is_square.then(|| (quad, quad.side(), quad.centre(), blob.is_ink))
    };
    let cells =
        blobs.iter().filter_map(as_cell).sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MOST_CELLS);
    let patches = Sets::of_alike(
        cells.collect(),
        |&(_, larger, one, is_ink), &(_, smaller, other, is_too)| {
            is_ink == is_too && larger < 1.3 * smaller && one.distance(other) < 1.45 * larger
        },
    );
    let patches = patches.iter().filter(|cells| cells.len() >= 4);
    patches.map(|cells| cells.iter().map(|cell| cell.0).collect()).collect()
}

/// The outline of some cells. If they are a row or two off a 9x9, also each 9x9 that they may be.
fn around(cells: &[Quad]) -> Vec<Quad> {
    let hull = Hull::around(cells.iter().flat_map(|cell| cell.0).collect());
    let Some(outline) = hull.outer() else {
        return Vec::new();
    };
    let pitch = |cell: &Quad| {
        cells
            .iter()
            .map(|other| other.centre().distance(cell.centre()))
            .filter(|&it| it > 0.0)
            .fold(f32::MAX, f32::min)
    };
    let length = |quad: &Quad, way: usize| {
        (quad.0[way].distance(quad.0[way + 1]) + quad.0[way + 2].distance(quad.0[(way + 3) % 4]))
            / 2.0
    };
    let sample = cells.iter().step_by(cells.len().div_ceil(20));
    let gap = quantile(sample.map(|cell| pitch(cell) - length(cell, 0).min(length(cell, 1))), 0.5);
    let counts = [0, 1].map(|way| {
        ((length(&outline, way) + gap) / (mean(cells.iter().map(|cell| length(cell, way))) + gap))
            .round()
    });
    if counts.iter().any(|count| (count - CLASSIC).abs() > 2.0) {
        return [outline].into_iter().chain(hull.bounds()).collect();
    }
    let [across, down] = counts.map(|count| {
        let spare = (count - CLASSIC) as i32;
        (spare.min(0)..=spare.max(0))
            .map(move |first| [first as f32 / count, (first as f32 + CLASSIC) / count])
    });
    let place = outline.perspective();
    let grid = |([left, right], [top, bottom]): ([f32; 2], [f32; 2])| {
        Quad([place(left, top), place(right, top), place(right, bottom), place(left, bottom)])
    };
    across.cartesian_product(down).map(grid).chain([outline]).chain(hull.bounds()).collect()
}
