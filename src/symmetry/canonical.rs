//! The one representative of all the shuffles of a classic puzzle.
//!
//! The search writes the form a cell at a time and drops an arrangement as soon as it is worse than
//! the best so far. Columns that have shown no clue yet are not told apart, so it seldom branches.

use std::array;
use std::cmp::Ordering;

use crate::board::{Digit, PerCell, Puzzle};

/// Digits by row and column, with 0 for an empty cell.
type Rows = [[u8; 9]; 9];

/// The *minlex* form: the [shuffle](super::Shuffle) of the puzzle whose line of cells sorts first,
/// an empty cell coming before 1. Two puzzles are shuffles of each other just when their forms are
/// equal, even if their givens clash. The form has the standard symbols and no title.
///
/// Only a classic 9x9 without Sukaku lists has one.
pub fn canonical(puzzle: &Puzzle) -> Option<Puzzle> {
    if !puzzle.geometry().is_classic() || puzzle.allowed().is_some() {
        return None;
    }
    let givens = puzzle.givens().values();
    let rows: Rows = array::from_fn(|row| {
        array::from_fn(|col| givens[9 * row + col].map_or(0, |digit| digit.get() as u8))
    });
    let transposed: Rows = array::from_fn(|col| rows.map(|row| row[col]));

    // Without a repeated digit, a row's shape is all that it brings to the top of the form.
    let shapes = [rows, transposed].map(|rows| rows.map(|row| shape(&row)));
    let sparsest = shapes.as_flattened().iter().flatten().min();
    let mut search = Search { rows, best: [0; 81], known: 0 };
    for (rows, shapes) in [rows, transposed].into_iter().zip(&shapes) {
        search.rows = rows;
        for (row, shape) in shapes.iter().enumerate() {
            if shape.as_ref().is_none_or(|shape| Some(shape) == sparsest) {
                search.start_row(Arrangement::START, row, 0);
            }
        }
    }
    let givens = search.best.iter().map(|&digit| Digit::new(digit.into())).collect();
    Puzzle::new(puzzle.geometry().clone(), PerCell::new(givens).ok()?).ok()
}

/// The clues that a row has in each stack, fewest first; `None` if it repeats a digit.
fn shape(row: &[u8; 9]) -> Option<[u32; 3]> {
    let clues = |cells: &[u8]| cells.iter().map(|&digit| u32::from(digit != 0)).sum();
    let mut shape: [u32; 3] = array::from_fn(|stack| clues(&row[3 * stack..][..3]));
    shape.sort_unstable();
    let digits = row.iter().fold(0u16, |digits, digit| digits | 1 << digit) >> 1;
    (digits.count_ones() == shape.iter().sum::<u32>()).then_some(shape)
}

/// The choices that the cells written so far have forced.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The row that is being written, and a bit for it and each before it.
    row: u8,
    used_rows: u16,
    /// The column in each place.
    cols: [[u8; 3]; 3],
    /// How many places at the left of each stack have shown no clue. Their columns may still trade
    /// places, and so may stacks in which all three have shown none.
    loose: [u8; 3],
    /// What each digit is written as, once it has been met.
    labels: [u8; 10],
    labels_given: u8,
}

impl Arrangement {
    const START: Self = Self {
        row: 0,
        used_rows: 0,
        cols: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        loose: [3; 3],
        labels: [0; 10],
        labels_given: 0,
    };

    fn label(&mut self, digit: u8) -> u8 {
        let label = &mut self.labels[usize::from(digit)];
        if digit != 0 && *label == 0 {
            self.labels_given += 1;
            *label = self.labels_given;
        }
        *label
    }
}

struct Search {
    rows: Rows,
    /// The least form so far, of which the first `known` cells count.
    best: [u8; 81],
    known: usize,
}

/// In each method, `at` is the number of cells written.
impl Search {
    fn choose_row(&mut self, so_far: Arrangement, at: usize) {
        let band = usize::from(so_far.row) / 3 * 3;
        let rows = if at.is_multiple_of(27) { 0..9 } else { band..band + 3 };
        for row in rows.filter(|row| so_far.used_rows >> row & 1 == 0) {
            self.start_row(so_far, row, at);
        }
    }

    fn start_row(&mut self, so_far: Arrangement, row: usize, at: usize) {
        let used_rows = so_far.used_rows | 1 << row;
        self.choose_stack(Arrangement { row: row as u8, used_rows, ..so_far }, at);
    }

    fn choose_stack(&mut self, so_far: Arrangement, at: usize) {
        let stack = at % 9 / 3;
        if so_far.loose[stack] < 3 {
            return self.order_stack(so_far, at);
        }
        let row = self.rows[usize::from(so_far.row)];
        let clues = so_far.cols.map(|cols| cols.iter().filter(|&&c| row[c as usize] != 0).count());
        let rivals = (stack..3).filter(|&rival| so_far.loose[rival] == 3);
        let fewest = rivals.clone().map(|rival| clues[rival]).min();
        for rival in rivals.filter(|&rival| Some(clues[rival]) == fewest) {
            let mut next = so_far;
            next.cols.swap(stack, rival);
            self.order_stack(next, at);
            if fewest == Some(0) {
                break;
            }
        }
    }

    /// Moves the loose columns that are empty in this row to the left, where they stay loose.
    fn order_stack(&mut self, mut next: Arrangement, at: usize) {
        let (stack, row) = (at % 9 / 3, &self.rows[usize::from(next.row)]);
        let (cols, loose) = (&mut next.cols[stack], usize::from(next.loose[stack]));
        let mut empty = 0;
        for place in 0..loose {
            if row[usize::from(cols[place])] == 0 {
                cols.swap(empty, place);
                empty += 1;
            }
        }
        next.loose[stack] = empty as u8;
        self.permute(next, empty, loose, at);
    }

    /// Tries every order of the stack's places `from..to`, which have just shown their first clues.
    fn permute(&mut self, so_far: Arrangement, from: usize, to: usize, at: usize) {
        if from + 1 >= to {
            return self.write_stack(so_far, at);
        }
        for rival in from..to {
            let mut next = so_far;
            next.cols[at % 9 / 3].swap(from, rival);
            self.permute(next, from + 1, to, at);
        }
    }

    fn write_stack(&mut self, mut next: Arrangement, at: usize) {
        let row = &self.rows[usize::from(next.row)];
        let [a, b, c] = next.cols[at % 9 / 3].map(|col| next.label(row[usize::from(col)]));
        let best = &mut self.best[at..at + 3];
        match (a, b, c).cmp(&(best[0], best[1], best[2])) {
            Ordering::Greater if at < self.known => return,
            Ordering::Equal if at < self.known => {}
            _ => {
                best.copy_from_slice(&[a, b, c]);
                self.known = at + 3;
            }
        }
        match at + 3 {
            81 => {}
            at if at % 9 == 0 => self.choose_row(next, at),
            at => self.choose_stack(next, at),
        }
    }
}
