//! Sorting digits by the colour of their ink.

use itertools::Itertools;

use super::patch::{Colours, difference};
use super::picture::{Colour, brightness};
use super::plane::mean;
use crate::board::{Cell, PerCell};

/// The [difference] within which two inks are the same.
const SAME: f32 = 22.0;
/// Two inks are this many times their own spread apart. Light that fades evenly gives 4.
const APART: f32 = 4.5;

pub type Inked = (Cell, Colour);

/// Whether many cells are of just the same colour.
pub fn is_screenshot(colours: &PerCell<Colours>) -> bool {
    let papers = colours
        .values()
        .iter()
        .filter(|it| it.is_flat)
        .map(|it| it.paper.map(|channel| channel as u8));
    4 * papers.counts().into_values().max().unwrap_or(0) > colours.values().len()
}

/// Each cell's ink. In a photo that is only its hue against the paper's, which no shadow changes.
pub fn of(colours: &PerCell<Colours>) -> PerCell<Colour> {
    let hue = |&Colours { paper, ink, .. }: &Colours| {
        let darkness = brightness(ink) / brightness(paper).max(1.0);
        [0, 1, 2].map(|channel| {
            0.8 * (ink[channel]
                - paper[channel] * darkness.min(1.0)
                - (brightness(ink) - brightness(paper)).max(0.0))
        })
    };
    if is_screenshot(colours) { colours.map(|it| it.ink) } else { colours.map(hue) }
}

pub fn average(digits: &[Inked]) -> Colour {
    [0, 1, 2].map(|channel| mean(digits.iter().map(|digit| digit.1[channel])))
}

/// Splits them in two, and each half again, for as long as there is a gap between the halves.
pub fn groups(digits: Vec<Inked>) -> Vec<Vec<Inked>> {
    let farthest = |from: Colour| {
        digits
            .iter()
            .map(|it| it.1)
            .max_by(|&a, &b| difference(a, from).total_cmp(&difference(b, from)))
    };
    let Some((one, other)) = farthest(average(&digits)).and_then(|one| Some((one, farthest(one)?)))
    else {
        return Vec::new();
    };
    let nearness = |ink: Colour| difference(ink, one) - difference(ink, other);
    let sorted = digits
        .iter()
        .copied()
        .sorted_by(|a, b| nearness(a.1).total_cmp(&nearness(b.1)))
        .collect_vec();
    let spread = |half: &[Inked]| {
        let middle = nearness(average(half));
        half.iter().map(|it| (nearness(it.1) - middle).abs() / 2.0).sum::<f32>()
    };
    let gap = |&at: &usize| {
        let (first, second) = sorted.split_at(at);
        let (distance, spread) = (
            difference(average(first), average(second)),
            (spread(first) + spread(second)) / sorted.len() as f32,
        );
        let step = difference(first[at - 1].1, second[0].1);
        (step > SAME || distance > SAME.max(APART * spread) && at.min(second.len()) > 2)
            .then_some(distance / spread.max(1.0))
    };
    match (1..sorted.len())
        .filter_map(|at| Some((at, gap(&at)?)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
    {
        Some((at, _)) => {
            [&sorted[..at], &sorted[at..]].iter().flat_map(|half| groups(half.to_vec())).collect()
        }
        None => vec![digits],
    }
}
