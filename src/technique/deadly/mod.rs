//! Deadly patterns: cells in which digits could be swapped, which no puzzle with one solution has.
//!
//! This file finds the patterns, and `escape` what follows from avoiding them.

mod escape;

use itertools::Itertools;

use super::cell_set::CellSet;
use super::finder::Found;
use super::view::View;
use crate::board::{Cell, DigitSet, Puzzle};
use crate::trace::{PatternCell, Technique};
use escape::Pattern;

const LONGEST_LOOP: usize = 14;
const MOST_BUG_GUARDIANS: usize = 6;

/// Four open cells. A corner that has lost one of the two digits still counts: only givens can
/// prevent the swap.
pub(super) fn rectangles<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut Found) {
    for corner in view.bivalue.iter() {
        let digits = view.candidates(corner);
        let usable: CellSet<W> = digits.iter().map(|digit| view.places(digit)).collect();
        for cells in rectangles_at(view, corner, usable) {
            let Some(pattern) = Pattern::uniform(view, puzzle, cells, digits) else { continue };
            if found.technique == Technique::HiddenRectangle {
                pattern.hidden(corner, found);
            } else {
                pattern.escapes(found);
            }
        }
    }
}

/// Two or three corners are filled, but not with givens.
pub(super) fn avoidable_rectangles<const W: usize>(
    view: &View<W>,
    puzzle: &Puzzle,
    found: &mut Found,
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
    usable.iter().filter_map(move |opposite| {
        let others =
            [Cell::new(corner.row(), opposite.col()), Cell::new(opposite.row(), corner.col())];
        let is_proper = corner.row() != opposite.row() && corner.col() != opposite.col();
        let corners = [corner, others[0], opposite, others[1]];
        (is_proper
            && others.iter().all(|&cell| usable.contains(cell))
            && view.geometry.meets_houses_evenly(&corners))
        .then(|| corners.into_iter().collect())
    })
}

/// Six or more cells with the same two digits, two to a house.
pub(super) fn loops<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut Found) {
    for start in view.bivalue.iter() {
        let digits = view.candidates(start);
        let usable = digits.iter().fold(view.open, |cells, digit| cells & view.places(digit));
        // Each loop is met once, from its first cell with just the two digits.
        let earlier: CellSet<W> = view.bivalue.iter().take_while(|&cell| cell <= start).collect();
        let mut pending = vec![(CellSet::from(start), usable - earlier)];
        while let Some((cells, usable)) = pending.pop() {
            let count = |house: CellSet<W>| (house & cells).len();
            let full: CellSet<W> =
                view.houses().map(|area| area.1).filter(|&house| count(house) == 2).collect();
            let usable = usable - full;
            let unpaired = view
                .houses()
                .filter(|&(_, house)| count(house) == 1)
                .map(|(_, house)| house & usable);
            let Some(partners) = unpaired.min_by_key(|partners| partners.len()) else {
                let pattern =
                    Pattern::uniform(view, puzzle, cells, digits).filter(|_| cells.len() > 4);
                pattern.inspect(|pattern| pattern.escapes(found));
                continue;
            };
            for partner in partners.iter().filter(|_| cells.len() < LONGEST_LOOP) {
                let roof = (cells | partner) - view.bivalue;
                if roof.len() <= 2 || view.candidates_in(roof).len() == 3 {
                    pending.push((cells | partner, usable - partner));
                }
            }
        }
    }
}

/// The bivalue universal grave: but for a few candidates, every open cell has two digits and every
/// house has each of them twice.
pub(super) fn bug<const W: usize>(view: &View<W>, puzzle: &Puzzle, found: &mut Found) {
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
