//! The clues that f-puzzles holds as data.

use itertools::Itertools;

use super::keys::{DIRECTIONS, place};
use crate::board::{Cell, Clue, ClueKind, Digit, Shape, Side};
use crate::format::base::{Fault, message, quoted};
use crate::format::draft::{Draft, rules};
use crate::format::exact::parts::checked;
use crate::format::json::Node;

/// Adds the clues of one item in the list of this kind.
pub fn add(draft: &mut Draft, kind: ClueKind, item: &Node) -> Result<(), Fault> {
    let clues = clues(kind, item, draft.size())?;
    clues
        .into_iter()
        .try_for_each(|clue| draft.add_clue(clue))
        .map_err(|fault| item.at.error(fault))
}

/// A mark that was begun and left empty says nothing.
fn clues(kind: ClueKind, item: &Node, size: usize) -> Result<Vec<Clue>, Fault> {
    let list = |key| item.get(&[key]).map(Node::children).unwrap_or_default();
    let written = item.get(&["value"]).and_then(Node::text).map(str::trim);
    let written = written.filter(|text| !["", "null"].contains(text));
    let strange = || {
        let found = quoted(written.unwrap_or_default());
        item.at.error(rules::refusal(message!("variant-label", rule = kind.name(), found)))
    };
    let value = || written.map(|text| text.parse::<u32>().map_err(|_| strange())).transpose();
    let cells = named(list("cells"))?;
    let lines: Vec<_> = list("lines").iter().map(|line| named(line.children())).try_collect()?;
    let lines = lines
        .into_iter()
        .map(|line| line.into_iter().dedup().collect_vec())
        .filter(|line| line.len() > 1);
    let own = item.get(&["cell"]).map(std::slice::from_ref).unwrap_or_default();
    let outside = own.first().and_then(|name| place(name.text()?));
    let one = |kind, cells: Vec<Cell>, value| vec![Clue::new(kind, cells).with_value(value)];
    Ok(match kind.shape() {
        Shape::Cell => one(kind, named(own)?, None),
        Shape::Line => {
            let gap = if kind == ClueKind::Whisper { value()? } else { None };
            lines.flat_map(|line| one(kind, line, gap)).collect()
        }
        Shape::Arrow if !cells.is_empty() => {
            let pill = cells.into_iter().sorted().collect_vec();
            lines
                .flat_map(|line| one(kind, [&pill, &line[1..]].concat(), Some(pill.len() as u32)))
                .collect()
        }
        Shape::Edge if kind == ClueKind::X => match written.map(str::to_uppercase).as_deref() {
            Some("X") => one(ClueKind::X, cells, None),
            Some("V") => one(ClueKind::V, cells, None),
            _ => return Err(strange()),
        },
        Shape::Twins => {
            let twins = named(list("cloneCells"))?;
            if twins.len() != cells.len() {
                return Ok(one(kind, Vec::new(), None));
            }
            let pairs = cells.into_iter().zip(twins).filter(|(a, b)| a != b);
            pairs.map(|(a, b)| Clue::new(kind, [a, b])).collect()
        }
        Shape::Corner if list("values").is_empty() => Vec::new(),
        Shape::Corner => {
            let digits = list("values").iter().map(|node| Digit::new(node.number()?));
            let digits = digits.collect::<Option<Vec<_>>>().unwrap_or_default();
            vec![Clue::new(kind, cells).with_digits(digits)]
        }
        Shape::Diagonal | Shape::Lane | Shape::Side if written.is_none() => Vec::new(),
        Shape::Diagonal if cells.is_empty() => {
            one(kind, pointed_at(item, outside, size).unwrap_or_default(), value()?)
        }
        Shape::Lane | Shape::Side => {
            let lane = outside.and_then(|place| Side::facing(place, size));
            one(
                kind,
                lane.map(|(side, index)| side.cells(index, size)).unwrap_or_default(),
                value()?,
            )
        }
        Shape::Group if cells.is_empty() => Vec::new(),
        _ => one(kind, cells, value()?),
    })
}

/// Cells such as `R1C1`.
fn named(names: &[Node]) -> Result<Vec<Cell>, Fault> {
    let cell = |name: &Node| name.text().unwrap_or_default().parse().map_err(|e| name.at.error(e));
    names.iter().map(cell).collect()
}

fn pointed_at(item: &Node, outside: Option<[isize; 2]>, size: usize) -> Option<Vec<Cell>> {
    let direction = item.get(&["direction"])?.text()?;
    let step = DIRECTIONS.iter().find(|(name, _)| *name == direction)?.1;
    let [row, col] = [0, 1].map(|axis| usize::try_from(outside?[axis] + step[axis]).ok());
    Some(checked::cell(row?, col?, size)?.ray(step, size).collect())
}
