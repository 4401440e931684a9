//! Telling handwriting from print: by a digit's own look, and by whether it is set like the others.

use itertools::Itertools;

use super::network::{Glance, PATCH};
use crate::board::{Cell, PerCell};

/// The odds of handwriting are divided by this for a digit that is set like the print, and
/// multiplied by it for one that is far from that.
const SETTING: f32 = 15.0;
/// Where nearly all the digits are set alike, they are print, however odd the typeface.
const UNIFORM: f32 = 0.85;

/// The rows of its patch at which a digit starts and ends.
#[derive(Clone, Copy)]
struct Extent([f32; 2]);

impl Extent {
    fn of(tones: &[f32]) -> Self {
        let inks = tones
            .chunks(PATCH)
            .map(|row| row[10..PATCH - 10].iter().copied().fold(0.0, f32::max))
            .collect_vec();
        let edge = |way: isize| {
            let ink = |step: isize| inks[(PATCH / 2).wrapping_add_signed(way * step)];
            let last =
                (0..14).take_while(|&step| ink(step).max(ink(step + 1)) > 0.4).last().unwrap_or(0);
            last as f32
                + ((ink(last) - 0.4) / (ink(last) - ink(last + 1)).max(0.01)).clamp(0.0, 1.0)
        };
        Self([-edge(-1), edge(1)])
    }

    /// Up to 1 for digits that are set alike. The grid's own place is less sure than a digit's height.
    fn unlikeness(self, other: Self) -> f32 {
        let [top, bottom] = [0, 1].map(|end| self.0[end] - other.0[end]);
        ((bottom - top).abs() / 1.3).max((top + bottom).abs() / 4.0)
    }
}

/// The chance that each of these digits is handwritten.
pub fn chances(
    filled: &[Cell],
    glances: &PerCell<Glance>,
    tones: impl Fn(Cell) -> Vec<f32>,
) -> PerCell<f32> {
    let extents = filled.iter().map(|&cell| (cell, Extent::of(&tones(cell)))).collect_vec();
    let alike = |usual: Extent| extents.iter().filter(move |it| it.1.unlikeness(usual) <= 1.0);
    let support =
        |usual: Extent| alike(usual).map(|it| 1.2 - glances[it.0].is_handwritten).sum::<f32>();
    let mut chances = PerCell::filled(glances.size(), 0.0);
    let Some(usual) =
        extents.iter().map(|it| it.1).max_by(|&a, &b| support(a).total_cmp(&support(b)))
    else {
        return chances;
    };
    let is_uniform =
        filled.len() >= 12 && alike(usual).count() as f32 > UNIFORM * filled.len() as f32;
    let has_print = support(usual) > glances.size() as f32 / 2.0;
    let has_others = extents.iter().any(|&(cell, extent)| {
        extent.unlikeness(usual) > 1.0 && glances[cell].is_handwritten > 0.9
    });
    for &(cell, extent) in &extents {
        let factor = match extent.unlikeness(usual) {
            ..=1.0 if is_uniform => 1.0 / SETTING.powi(2),
            ..=1.0 if has_print && !has_others => 1.0 / SETTING,
            2.5.. => SETTING,
            _ => 1.0,
        };
        let chance = glances[cell].is_handwritten;
        chances[cell] = factor * chance / (factor * chance + 1.0 - chance);
    }
    chances
}
