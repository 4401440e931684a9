//! Positions from real solves, in which one technique is the easiest way on.

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::{Cell, Clue, Geometry, Grid, PerCell, Position, Puzzle};
use crate::generate::{Generator, Recipe};
use crate::search::Solver;
use crate::symmetry::Shuffle;
use crate::technique::{Finder, singles};
use crate::trace::{Level, Note, Technique};

/// On each line an id, a size, and a start from which a solve comes to such a position.
const STORED: &str = include_str!("../../puzzles/drills.txt");
/// A shuffle can hide a pattern from a finder that keeps only the shortest chains.
const MOST_SHUFFLES: usize = 12;

/// Each position of a solve that always takes the first technique in `order` that applies, with
/// that technique. Singles are taken unseen, unless there is nothing else in `order`.
#[doc(hidden)]
pub fn easiest_first(
    start: &Position,
    order: &[Technique],
) -> impl Iterator<Item = (Technique, Position)> {
    let finder = Finder::new(start.puzzle(), Solver::new().unique_solution(start.puzzle()).ok());
    let (mut grid, shows_singles) = (Grid::from(start), order.iter().all(|it| it.is_single()));
    std::iter::from_fn(move || {
        if !shows_singles {
            singles::exhaust(&mut grid);
        }
        let look = (!grid.is_full()).then(|| finder.look(&grid))?;
        let tried = order.iter().filter(|it| shows_singles || !it.is_single());
        let steps = tried.map(|&it| look.find_thoroughly(it)).find(|steps| !steps.is_empty())?;
        drop(look);
        let found = (steps[0].technique, Position::reached(finder.puzzle(), &grid));
        steps
            .iter()
            .take(if shows_singles { 1 } else { usize::MAX })
            .for_each(|it| it.apply(&mut grid));
        Some(found)
    })
}

/// The positions in a solve from `start` at which nothing easier applies than `technique`.
fn moments(start: &Position, technique: Technique, rng: &mut Pcg64) -> Option<Position> {
    let is_easier = |it: &Technique| match technique.has(Note::WithinEarlier) {
        true => it.level() < technique.level(),
        false => *it < technique,
    };
    let order = Technique::ALL.iter().copied().filter(is_easier).chain([technique]).collect_vec();
    let is_wanted =
        |(used, at): &(Technique, Position)| *used == technique && at.placed().is_some();
    // Late in a solve there is little left to search, and a hard technique is slow to find again.
    let most = if technique.level() <= Level::Medium { 4 } else { 1 };
    let moments = easiest_first(start, &order).filter(is_wanted).take(most);
    moments.map(|(_, position)| position).choose(rng)
}

/// A new position for `technique`, on a grid of this size, unless none is known to have one.
pub(crate) fn drawn(technique: Technique, size: usize, seed: u64) -> Option<Position> {
    let (starts, rng) = (stored(technique, size), &mut Pcg64::seed_from_u64(seed));
    starts.first()?;
    generated(technique, size, rng).or_else(|| {
        (0..MOST_SHUFFLES).find_map(|_| {
            let start = starts.choose(rng)?.replace(';', "\n").parse().ok()?;
            moments(&disguised(&start, rng), technique, rng)
        })
    })
}

pub(crate) fn is_known(technique: Technique, size: usize) -> bool {
    !stored(technique, size).is_empty()
}

fn stored(technique: Technique, size: usize) -> Vec<&'static str> {
    let key = format!("{} {size} ", technique.id());
    STORED.lines().filter_map(|line| line.strip_prefix(&key)).collect()
}

/// Tries as many new puzzles as take a few hundredths of a second.
fn generated(technique: Technique, size: usize, rng: &mut Pcg64) -> Option<Position> {
    const BATCH: u64 = 8;
    let batches = match technique.level() {
        _ if !technique.is_classic() => 0,
        Level::Easy | Level::Medium | Level::Hard => 16,
        Level::Expert => 2,
        Level::Extreme => 0,
    };
    let recipe = Recipe { geometry: Geometry::standard(size).ok()?, ..Recipe::default() };
    let generator = Generator::new(recipe, Solver::new(), rng.random()).ok()?;
    let puzzles = (0..batches).flat_map(|it| generator.puzzles(it * BATCH..(it + 1) * BATCH));
    puzzles.flatten().find_map(|puzzle| moments(&puzzle.into(), technique, rng))
}

fn disguised(start: &Position, rng: &mut Pcg64) -> Position {
    let geometry = start.puzzle().geometry();
    match geometry.has_clues() {
        true => turned(start.puzzle(), rng.random()).map_or_else(|| start.clone(), Position::from),
        false => Shuffle::seeded(geometry, rng.random()).position(start),
    }
}

/// A variant mirrored in any of three ways, since its clues allow no other shuffle.
fn turned(puzzle: &Puzzle, [down, across, diagonally]: [bool; 3]) -> Option<Puzzle> {
    let (geometry, last) = (puzzle.geometry(), puzzle.size() - 1);
    let transposes = diagonally && geometry.box_shape().is_some_and(|it| it.height == it.width);
    let moved = |cell: Cell| {
        let row = if down { last - cell.row() } else { cell.row() };
        let col = if across { last - cell.col() } else { cell.col() };
        if transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    };
    let clues = geometry.clues().iter().map(|clue| {
        let cells = clue.cells().iter().copied().map(moved).collect_vec();
        Clue::new(clue.kind(), cells).with_value(clue.value()).with_digits(clue.digits())
    });
    let mut givens = PerCell::filled(puzzle.size(), None);
    puzzle.givens().entries().for_each(|given| givens[moved(given.cell)] = Some(given.digit));
    Puzzle::new(geometry.without_clues().with_clues(clues).ok()?, givens).ok()
}
