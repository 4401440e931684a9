//! Orders of digging that favour a rare pattern: its cells are emptied first, and the clues that
//! would pen it in are kept for last.

use itertools::Itertools;
use rand::prelude::*;

use super::Rng;
use super::draft::Draft;
use crate::board::{Cell, Digit, DigitSet};
use crate::trace::Technique;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    First,
    Any,
    Last,
}

pub(super) fn favour(draft: &mut Draft, technique: Technique, rng: &mut Rng) {
    let turn: Box<dyn Fn(Cell) -> Turn> = match technique {
        Technique::Swordfish => Box::new(fish(draft, 3, rng)),
        Technique::Jellyfish => Box::new(fish(draft, 4, rng)),
        Technique::HiddenTriple => Box::new(subset(draft, 3, rng)),
        Technique::HiddenQuad => Box::new(subset(draft, 4, rng)),
        Technique::NakedQuad => {
            Box::new(subset(draft, draft.geometry.size().saturating_sub(4).max(1), rng))
        }
        Technique::RemotePair => Box::new(pair(draft, rng)),
        _ => return,
    };
    draft.queue.make_contiguous().sort_by_cached_key(|&cell| turn(cell));
}

fn any_digits(draft: &Draft, count: usize, rng: &mut Rng) -> Vec<Digit> {
    let mut digits = draft.geometry.digits().iter().collect_vec();
    digits.shuffle(rng);
    digits.truncate(count);
    digits
}

/// A digit is gone from the grid, and some rows are open only in the columns where they have it.
fn fish(draft: &Draft, size: usize, rng: &mut Rng) -> impl Fn(Cell) -> Turn + use<> {
    let (digit, solution) = (any_digits(draft, 1, rng)[0], draft.solution.clone());
    let mut corners =
        solution.iter().filter(|&(_, &held)| held == digit).map(|(cell, _)| cell).collect_vec();
    corners.shuffle(rng);
    corners.truncate(size);
    move |cell| match (
        corners.iter().any(|c| c.row() == cell.row()),
        corners.iter().any(|c| c.col() == cell.col()),
    ) {
        (true, true) => Turn::First,
        (true, false) => Turn::Last,
        _ if solution[cell] == digit => Turn::First,
        _ => Turn::Any,
    }
}

/// A house is empty, and some digits are kept out of all its cells but their own.
fn subset(draft: &Draft, size: usize, rng: &mut Rng) -> impl Fn(Cell) -> Turn + use<> {
    let (geometry, solution) = (draft.geometry.clone(), draft.solution.clone());
    let house = geometry
        .houses()
        .nth(rng.random_range(0..geometry.houses().len()))
        .map_or(Vec::new(), |(_, cells)| cells.to_vec());
    // The rest of the house is best shut off when it lies along a line or two.
    let (pivot, mut cells) = (house[rng.random_range(0..house.len())], house.clone());
    cells.shuffle(rng);
    cells.sort_by_key(|cell| cell.row() == pivot.row() || cell.col() == pivot.col());
    let rest = cells.split_off(size.min(cells.len()));
    let digits: DigitSet = cells.iter().map(|&cell| solution[cell]).collect();
    move |cell| {
        let sees =
            |group: &[Cell]| group.iter().filter(|&&other| geometry.sees(cell, other)).count();
        match digits.contains(solution[cell]) {
            _ if house.contains(&cell) => Turn::First,
            true if sees(&rest) > 0 => Turn::Last,
            true if sees(&cells) > 0 => Turn::First,
            _ => Turn::Any,
        }
    }
}

/// Two digits are all but gone, so that many cells come down to just those two.
fn pair(draft: &Draft, rng: &mut Rng) -> impl Fn(Cell) -> Turn + use<> {
    let (digits, solution) = (any_digits(draft, 2, rng), draft.solution.clone());
    move |cell| if digits.contains(&solution[cell]) { Turn::First } else { Turn::Any }
}
