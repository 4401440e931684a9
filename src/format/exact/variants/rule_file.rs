//! Writes a rule file: a grid, and then a rule a line.

use itertools::Itertools;

use crate::board::{Position, Symbols};
use crate::format::draft::spelled_rules;
use crate::format::exact::parts::capacity::{has_drawn_boxes, has_usual_boxes};
use crate::format::exact::plain;
use crate::text::printable;

pub fn write(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    let comment = |text: &str| format!("# {}\n", printable(text));
    out.extend(puzzle.title().map(comment));
    let mut shows_boxes = has_usual_boxes(puzzle);
    if puzzle.allowed().is_some() {
        plain::write_sukaku(out, &puzzle.clone().into(), &Symbols::standard(puzzle.size()));
    } else if puzzle.givens().entries().next().is_none() {
        out.push_str(&format!("size {}\n", puzzle.size()));
    } else {
        plain::push_givens(out, puzzle, symbols);
        shows_boxes = has_drawn_boxes(puzzle);
    }
    // A map of scattered regions could be taken for a second puzzle, so they go on a line.
    if !shows_boxes {
        let labels = puzzle.geometry().cells().map(plain::labels(puzzle)).collect_vec();
        out.push_str(&format!(
            "regions {}\n",
            labels.chunks(puzzle.size()).map(<[_]>::concat).join(" ")
        ));
    }
    out.extend(spelled_rules(puzzle.geometry()).into_iter().map(|line| line + "\n"));
    out.push_str(&puzzle.unread().iter().map(|text| comment(&format!("unread: {text}"))).join(""));
}
