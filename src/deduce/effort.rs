//! What a step takes a person to find and to follow.

use crate::board::{Candidate, Cell, DigitSet, Grid, Rule};
use crate::trace::{PatternCell, Reason, Step, Strength, Technique};

const ANY_STEP: f64 = 0.6;
/// For each place that the technique is up the catalogue.
const PER_RANK: f64 = 0.02;
const PER_CELL: f64 = 0.25;
const PER_DIGIT: f64 = 0.03;
const PER_SET: f64 = 0.6;
/// For each link, move or rule of the proof.
const PER_PART: f64 = 0.05;
/// For each row or column that the eye must cross to get there.
const PER_DISTANCE: f64 = 0.01;
/// A reader loses the thread of an argument with more cells. It is taken only for want of another.
const MOST_CELLS: usize = 13;
const TOO_MANY_CELLS: f64 = 30.0;
const PER_CELL_TOO_MANY: f64 = 15.0;

/// The effort of a step, where the simplest takes under 2. `last` is where the solver was looking.
pub(super) fn of(step: &Step, grid: &Grid, last: Option<Cell>) -> f64 {
    let mut load = Load::new(grid);
    load.add_step(step);
    let distance = last.and_then(|last| load.cells.iter().map(|&cell| last.distance(cell)).min());
    let overload = match load.cells.len().saturating_sub(MOST_CELLS) {
        0 => 0.0,
        excess => TOO_MANY_CELLS + PER_CELL_TOO_MANY * excess as f64,
    };
    base(step.technique)
        + PER_CELL * load.cells.len() as f64
        + PER_DIGIT * load.digits.len() as f64
        + PER_SET * load.sets as f64
        + PER_PART * step.reason.size() as f64
        + PER_DISTANCE * distance.unwrap_or(0) as f64
        + overload
}

/// No step of this technique takes less: it has a digit, two cells and one to remove it from.
pub(super) fn least(technique: Technique) -> f64 {
    base(technique) + 3.0 * PER_CELL + PER_DIGIT
}

fn base(technique: Technique) -> f64 {
    ANY_STEP + PER_RANK * f64::from(technique.facts().effort)
}

/// What a reader must hold in the head: the cells that the argument names, and its digits.
struct Load<'a> {
    grid: &'a Grid,
    cells: Vec<Cell>,
    digits: DigitSet,
    /// Almost locked sets, each of which is a small argument of its own.
    sets: usize,
}

impl<'a> Load<'a> {
    fn new(grid: &'a Grid) -> Self {
        Self { grid, cells: Vec::new(), digits: DigitSet::EMPTY, sets: 0 }
    }

    fn add(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        for Candidate { cell, digit } in candidates {
            if !self.cells.contains(&cell) {
                self.cells.push(cell);
            }
            self.digits |= digit;
        }
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.add(self.grid.options(Rule::Cell(cell))));
    }

    fn add_step(&mut self, step: &Step) {
        let grid = self.grid;
        // The cells outside a clue that lose its digits are taken in at a glance.
        let is_of_clue = matches!(step.reason, Reason::Clues(_) | Reason::Sum(_));
        self.add(step.placements.iter().chain(&step.eliminations).copied().filter(|_| !is_of_clue));
        match &step.reason {
            Reason::Single { .. } => {}
            Reason::Clues(_) | Reason::Sum(_) => self.add_cells(&step.reason.clued_cells()),
            Reason::Cover { base, .. } => {
                self.add(base.iter().flat_map(|&rule| grid.options(rule)))
            }
            Reason::Chain(chain) => {
                for link in &chain.links {
                    self.add(link.from.iter().chain(&link.to).copied());
                    if let Strength::Set(cells) = &link.by {
                        self.add_cells(cells);
                        self.sets += 1;
                    }
                }
            }
            Reason::Colors { clusters } => self.add(clusters.iter().flatten().flatten().copied()),
            Reason::Exclusion { cells, sets } => {
                self.add_cells(&[&cells[..], &sets.concat()].concat())
            }
            Reason::Refutation(_) | Reason::Cases { .. } => {
                for arm in step.reason.arms() {
                    self.add([arm.assume]);
                    arm.steps.iter().for_each(|inner| self.add_step(inner));
                    if let Some(Rule::Cell(cell)) = arm.contradiction {
                        self.add_cells(&[cell]);
                    }
                }
            }
            Reason::Deadly(deadly) => {
                // A grave takes in every open cell, but is told by those that have more to them.
                let is_told = |part: &&PatternCell| {
                    step.technique != Technique::Bug || grid.candidates(part.cell) != part.digits
                };
                for part in deadly.pattern.iter().filter(is_told) {
                    self.add(part.digits.iter().map(|digit| part.cell.with(digit)));
                }
                self.add_cells(&deadly.subset);
                self.add(deadly.links.iter().flat_map(|&rule| grid.options(rule)));
            }
        }
    }
}
