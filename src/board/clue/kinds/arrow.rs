//! Arrows: the shaft adds up to the number in the circle.

use crate::board::clue::{Clue, Condition, Setting, Sum};

pub fn conditions(clue: &Clue, _: &Setting) -> Vec<Condition> {
    let (pill, shaft) = clue.pill_and_shaft();
    let number = pill.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10i32.pow(place)));
    vec![Condition::Sum(Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0))]
}
