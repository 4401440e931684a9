//! Cages and extra regions.

use crate::board::clue::{Clue, Condition, Setting, Sum};

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    let sum = clue.value().map(|total| Condition::Sum(Sum::of(clue.cells(), total)));
    [Condition::Distinct(clue.cells().to_vec())].into_iter().chain(sum).collect()
}
