//! Which outlines hold a grid, and which of those the picture is of.

use itertools::Itertools;

use super::lines::{Line, Ridges};
use super::mesh::Mesh;
use super::outlines;
use crate::photo::picture::Picture;
use crate::photo::plane::{Quad, mean};

/// Sizes that are not read are tried too, so that a part of one is never taken for a puzzle.
const SIZES: &[usize] = &[4, 6, 8, 9, 12, 16];
const LEAST_FIT: f32 = 0.15;
/// A frame with less of its length there is taken to be undrawn.
const LEAST_FRAME: f32 = 0.75;
const MOST_TRIED: usize = 200;
/// A grid whose side is less than this share of the largest is an answer or an example.
const COMPANION: f32 = 0.75;

struct Fit {
    mesh: Mesh,
    /// By how much its lines stand out from the middles of its cells, up to 1.
    quality: f32,
    runs_on: bool,
}

/// The grid at the middle of the picture, or else all the largest, in reading order.
pub fn find(picture: &Picture) -> Vec<Mesh> {
    let (mut fits, mut tried) = (Vec::<Fit>::new(), 0);
    for outline in outlines::suggest(picture) {
        if tried == MOST_TRIED
            || fits.iter().any(|fit| {
                fit.quality > 3.0 * LEAST_FIT
                    && !fit.is_a_piece()
                    && outline.side() < 0.6 * fit.side()
            })
        {
            break;
        }
        tried += 1;
        // The lines give a truer outline than the blob did.
        let rough = Fit::best(&outline, picture, SIZES).filter(|fit| fit.quality > LEAST_FIT / 3.0);
        let fit = rough.and_then(|fit| Fit::best(&fit.mesh.outline(), picture, &[fit.mesh.size()]));
        fits.extend(fit.filter(|fit| fit.quality > LEAST_FIT));
    }
    // Beside a clear piece of a grid, a poor fit is only more of the same.
    let best = fits.iter().map(|fit| fit.quality).fold(0.0, f32::max);
    fits.retain(|fit| fit.quality > 0.4 * best && !fit.is_a_piece());
    let mut apart: Vec<Fit> = Vec::new();
    for fit in fits.into_iter().sorted_by(|a, b| b.merit().total_cmp(&a.merit())) {
        let is_companion = |other: &Fit| {
            let [own, others] = [&fit, other].map(|it| it.mesh.outline());
            !others.contains(own.centre())
                && !own.contains(others.centre())
                && fit.merit() > COMPANION * other.merit()
        };
        if apart.iter().all(is_companion) {
            apart.push(fit);
        }
    }
    let meshes = apart.into_iter().map(|fit| fit.mesh).collect_vec();
    match meshes.iter().find(|mesh| mesh.outline().contains(picture.size() * 0.5)) {
        Some(middle) => vec![middle.clone()],
        None => in_reading_order(meshes),
    }
}

fn in_reading_order(meshes: Vec<Mesh>) -> Vec<Mesh> {
    let outlines = meshes.iter().map(Mesh::outline).collect_vec();
    let place = |mesh: &Mesh| {
        let centre = mesh.outline().centre();
        let is_above = |other: &&Quad| other.centre().y + other.side() / 2.0 < centre.y;
        (outlines.iter().filter(is_above).count(), centre.x as u32)
    };
    meshes.into_iter().sorted_by_key(place).collect()
}

impl Fit {
    fn best(outline: &Quad, picture: &Picture, sizes: &[usize]) -> Option<Self> {
        let ridges = Ridges::within(outline, picture);
        sizes
            .iter()
            .map(|&size| Self::new(outline, &ridges, size))
            .max_by(|a, b| a.quality.total_cmp(&b.quality))
    }

    fn new(outline: &Quad, ridges: &[Ridges; 2], size: usize) -> Self {
        let lines = ridges
            .each_ref()
            .map(|way| (0..=size).map(|at| way.follow(at as f32, size)).collect_vec());
        // Many apps draw no frame, but one on a single side shows that the outline is a row off.
        let quality = |way: usize| {
            let drawn = lines[way][1..size].iter().map(|line| line.presence);
            let between = (0..size).map(|at| ridges[way].follow(at as f32 + 0.5, size).presence);
            let lopsided = (lines[way][0].presence - lines[way][size].presence).abs();
            0.7 * mean(drawn.clone()) - 0.2 * lopsided + 0.3 * drawn.fold(1.0, f32::min)
                - mean(between)
                - mean(lines[way][1..size].iter().map(|line| line.stray))
        };
        let (place, share) = (outline.perspective(), |at: usize| at as f32 / size as f32);
        let line = |lines: &[Line], at: usize, along: f32| match at {
            0 if lines[0].presence < LEAST_FRAME => {
                1.5 * lines[1].place(along) - 0.5 * lines[3].place(along)
            }
            _ if at == size && lines[at].presence < LEAST_FRAME => {
                1.5 * lines[at - 1].place(along) - 0.5 * lines[at - 3].place(along)
            }
            _ => lines[at].place(along),
        };
        let crossing =
            |row, col| place(line(&lines[0], col, share(row)), line(&lines[1], row, share(col)));
        Self {
            mesh: Mesh::new(size, crossing),
            quality: quality(0).min(quality(1)),
            runs_on: (0..2).any(|way| ridges[way].run_on(&lines[way][1..size])),
        }
    }

    /// An app's buttons may line up with a 9x9, so only a smaller grid is thought to go on.
    fn is_a_piece(&self) -> bool {
        self.runs_on && self.mesh.size() < 9
    }

    fn side(&self) -> f32 {
        self.mesh.outline().side()
    }

    fn merit(&self) -> f32 {
        self.side() / self.mesh.outline().stretch().sqrt()
            * self.quality
            * if self.runs_on { 0.8 } else { 1.0 }
    }
}
