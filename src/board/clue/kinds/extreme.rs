//! Minimum and maximum cells. A fortress is made of maximum cells.

use crate::board::Cell;
use crate::board::clue::{Clue, ClueKind, Condition, Relation, Setting};

pub fn conditions(clue: &Clue, setting: &Setting) -> Vec<Condition> {
    let own = clue.cells()[0];
    let is_marked =
        |cell| setting.clues.iter().any(|it| it.kind() == clue.kind() && it.cells() == [cell]);
    let neighbours = Cell::all(setting.size).filter(|&it| it.distance(own) == 1 && !is_marked(it));
    let in_order = |other| if clue.kind() == ClueKind::Min { [own, other] } else { [other, own] };
    neighbours.map(|other| Relation::Less.between(in_order(other))).collect()
}
