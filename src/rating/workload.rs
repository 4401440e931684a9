//! What tires a person in a solve: how few moves are open, round after round.
//!
//! A round takes every move of one kind at once, so no feature depends on how the grid is turned,
//! shuffled or labelled.

use crate::board::{Candidate, Grid, House};
use crate::technique::singles;
use crate::trace::{Level, Technique};

/// The features from which a solving time is predicted.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Workload {
    /// The empty cells at the start.
    pub blanks: usize,
    /// The empty cells, summed over rounds that take every hidden single.
    looks: usize,
    /// The same over those rounds in which scanning boxes finds nothing, where it is tried first.
    looks_beyond_boxes: usize,
    /// The rounds with no single in a box or in a nearly full house.
    standstills: usize,
    /// The rounds with no single at all. Each counts double for every level above medium.
    hurdles: usize,
}

impl Workload {
    /// The names of the [`features`](Self::features).
    pub const NAMES: [&str; 5] =
        ["constant", "sweeps", "sweeps beyond boxes", "standstills", "hurdles"];

    pub(crate) fn starting_at(grid: &Grid) -> Self {
        Self { blanks: blanks(grid), ..Self::default() }
    }

    /// The terms of the model, which are logarithms so that it grows no faster than a power.
    pub fn features(&self) -> [f64; 5] {
        let sweeps = |looks: usize| looks as f64 / self.blanks as f64;
        [
            1.0,
            libm::log(sweeps(self.looks)),
            libm::log1p(sweeps(self.looks_beyond_boxes)),
            libm::log1p(self.standstills as f64),
            libm::log1p(self.hurdles as f64),
        ]
    }

    /// Adds the singles that there are to place from `grid` on.
    pub(crate) fn add_singles(&mut self, grid: &Grid) {
        let mut by_houses = grid.clone();
        while let Some(round) = first_of([hidden(&by_houses, |_| true)], &by_houses) {
            self.looks += blanks(&by_houses);
            round.into_iter().for_each(|single| by_houses.place(single));
        }
        let mut by_boxes = grid.clone();
        loop {
            let grid = &by_boxes;
            let (in_boxes, anywhere) = (hidden(grid, House::is_block), hidden(grid, |_| true));
            let is_beyond_boxes = in_boxes.is_empty();
            let Some(round) = first_of([in_boxes, anywhere], grid) else { return };
            if is_beyond_boxes {
                let open = |house| singles::open_cells(grid, grid.geometry().cells_of(house));
                let is_easy = |house| singles::is_nearly_full(open(house), grid.geometry().size());
                self.looks_beyond_boxes += blanks(grid);
                self.standstills += usize::from(hidden(grid, is_easy).is_empty());
            }
            round.into_iter().for_each(|single| by_boxes.place(single));
        }
    }

    /// Adds a round of this technique, in a grid that has no single.
    pub(crate) fn add_hurdle(&mut self, grid: &Grid, technique: Technique) {
        self.looks += blanks(grid);
        self.looks_beyond_boxes += blanks(grid);
        self.standstills += 1;
        self.hurdles += match technique.level() {
            Level::Easy | Level::Medium => 1,
            Level::Hard => 2,
            Level::Expert => 4,
            Level::Extreme => 8,
        };
    }
}

fn blanks(grid: &Grid) -> usize {
    grid.geometry().size().pow(2) - grid.filled_count()
}

fn hidden(grid: &Grid, is_scanned: impl Fn(House) -> bool) -> Vec<Candidate> {
    singles::only_places(grid).filter(|&(house, _)| is_scanned(house)).map(|(_, it)| it).collect()
}

/// The first of these rounds that has a single, or else the naked singles.
fn first_of<const N: usize>(rounds: [Vec<Candidate>; N], grid: &Grid) -> Option<Vec<Candidate>> {
    let naked =
        std::iter::once_with(|| singles::naked(grid).flat_map(|it| it.placements).collect());
    rounds.into_iter().chain(naked).find(|round| !round.is_empty())
}
