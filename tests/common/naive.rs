//! Backtracking in reading order, with no deduction at all.

use whydoku::board::{DigitSet, PerCell};
use whydoku::{Cell, Digit, Puzzle, Solution};

/// The first `limit` solutions, in lexicographic order.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Solution> {
    let houses: Vec<&[Cell]> = puzzle.geometry().houses().map(|(_, cells)| cells).collect();
    let neighbours = PerCell::from_fn(puzzle.size(), |cell| {
        let shared = houses.iter().filter(|house| house.contains(&cell));
        shared.flat_map(|house| house.iter().copied()).filter(|&other| other != cell).collect()
    });
    let mut search =
        Search { puzzle, neighbours, digits: puzzle.givens().clone(), found: Vec::new(), limit };
    if puzzle.givens().entries().all(|given| search.fits(given.cell).contains(given.digit)) {
        let open: Vec<Cell> =
            Cell::all(puzzle.size()).filter(|&c| puzzle.givens()[c].is_none()).collect();
        search.fill(&open);
    }
    search.found
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    neighbours: PerCell<Vec<Cell>>,
    digits: PerCell<Option<Digit>>,
    found: Vec<Solution>,
    limit: usize,
}

impl Search<'_> {
    fn fits(&self, cell: Cell) -> DigitSet {
        let taken: DigitSet =
            self.neighbours[cell].iter().filter_map(|&c| self.digits[c]).collect();
        self.puzzle.allowed().map_or(DigitSet::all(self.puzzle.size()), |lists| lists[cell]) - taken
    }

    fn fill(&mut self, open: &[Cell]) {
        let Some((&cell, rest)) = open.split_first() else {
            return self.found.push(self.digits.map(|digit| digit.unwrap()));
        };
        for digit in self.fits(cell).iter() {
            if self.found.len() < self.limit {
                self.digits[cell] = Some(digit);
                self.fill(rest);
            }
        }
        self.digits[cell] = None;
    }
}
