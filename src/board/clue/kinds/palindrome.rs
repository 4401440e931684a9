//! Palindromes, and clones, which are palindromes of two cells.

use crate::board::clue::{Clue, Condition, Relation, Setting};

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    let cells = clue.cells();
    let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    mirrored.filter(|(a, b)| a != b).map(|(&a, &b)| Relation::Same.between([a, b])).collect()
}
