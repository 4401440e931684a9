//! Quadruples: digits that the four cells round a corner must hold.

use itertools::Itertools;

use crate::board::DigitSet;
use crate::board::clue::facts::Whole;
use crate::board::clue::{Case, Clue, Form};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn holds(clue: &Clue, _: usize, digits: &[usize]) -> bool {
    clue.digits().iter().dedup_with_count().all(|(times, wanted)| {
        digits.iter().filter(|&&digit| digit == wanted.get()).count() >= times
    })
}

fn gist(_: &Clue, _: usize, digits: &[usize]) -> Vec<usize> {
    digits.iter().copied().sorted().collect()
}

fn form(clue: &Clue, size: usize) -> Form {
    let cells = clue.cells().len();
    let limits =
        clue.digits().iter().map(|&it| it.into()).pad_using(cells, |_| DigitSet::all(size));
    Form::Cases(limits.permutations(cells).sorted().dedup().map(Case::new).collect())
}
