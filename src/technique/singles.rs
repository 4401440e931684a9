//! Singles: a rule with one candidate left.

use itertools::Itertools;

use crate::board::{Candidate, Cell, DigitSet, Grid, House, Rule};
use crate::trace::{Step, Technique};

/// The single that is easiest to see.
pub fn easiest(grid: &Grid) -> Option<Step> {
    full_houses(grid).chain(hidden(grid)).chain(naked(grid)).next()
}

/// The hardest kind of single that it takes to place all the singles there are.
pub fn hardest(mut grid: Grid) -> Technique {
    let next = || easiest(&grid).inspect(|step| step.apply(&mut grid));
    std::iter::from_fn(next).map(|step| step.technique).max().unwrap_or(Technique::FullHouse)
}

/// A single that the eliminations of `step` have just made.
pub fn left_by(step: &Step, grid: &Grid) -> Option<Step> {
    let in_cells =
        step.eliminations.iter().map(|gone| (Technique::NakedSingle, Rule::Cell(gone.cell)));
    let in_houses = step.eliminations.iter().flat_map(|gone| {
        let houses = grid.geometry().houses_of(gone.cell).iter();
        houses.map(|&house| (Technique::HiddenSingle, Rule::Place(house, gone.digit)))
    });
    in_cells.chain(in_houses).find_map(|(technique, rule)| {
        let [only] = grid.options(rule).collect_array()?;
        Some(Step::single(technique, rule, only))
    })
}

pub fn full_houses(grid: &Grid) -> impl Iterator<Item = Step> {
    grid.geometry().houses().filter_map(|(house, cells)| {
        let mut open = cells.iter().filter(|&&cell| grid.digits()[cell].is_none());
        let (&cell, None) = (open.next()?, open.next()) else { return None };
        let digit = grid.candidates(cell).only()?;
        Some(Step::single(Technique::FullHouse, Rule::Place(house, digit), cell.with(digit)))
    })
}

pub fn hidden(grid: &Grid) -> impl Iterator<Item = Step> {
    only_places(grid).map(|(house, only)| {
        Step::single(Technique::HiddenSingle, Rule::Place(house, only.digit), only)
    })
}

/// Each hidden single, once for each house that it is hidden in.
pub fn only_places(grid: &Grid) -> impl Iterator<Item = (House, Candidate)> {
    grid.geometry().houses().flat_map(move |(house, cells)| {
        Singles::of(grid, cells).hidden.iter().filter_map(move |digit| {
            let mut places = cells.iter().map(|cell| cell.with(digit));
            Some((house, places.find(|&place| grid.has(place))?))
        })
    })
}

pub fn open_cells(grid: &Grid, cells: &[Cell]) -> usize {
    cells.iter().filter(|&&cell| grid.digits()[cell].is_none()).count()
}

/// Whether a house with so many open cells invites a look at what it lacks.
pub fn is_nearly_full(open: usize, size: usize) -> bool {
    3 * open <= size
}

pub fn naked(grid: &Grid) -> impl Iterator<Item = Step> {
    grid.geometry().cells().filter_map(|cell| {
        let digit = grid.candidates(cell).only()?;
        Some(Step::single(Technique::NakedSingle, Rule::Cell(cell), cell.with(digit)))
    })
}

/// Places singles until there are none, keeping no steps, and says how many it placed. The grid
/// may end in a contradiction.
pub fn exhaust(grid: &mut Grid) -> usize {
    let geometry = grid.geometry().clone();
    let mut placed = 0;
    loop {
        let before = placed;
        for (_, cells) in geometry.houses() {
            let Singles { hidden, any_naked } = Singles::of(grid, cells);
            if hidden.is_empty() && !any_naked {
                continue;
            }
            for &cell in cells {
                let candidates = grid.candidates(cell);
                if let Some(digit) = candidates.only().or((candidates & hidden).first()) {
                    grid.place(cell.with(digit));
                    placed += 1;
                }
            }
        }
        if placed == before {
            return placed;
        }
    }
}

/// What one look along a house shows.
struct Singles {
    /// The digits with one place.
    hidden: DigitSet,
    any_naked: bool,
}

impl Singles {
    #[inline]
    fn of(grid: &Grid, cells: &[Cell]) -> Self {
        let (mut once, mut twice, mut any_naked) = (DigitSet::EMPTY, DigitSet::EMPTY, false);
        for &cell in cells {
            let candidates = grid.candidates(cell);
            twice |= once & candidates;
            once |= candidates;
            any_naked |= candidates.only().is_some();
        }
        Self { hidden: once - twice, any_naked }
    }
}
