//! X-sums.

use crate::board::DigitSet;
use crate::board::clue::facts::Whole;
use crate::board::clue::{Case, Clue, Form, Places};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn holds(clue: &Clue, _: usize, digits: &[usize]) -> bool {
    Some(digits[..digits[0]].iter().sum::<usize>() as u32) == clue.value()
}

fn gist(_: &Clue, _: usize, digits: &[usize]) -> Vec<usize> {
    digits.first().map_or(Vec::new(), |&first| vec![first, digits.iter().take(first).sum()])
}

fn form(clue: &Clue, size: usize) -> Form {
    let case = |first: usize| {
        let own = DigitSet::range(first, first);
        let mut limits = vec![DigitSet::all(size) - own; size];
        limits[0] = own;
        let rest = clue.value().unwrap_or_default() as i32 - first as i32;
        Case::splitting(limits, Places::all(1), Places::range(2, first), rest)
    };
    Form::Cases((1..=size).map(case).collect())
}
