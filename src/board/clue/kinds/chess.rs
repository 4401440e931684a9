//! Cells that a chess piece moves between.

use crate::board::clue::{Clue, Condition, Relation, Setting};

pub fn knight(_: &Clue, setting: &Setting) -> Vec<Condition> {
    let pairs = setting.pairs([[1, -2], [1, 2], [2, -1], [2, 1]]);
    pairs.map(|cells| Relation::Same.denied_between(cells)).collect()
}

/// A king's other moves stay in a row or a column.
pub fn king(_: &Clue, setting: &Setting) -> Vec<Condition> {
    setting.pairs([[1, -1], [1, 1]]).map(|cells| Relation::Same.denied_between(cells)).collect()
}
