//! One cell of the picture: its greys for the network, and the colours of its paper and ink.

use itertools::Itertools;

use super::grid::Mesh;
use super::network::PATCH;
use super::picture::{Colour, Picture, brightness};
use super::plane::{mean, quantile};
use crate::board::Cell;

/// A patch shows the cell in this many pixels, and a little of its neighbours.
const CELL: usize = 32;
/// The pixels this far from the patch's edge are clear of the cell's lines.
const BORDER: usize = 8;
/// Marks with less contrast than this stay faint, as print from the other side of the page should.
const LEAST_CONTRAST: f32 = 20.0;

/// A cell's tones, or with `beyond` those of the place so many cells across and down from it.
pub fn tones(picture: &Picture, mesh: &Mesh, cell: Cell, beyond: [f32; 2]) -> Vec<f32> {
    let layer = picture.layer_for(mesh.cell_side() / CELL as f32 / 2.0);
    let share =
        |pixel: usize, part: f32| (pixel as f32 + part - (PATCH - CELL) as f32 / 2.0) / CELL as f32;
    let grey = |(y, x)| {
        let parts = [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)];
        mean(parts.map(|(a, b)| {
            layer.grey(mesh.point(cell, beyond[0] + share(x, a), beyond[1] + share(y, b)))
        }))
    };
    normalized(evenly_lit((0..PATCH).cartesian_product(0..PATCH).map(grey).collect()))
}

/// Takes out a slope in the light that the corners agree on, as they do not if one holds ink.
fn evenly_lit(mut greys: Vec<f32>) -> Vec<f32> {
    const CORNER: usize = 4;
    let (near, far) = (BORDER, PATCH - BORDER - CORNER);
    let corner = |top: usize, left: usize| {
        quantile(
            (top..top + CORNER).flat_map(|y| greys[y * PATCH + left..][..CORNER].to_vec()),
            0.5,
        )
    };
    let [a, b, c, d] = [corner(near, near), corner(near, far), corner(far, near), corner(far, far)];
    let slope =
        |one: f32, other: f32| 0f32.clamp(one.min(other), one.max(other)) / (far - near) as f32;
    let (across, down) = (slope(b - a, d - c), slope(c - a, d - b));
    for (at, grey) in greys.iter_mut().enumerate() {
        *grey -= across * (at % PATCH) as f32 + down * (at / PATCH) as f32;
    }
    greys
}

/// The paper becomes 0 and the ink about 1, whichever is the darker. The training does the same.
fn normalized(greys: Vec<f32>) -> Vec<f32> {
    let middle = greys
        .chunks(PATCH)
        .take(PATCH - BORDER)
        .skip(BORDER)
        .flat_map(|row| &row[BORDER..PATCH - BORDER]);
    let paper = quantile(middle.clone().copied(), 0.5);
    let strongest = |best: f32, grey: &f32| best.max((grey - paper).abs());
    let contrast = middle.clone().fold(0.3 * greys.iter().fold(0.0, strongest), strongest);
    let scale =
        contrast.max(LEAST_CONTRAST).copysign(middle.map(|grey| (grey - paper).powi(3)).sum());
    greys.iter().map(|grey| ((grey - paper) / scale).clamp(-2.0, 2.0)).collect()
}

#[derive(Clone, Copy)]
pub struct Colours {
    pub paper: Colour,
    /// At the core of the strokes.
    pub ink: Colour,
    /// Whether the paper is of one exact colour, as in a screenshot.
    pub is_flat: bool,
}

impl Colours {
    pub fn of(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
        let shares = (0..CELL).map(|at| 0.18 + 0.64 * at as f32 / CELL as f32);
        let colours = shares
            .clone()
            .cartesian_product(shares)
            .map(|(x, y)| picture.colour(mesh.point(cell, x, y)));
        let mut colours = colours.collect_vec();
        let paper = [0, 1, 2].map(|channel| quantile(colours.iter().map(|it| it[channel]), 0.5));
        colours
            .sort_by_cached_key(|&colour| -(brightness(colour) - brightness(paper)).abs() as i32);
        let change = |count: usize| {
            [0, 1, 2]
                .map(|channel| mean(colours[..count].iter().map(|it| it[channel] - paper[channel])))
        };
        // Compression smears colour, so the hue is that of all the ink, and only the depth is the core's.
        let (core, all) = (change(colours.len() / 60), change(colours.len() / 5));
        let depth = brightness(core).abs() / brightness(all).abs().max(1.0);
        let is_flat = (brightness(colours[colours.len() * 2 / 5]) - brightness(paper)).abs() < 0.5;
        Self { paper, ink: [0, 1, 2].map(|channel| paper[channel] + depth * all[channel]), is_flat }
    }
}

/// How unlike two colours are. Light and shade count for less than hue.
pub fn difference(one: Colour, other: Colour) -> f32 {
    let change = [0, 1, 2].map(|channel| one[channel] - other[channel]);
    (colourfulness(change).powi(2) + (0.45 * brightness(change)).powi(2)).sqrt()
}

pub fn colourfulness([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}
