//! Renban lines.

use itertools::Itertools;

use crate::board::clue::facts::Whole;
use crate::board::clue::{Clue, Condition, Form, Setting};
use crate::board::{Cell, DigitSet};

pub const WHOLE: Whole = Whole { holds, gist, form };

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    vec![Condition::Distinct(cells(clue)), Condition::Whole(cells(clue))]
}

/// A line may come back to a cell, which still counts once.
fn cells(clue: &Clue) -> Vec<Cell> {
    clue.cells().iter().copied().unique().collect()
}

fn holds(_: &Clue, _: usize, digits: &[usize]) -> bool {
    digits.iter().sorted().tuple_windows().all(|(low, high)| low + 1 == *high)
}

fn gist(_: &Clue, _: usize, digits: &[usize]) -> Vec<usize> {
    digits.iter().copied().sorted().collect()
}

fn form(clue: &Clue, size: usize) -> Form {
    let length = cells(clue).len();
    Form::Sets((length..=size).map(|top| DigitSet::range(top + 1 - length, top)).collect())
}
