//! Between lines.

use itertools::iproduct;

use crate::board::DigitSet;
use crate::board::clue::facts::Whole;
use crate::board::clue::{Case, Clue, Form};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn holds(_: &Clue, _: usize, digits: &[usize]) -> bool {
    let [first, inner @ .., last] = digits else { return true };
    inner.iter().all(|digit| first.min(last) < digit && digit < first.max(last))
}

fn gist(_: &Clue, _: usize, digits: &[usize]) -> Vec<usize> {
    let inner = digits.iter().skip(1);
    [digits.first(), inner.clone().min(), inner.max()].into_iter().flatten().copied().collect()
}

fn form(clue: &Clue, size: usize) -> Form {
    let case = |(first, last): (usize, usize)| {
        let inner = DigitSet::range(first.min(last) + 1, first.max(last) - 1);
        let mut limits = vec![inner; clue.cells().len()];
        limits[0] = DigitSet::range(first, first);
        limits[clue.cells().len() - 1] = DigitSet::range(last, last);
        Case::new(limits)
    };
    Form::Cases(iproduct!(1..=size, 1..=size).map(case).collect())
}
