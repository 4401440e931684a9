//! Skyscraper clues.

use crate::board::clue::facts::Whole;
use crate::board::clue::{Clue, Form};

pub const WHOLE: Whole = Whole { holds, gist, form };

fn holds(clue: &Clue, _: usize, digits: &[usize]) -> bool {
    Some(seen(digits) as u32) == clue.value()
}

fn seen(digits: &[usize]) -> usize {
    let is_seen = |&at: &usize| digits[..at].iter().all(|&before| before < digits[at]);
    (0..digits.len()).filter(is_seen).count()
}

fn gist(_: &Clue, _: usize, digits: &[usize]) -> Vec<usize> {
    vec![seen(digits), digits.iter().copied().max().unwrap_or(0)]
}

fn form(clue: &Clue, _: usize) -> Form {
    Form::Records(clue.value().unwrap_or_default() as usize)
}
