//! Rearrangements that turn every solution into a solution.

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::board::{Candidate, Cell, Digit, DigitSet, Geometry, Marks, PerCell, Position, Puzzle};

const SAME_SIZE: &str = "a shuffle keeps the size and the digits";

/// A permutation of bands, stacks, the lines within them and the digits, with or without a
/// transposition. A shuffled puzzle looks new and solves just as the original does.
///
/// Its methods are for the geometry that it was made for, and panic on another size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shuffle {
    destinations: PerCell<Cell>,
    digits: Vec<Digit>,
}

impl Shuffle {
    /// A shuffle that depends only on `seed`. Jigsaw regions and extra houses pin the cells, so
    /// for those it only relabels the digits. The clues of a variant pin the digits too.
    pub fn seeded(geometry: &Geometry, seed: u64) -> Self {
        let (size, rng) = (geometry.size(), &mut Pcg64::seed_from_u64(seed));
        let mut digits = Vec::from(geometry.digits());
        if !geometry.has_clues() {
            digits.shuffle(rng);
        }
        let Some(shape) = geometry.box_shape().filter(|_| !geometry.has_extra_rules()) else {
            return Self { destinations: PerCell::from_fn(size, |cell| cell), digits };
        };
        let rows = shuffled_lines(size, shape.height, rng);
        let cols = shuffled_lines(size, shape.width, rng);
        let can_transpose = shape.height == shape.width || shape.is_flat();
        let transposes = can_transpose && rng.random();
        let destinations = PerCell::from_fn(size, |cell| {
            let (row, col) = (rows[cell.row()], cols[cell.col()]);
            if transposes { Cell::new(col, row) } else { Cell::new(row, col) }
        });
        Self { destinations, digits }
    }

    /// What becomes of a candidate.
    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        self.destinations[cell].with(self.digit(digit))
    }

    /// What becomes of a puzzle, with its Sukaku lists.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let shuffled = puzzle.clone().with_givens(self.entries(puzzle.givens())).expect(SAME_SIZE);
        match puzzle.allowed() {
            Some(lists) => shuffled.with_allowed(self.lists(lists)).expect(SAME_SIZE),
            None => shuffled,
        }
    }

    /// What becomes of a puzzle and a player's work on it.
    pub fn position(&self, position: &Position) -> Position {
        let mut shuffled = Position::from(self.puzzle(position.puzzle()));
        if let Some(placed) = position.placed() {
            shuffled = shuffled.with_placed(self.entries(placed)).expect(SAME_SIZE);
        }
        let marks = match position.marks() {
            Some(Marks::Candidates(lists)) => Marks::Candidates(self.lists(lists)),
            Some(Marks::Notes(lists)) => Marks::Notes(self.lists(lists)),
            None => return shuffled,
        };
        shuffled.with_marks(marks).expect(SAME_SIZE)
    }

    fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    fn entries(&self, digits: &PerCell<Option<Digit>>) -> PerCell<Option<Digit>> {
        self.moved(digits, |digit| digit.map(|digit| self.digit(digit)))
    }

    fn lists(&self, lists: &PerCell<DigitSet>) -> PerCell<DigitSet> {
        self.moved(lists, |list| list.iter().map(|digit| self.digit(digit)).collect())
    }

    fn moved<T: Copy>(&self, values: &PerCell<T>, relabel: impl Fn(T) -> T) -> PerCell<T> {
        assert_eq!(values.size(), self.destinations.size(), "the shuffle is for another size");
        let mut moved = values.clone();
        for (cell, &value) in values.iter() {
            moved[self.destinations[cell]] = relabel(value);
        }
        moved
    }
}

/// An order of `size` lines that keeps each run of `group` together.
fn shuffled_lines(size: usize, group: usize, rng: &mut Pcg64) -> Vec<usize> {
    let mut groups: Vec<Vec<usize>> =
        (0..size).step_by(group).map(|first| (first..first + group).collect()).collect();
    groups.shuffle(rng);
    groups.iter_mut().for_each(|lines| lines.shuffle(rng));
    groups.concat()
}
