//! Which single a person would see next.

use std::cmp::Reverse;

use crate::board::{Candidate, Cell, Digit, Grid, House, Rule};
use crate::technique::singles;
use crate::trace::{Step, Technique};

/// Why the eye goes to a hidden single, the strongest pull first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Pull {
    LastCell,
    SameDigit,
    DigitInHand,
    NearlyFullBesideLast,
    OpenedInBox,
    NearlyFull,
    NextDigit(usize),
    SameDigitInLine,
    OpenedInLine,
    /// The fuller the line, the better.
    Line(usize),
}

/// Where the eye is.
#[derive(Clone, Copy, Default)]
pub(super) struct Scan {
    last: Option<Candidate>,
    /// The digit that was being scanned for before any last cells were filled.
    in_hand: Option<Digit>,
}

impl Scan {
    pub fn follow(&mut self, step: &Step) {
        self.last = step.placements.iter().chain(&step.eliminations).next().copied();
        if step.technique != Technique::FullHouse {
            self.in_hand = self.last.map(|last| last.digit);
        }
    }

    /// A single of the easiest kind there is, chosen as a person scans.
    pub fn next_single(self, grid: &Grid) -> Option<Step> {
        let distance = |cell: Cell| self.last.map_or(0, |last| last.cell.distance(cell));
        let hidden = singles::only_places(grid).map(|(house, placed)| {
            let pull = self.pull(grid, house, placed);
            ((pull, Reverse(house.is_block()), distance(placed.cell)), house, placed)
        });
        match hidden.min_by(|a, b| a.0.cmp(&b.0)) {
            Some(((pull, ..), house, placed)) => {
                let technique = match pull {
                    Pull::LastCell => Technique::FullHouse,
                    _ => Technique::HiddenSingle,
                };
                Some(Step::single(technique, Rule::Place(house, placed.digit), placed))
            }
            None => singles::naked(grid).min_by_key(|step| distance(step.placements[0].cell)),
        }
    }

    fn pull(self, grid: &Grid, house: House, Candidate { cell, digit }: Candidate) -> Pull {
        let (size, cells) = (grid.geometry().size(), grid.geometry().cells_of(house));
        let open = singles::open_cells(grid, cells);
        let is_same = self.last.is_some_and(|last| last.digit == digit);
        let is_opened = self.last.is_some_and(|last| cells.contains(&last.cell));
        let is_nearly_full = singles::is_nearly_full(open, size);
        let turn =
            self.in_hand.map_or(digit.index(), |it| (size + digit.index() - it.index()) % size);
        match house.is_block() {
            _ if open == 1 && grid.candidates(cell).len() == 1 => Pull::LastCell,
            true if is_same => Pull::SameDigit,
            true if self.in_hand == Some(digit) => Pull::DigitInHand,
            _ if is_nearly_full && is_opened => Pull::NearlyFullBesideLast,
            true if is_opened => Pull::OpenedInBox,
            // The first look at a grid is a scan of its boxes.
            _ if is_nearly_full && self.last.is_some() => Pull::NearlyFull,
            true => Pull::NextDigit(turn),
            false if is_same => Pull::SameDigitInLine,
            false if is_opened => Pull::OpenedInLine,
            false => Pull::Line(open),
        }
    }
}
