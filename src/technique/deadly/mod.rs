//! Deadly patterns: cells in which digits could be swapped, which no puzzle with one solution has.
//!
//! This file finds the patterns, and `escape` what follows from avoiding them.

mod escape;

use itertools::Itertools;

use super::found_steps::FoundSteps;
use super::view::View;
use crate::board::CellSet;
use crate::board::{Cell, DigitSet, Puzzle};
use crate::trace::{PatternCell, Technique};
use escape::Pattern;

const LONGEST_LOOP: usize = 14;
const MOST_BUG_GUARDIANS: usize = 6;

/// Four open cells. A corner that has lost one of the two digits still counts: only givens can
/// prevent the swap.
pub(super) fn rectangles<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut FoundSteps) {
    for corner in view.bivalue.iter() {
        let digits = view.candidates(corner);
        let usable: CellSet<W> = digits.iter().map(|digit| view.places(digit)).collect();
        let plain = digits.iter().fold(view.bivalue, |cells, digit| cells & view.places(digit));
        for cells in rectangles_at(view, corner, usable) {
            let pattern = || Pattern::uniform(view, puzzle, cells, digits);
            if found.technique == Technique::HiddenRectangle {
                pattern().inspect(|pattern| pattern.hidden(corner, found));
            } else if (cells & plain).first() == Some(corner) && is_promising(view, cells, digits) {
                pattern().inspect(|pattern| pattern.escapes(found));
            }
        }
    }
}

/// Guardians prove something only if they are in at most two cells, or are all one digit.
fn is_promising<const W: usize>(view: &View<W>, cells: CellSet<W>, digits: DigitSet) -> bool {
    let spare =
        cells.iter().map(|cell| view.candidates(cell) - digits).filter(|spare| !spare.is_empty());
    let (count, all) =
        spare.fold((0, DigitSet::EMPTY), |(count, all), spare| (count + 1, all | spare));
    count <= 2 || all.only().is_some()
}

/// Two or three corners are filled, but not with givens.
pub(super) fn avoidable_rectangles<const W: usize>(
    view: &View<W>,
    puzzle: &Puzzle,
    found: &mut FoundSteps,
) {
    let entry = |cell: Cell| view.grid.digits()[cell];
    let free: CellSet<W> =
        view.geometry.cells().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
    for corner in view.open.iter() {
        for cells in rectangles_at(view, corner, free)
            .filter(|&cells| (cells & view.open).first() == Some(corner))
        {
            let digits: DigitSet = cells.iter().filter_map(entry).collect();
            let could_complete =
                (cells & view.open).iter().all(|c| !(view.candidates(c) & digits).is_empty());
            if digits.len() == 2 && could_complete {
                Pattern::uniform(view, puzzle, cells, digits)
                    .inspect(|pattern| pattern.direct(found));
            }
        }
    }
}

fn rectangles_at<const W: usize>(
    view: &View<W>,
    corner: Cell,
    usable: CellSet<W>,
) -> impl Iterator<Item = CellSet<W>> {
    let mates = usable & view.peers(corner);
    mates.iter().filter(move |beside| beside.row() == corner.row()).flat_map(move |beside| {
        mates.iter().filter(move |below| below.col() == corner.col()).filter_map(move |below| {
            let corners = [corner, beside, below, Cell::new(below.row(), beside.col())];
            let odd_houses =
                || corners.iter().fold(0, |odd, &cell| odd ^ view.geometry.membership(cell));
            (usable.contains(corners[3]) && odd_houses() == 0)
                .then(|| corners.into_iter().collect())
        })
    })
}

/// Six or more cells with the same two digits, two to a house.
pub(super) fn loops<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut FoundSteps) {
    let (mut pending, mut tried) = (Vec::new(), CellSet::EMPTY);
    for start in view.bivalue.iter() {
        // Each loop is met once, from its first cell with just the two digits.
        tried = tried | start;
        let digits = view.candidates(start);
        let usable =
            digits.iter().fold(view.open - tried, |cells, digit| cells & view.places(digit));
        pending.push((CellSet::from(start), view.geometry.membership(start), usable));
        while let Some((cells, unpaired, usable)) = pending.pop() {
            if found.deadline.has_passed() {
                return;
            }
            if unpaired == 0 && cells.len() > 4 {
                Pattern::uniform(view, puzzle, cells, digits)
                    .inspect(|pattern| pattern.escapes(found));
            }
            if unpaired == 0 || cells.len() == LONGEST_LOOP {
                continue;
            }
            for partner in (usable & view.house(unpaired.trailing_zeros())).iter() {
                let (homes, mut usable) = (view.geometry.membership(partner), usable - partner);
                let mut paired = unpaired & homes;
                while paired != 0 {
                    usable = usable - view.house(paired.trailing_zeros());
                    paired &= paired - 1;
                }
                if view.bivalue.contains(partner)
                    || is_promising(view, (cells | partner) - view.bivalue, digits)
                {
                    pending.push((cells | partner, unpaired ^ homes, usable));
                }
            }
        }
    }
}

/// The bivalue universal grave: but for a few candidates, every open cell has two digits and every
/// house has each of them twice.
pub(super) fn bug<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut FoundSteps) {
    if (view.open - view.bivalue).len() > MOST_BUG_GUARDIANS {
        return;
    }
    let pattern_cell = |cell: Cell| {
        let is_spare = |digit| {
            !view.bivalue.contains(cell)
                && view
                    .houses_around(cell.into())
                    .all(|(_, house)| (house & view.places(digit)).len() > 2)
        };
        PatternCell {
            cell,
            digits: view.candidates(cell).iter().filter(|&digit| !is_spare(digit)).collect(),
        }
    };
    let cells = view.open.iter().map(pattern_cell).collect_vec();
    let is_grave = cells.iter().all(|cell| cell.digits.len() == 2)
        && view.digits().all(|digit| {
            let places: CellSet<W> =
                cells.iter().filter(|c| c.digits.contains(digit)).map(|c| c.cell).collect();
            view.houses().all(|(_, house)| matches!((house & places).len(), 0 | 2))
        });
    if is_grave {
        Pattern::new(view, puzzle, cells).inspect(|pattern| pattern.escapes(found));
    }
}
