//! Whisper lines.

use itertools::Itertools;

use crate::board::clue::{Clue, Condition, Relation, Setting};

/// The gap of a German whisper. A Dutch one's is 1 less.
pub fn german(size: usize) -> u32 {
    size.div_ceil(2) as u32
}

pub fn conditions(clue: &Clue, setting: &Setting) -> Vec<Condition> {
    let apart = Relation::AtLeastApart(clue.value().unwrap_or(german(setting.size)));
    clue.cells().iter().tuple_windows().map(|(&a, &b)| apart.between([a, b])).collect()
}
