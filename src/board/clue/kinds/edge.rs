//! Marks on the edge between two cells.

use crate::board::clue::{Clue, Condition, Relation, Setting};

pub const DIFFERENCE: u32 = 1;
pub const RATIO: u32 = 2;
pub const X: Relation = Relation::Total(10);
pub const V: Relation = Relation::Total(5);

pub fn white(clue: &Clue, _: &Setting) -> Vec<Condition> {
    across(clue, Relation::Apart(clue.value().unwrap_or(DIFFERENCE)))
}

pub fn black(clue: &Clue, _: &Setting) -> Vec<Condition> {
    across(clue, Relation::Ratio(clue.value().unwrap_or(RATIO)))
}

pub fn x(clue: &Clue, _: &Setting) -> Vec<Condition> {
    across(clue, X)
}

pub fn v(clue: &Clue, _: &Setting) -> Vec<Condition> {
    across(clue, V)
}

pub fn greater(clue: &Clue, _: &Setting) -> Vec<Condition> {
    vec![Relation::Less.between([clue.cells()[1], clue.cells()[0]])]
}

fn across(clue: &Clue, relation: Relation) -> Vec<Condition> {
    vec![relation.between([clue.cells()[0], clue.cells()[1]])]
}
