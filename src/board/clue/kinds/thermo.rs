//! Thermometers.

use itertools::Itertools;

use crate::board::clue::{Clue, Condition, Relation, Setting};

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    clue.cells().iter().tuple_windows().map(|(&a, &b)| Relation::Less.between([a, b])).collect()
}
