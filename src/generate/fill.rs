//! Random full grids. The engines cannot give these: what they find first depends on the processor.

use rand::prelude::*;

use super::Rng;
use crate::board::{Candidate, Digit, DigitSet, Geometry, Grid, PerCell, Puzzle, Rule, Solution};
use crate::search::Deadline;
use crate::technique::clues::Lookout;
use crate::technique::singles;

/// Fresh starts before a geometry is taken to have no solution.
const MOST_STARTS: usize = 300;
/// Dead ends before the first fresh start. Each later start may meet one more.
const FIRST_PATIENCE: usize = 30;

pub(super) fn empty(geometry: &Geometry, rng: &mut Rng, deadline: Deadline) -> Option<Solution> {
    let is_forgiving =
        geometry.size() <= 9 && geometry.box_shape().is_some() && !geometry.has_extra_rules();
    if is_forgiving {
        Some(blindly(geometry, rng))
    } else {
        complete(&Grid::as_stated(&Puzzle::empty(geometry.clone()).into()), rng, deadline)
    }
}

/// Plain backtracking in reading order, which is quickest on small grids of boxes.
fn blindly(geometry: &Geometry, rng: &mut Rng) -> Solution {
    let size = geometry.size();
    // A cell has one house of each kind. A Latin square lacks boxes, so its columns count twice.
    let mut houses = vec![[0; 3]; size * size];
    for (house, (_, cells)) in geometry.houses().enumerate() {
        let kind = house / size;
        cells.iter().for_each(|cell| houses[cell.index(size)][kind] = house);
    }
    if geometry.houses().len() < 3 * size {
        houses.iter_mut().for_each(|[_, column, spare]| *spare = *column);
    }
    let mut used = vec![DigitSet::EMPTY; 3 * size];
    let mut choices: Vec<(Digit, DigitSet)> = Vec::with_capacity(houses.len());
    let mut untried = geometry.digits();
    loop {
        if let Some(digit) = untried.iter().nth(rng.random_range(0..untried.len().max(1))) {
            houses[choices.len()].iter().for_each(|&house| used[house] |= digit);
            choices.push((digit, untried - digit));
            let Some(next) = houses.get(choices.len()) else { break };
            untried = next.iter().fold(geometry.digits(), |free, &house| free - used[house]);
        } else if let Some((digit, rest)) = choices.pop() {
            houses[choices.len()].iter().for_each(|&house| used[house] -= digit);
            untried = rest;
        }
    }
    PerCell::from_fn(size, |cell| choices[cell.index(size)].0)
}

/// Guesses and takes singles. A bad early guess can cost for ever, so it often starts afresh.
pub(super) fn complete(start: &Grid, rng: &mut Rng, deadline: Deadline) -> Option<Solution> {
    let lookout = start.geometry().has_clues().then(|| Lookout::new(start.geometry()));
    for attempt in 0..MOST_STARTS {
        let (mut pending, mut dead_ends) = (vec![start.clone()], 0);
        while dead_ends < FIRST_PATIENCE + attempt {
            let mut grid = pending.pop().filter(|_| !deadline.has_passed())?;
            singles::exhaust(&mut grid);
            lookout.iter().for_each(|lookout| lookout.settle(&mut grid));
            if grid.contradiction().is_some() {
                dead_ends += 1;
                continue;
            }
            let Some(guess) = guess(&grid, rng) else { return grid.solution() };
            let assumed = grid.assuming(guess);
            grid.eliminate(guess);
            pending.extend([grid, assumed]);
        }
    }
    None
}

fn guess(grid: &Grid, rng: &mut Rng) -> Option<Candidate> {
    let open = grid.geometry().cells().filter(|&cell| !grid.candidates(cell).is_empty());
    let cell = open.min_by_key(|&cell| grid.candidates(cell).len())?;
    grid.options(Rule::Cell(cell)).nth(rng.random_range(0..grid.candidates(cell).len()))
}
