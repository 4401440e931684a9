//! The saved games of GNOME Sudoku: JSON that lists the cells which are not empty.

use itertools::Itertools;

use crate::board::DigitSet;
use crate::format::base::{CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Reading};
use crate::format::exact::parts::{checked, other_keys};
use crate::format::json::Node;

const OWN_KEYS: [&str; 3] = ["cells", "difficulty_category", "time_elapsed"];
const CELL_KEYS: [&str; 4] = ["position", "value", "fixed", "earmarks"];

/// The game, if this object is one.
pub fn read(root: &Node) -> Option<Reading> {
    let cells = root.get(&["cells"])?.children();
    let is_cell = |cell: &Node| {
        cell.get(&["position"]).is_some() && cell.get(&["fixed", "earmarks"]).is_some()
    };
    cells.iter().any(is_cell).then(|| read_game(root, cells))
}

fn read_game(root: &Node, cells: &[Node]) -> Reading {
    let mut draft = Draft::new(Format::Gnome, root.at, CLASSIC_SIZE);
    for cell in cells {
        read_cell(cell, &mut draft).ok_or_else(|| cell.at.error(message!("app-gnome-cell")))?;
        other_keys::take_all(&mut draft, cell, &CELL_KEYS)?;
    }
    other_keys::take_all(&mut draft, root, &OWN_KEYS)?;
    Ok(draft)
}

fn read_cell(node: &Node, draft: &mut Draft) -> Option<()> {
    let (row, col) =
        node.get(&["position"])?.children().iter().map(Node::number).collect_tuple()?;
    let cell = checked::cell(row?, col?, CLASSIC_SIZE)?;
    let is_given = node.get(&["fixed"]).is_some_and(Node::is_set);
    let digits = if is_given { &mut draft.givens } else { &mut draft.placed };
    digits[cell] = checked::content(node.get(&["value"])?.number()?, CLASSIC_SIZE)?;
    let marks = node.get(&["earmarks"]).map(Node::children).unwrap_or_default();
    let marks = marks.iter().map(|mark| checked::digit(mark.number()?, CLASSIC_SIZE));
    draft.mark(cell, marks.collect::<Option<DigitSet>>()?);
    Some(())
}
