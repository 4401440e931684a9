//! Little killers: the sum of a diagonal.

use crate::board::clue::{Clue, Condition, Setting, Sum};

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    vec![Condition::Sum(Sum::of(clue.cells(), clue.value().unwrap_or_default()))]
}
