//! Odd and even cells.

use crate::board::DigitSet;
use crate::board::clue::{Clue, Condition, Setting};

pub fn odd(clue: &Clue, setting: &Setting) -> Vec<Condition> {
    leaving(1, clue, setting)
}

pub fn even(clue: &Clue, setting: &Setting) -> Vec<Condition> {
    leaving(0, clue, setting)
}

fn leaving(remainder: usize, clue: &Clue, setting: &Setting) -> Vec<Condition> {
    let digits = DigitSet::all(setting.size).iter().filter(|digit| digit.get() % 2 == remainder);
    vec![Condition::Within(clue.cells()[0], digits.collect())]
}
