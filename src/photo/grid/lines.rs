//! The lines inside an outline, which may bend as a page curls.

use std::ops::Range;

use itertools::Itertools;

use crate::photo::picture::Picture;
use crate::photo::plane::{Quad, mean, quantile};

/// The outline is straightened to a square of this many pixels, with a margin.
pub const SIDE: usize = 360;
const MARGIN: usize = 48;
const WHOLE: usize = SIDE + 2 * MARGIN;
/// A line is followed through strips of this many pixels.
const STRIP: usize = 6;
const INSIDE: Range<usize> = MARGIN / STRIP..(MARGIN + SIDE) / STRIP;
/// A line differs from the paper this many pixels to each side.
const HALF_WIDTH: usize = 3;
/// What a line pays for moving over by a pixel, and in each strip for each pixel that it is out of place.
const BEND_COST: f32 = 0.3;
const OFFSET_COST: f32 = 0.006;

/// How strongly each place of each strip looks like part of a line that runs one way. 1 is noise.
pub struct Ridges {
    strips: Vec<[f32; WHOLE]>,
    /// What a line gains by passing through each place inside the outline.
    gains: Vec<[f32; WHOLE]>,
    /// Whether the picture goes on past each end of the lines.
    has_margins: [bool; 2],
}

pub struct Line {
    /// Where it crosses each strip.
    places: Vec<usize>,
    /// The share of its length that is there.
    pub presence: f32,
    /// How far it is from where it should be, in cells.
    pub stray: f32,
}

impl Ridges {
    /// For the lines that run down, and for those that run across.
    pub fn within(outline: &Quad, picture: &Picture) -> [Self; 2] {
        let (layer, place) =
            (picture.layer_for(outline.side() / SIDE as f32), outline.perspective());
        let share = |pixel: usize| (pixel as f32 + 0.5 - MARGIN as f32) / SIDE as f32;
        let mut strips = [(); 2].map(|()| vec![[0.0; WHOLE]; WHOLE / STRIP]);
        for y in 0..WHOLE {
            for x in 0..WHOLE {
                let grey = layer.grey(place(share(x), share(y))) / STRIP as f32;
                strips[0][y / STRIP][x] += grey;
                strips[1][x / STRIP][y] += grey;
            }
        }
        let [down, across] = strips;
        let ends = [share(MARGIN / 2), share(WHOLE - MARGIN / 2)];
        [
            Self::of(down, ends.map(|y| picture.contains(place(0.5, y)))),
            Self::of(across, ends.map(|x| picture.contains(place(x, 0.5)))),
        ]
    }

    fn of(strips: Vec<[f32; WHOLE]>, has_margins: [bool; 2]) -> Self {
        let ridge = |greys: &[f32; WHOLE], at: usize| {
            let sides = [at.saturating_sub(HALF_WIDTH), (at + HALF_WIDTH).min(WHOLE - 1)];
            let [a, b] = sides.map(|side| greys[side] - greys[at]);
            // The edge of a tile counts, but less than the middle of a stroke.
            (a.abs() + b.abs()) / 4.0 + if a * b > 0.0 { a.abs().min(b.abs()) / 2.0 } else { 0.0 }
        };
        let ridges: Vec<[f32; WHOLE]> =
            strips.iter().map(|greys| std::array::from_fn(|at| ridge(greys, at))).collect();
        let inside = ridges[INSIDE]
            .iter()
            .flat_map(|strip| strip[MARGIN..][..SIDE].iter().step_by(7).copied());
        let noise = 1.0 + 3.5 * quantile(inside, 0.25);
        let strips = ridges.iter().map(|strip| strip.map(|ridge| ridge / noise)).collect_vec();
        // The second part draws a line to its middle, where the first is already full.
        let gain = |ridge| presence(ridge) + 0.3 * presence(ridge / 8.0);
        Self {
            gains: strips[INSIDE].iter().map(|strip| strip.map(gain)).collect(),
            strips,
            has_margins,
        }
    }

    /// The best line within a quarter of a cell of this many cells from the start.
    pub fn follow(&self, cells: f32, size: usize) -> Line {
        let cell = SIDE as f32 / size as f32;
        let (aim, reach) = (MARGIN + (cells * cell) as usize, (cell / 4.0) as usize);
        let (first, width) = (aim - reach, 2 * reach + 1);
        // The best total of a line that ends at each place of each strip.
        let mut totals = vec![0.0; (INSIDE.len() + 1) * width];
        let origin = |totals: &[f32], at: usize| {
            let [left, right] = [at.saturating_sub(1), (at + 1).min(width - 1)];
            let side = if totals[left] > totals[right] { left } else { right };
            if totals[side] - BEND_COST > totals[at] {
                (side, totals[side] - BEND_COST)
            } else {
                (at, totals[at])
            }
        };
        for (number, gains) in self.gains.iter().enumerate() {
            let (before, after) = totals[number * width..].split_at_mut(width);
            for at in 0..width {
                after[at] = origin(before, at).1 + gains[first + at]
                    - OFFSET_COST * at.abs_diff(reach) as f32;
            }
        }
        let last = &totals[INSIDE.len() * width..];
        let mut at = last.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(reach);
        let mut places = vec![0; INSIDE.len()];
        for (place, before) in places.iter_mut().zip(totals.chunks(width)).rev() {
            (*place, at) = (first + at, origin(before, at).0);
        }
        let presence =
            mean(self.strips[INSIDE].iter().zip(&places).map(|(strip, &at)| presence(strip[at])));
        let stray = mean(places.iter().map(|at| at.abs_diff(aim) as f32)) / cell;
        Line { places, presence, stray }
    }

    /// Whether most of these lines run on past either end, as they do in a part of a larger grid.
    pub fn run_on(&self, lines: &[Line]) -> bool {
        let near = |strip: &[f32; WHOLE], at: usize| {
            strip[at - 2..=at + 2].iter().copied().fold(0.0, f32::max)
        };
        let goes_through =
            |strips: &[[f32; WHOLE]], at| strips.iter().all(|strip| near(strip, at) > 1.0);
        let ends = [
            (&self.strips[INSIDE.start - 5..INSIDE.start - 1], 0),
            (&self.strips[INSIDE.end + 1..INSIDE.end + 5], INSIDE.len() - 1),
        ];
        ends.iter().zip(self.has_margins).any(|(&(strips, end), has_margin)| {
            has_margin
                && 3 * lines.iter().filter(|line| goes_through(strips, line.places[end])).count()
                    > 2 * lines.len()
        })
    }
}

fn presence(ridge: f32) -> f32 {
    ridge * ridge / (1.0 + ridge * ridge)
}

impl Line {
    /// Where it is, this far along. Both are shares of the outline's side.
    pub fn place(&self, along: f32) -> f32 {
        let strip = ((along * self.places.len() as f32) as usize).min(self.places.len());
        let near = &self.places[strip.saturating_sub(3)..self.places.len().min(strip + 3)];
        (mean(near.iter().map(|&at| at as f32)) + 0.5 - MARGIN as f32) / SIDE as f32
    }
}
