//! Reads the JSON of f-puzzles.

use itertools::Itertools;

use super::keys::{LISTS, NEGATIVES, SWITCHES, kind_of, usual_region};
use super::{constraints, cosmetics};
use crate::board::{Cell, Clue, ClueKind, Digit, DigitSet, PerCell};
use crate::format::base::{Fault, Format, message, quoted};
use crate::format::draft::{Draft, Partition, Reading, counts, rules};
use crate::format::exact::parts::checked;
use crate::format::exact::parts::remarks::Remarks;
use crate::format::json::Node;

/// The rules of f-puzzles and its extensions that have no name in [`rules::named_in`].
const OTHER_RULES: [&str; 8] = [
    "boxindexer",
    "columnindexer",
    "doublearrow",
    "lockout",
    "nabner",
    "rowindexer",
    "slowthermometer",
    "zipperline",
];
const DRAWINGS: [&str; 4] = ["line", "circle", "rectangle", "text"];
const CELL_KEYS: [&str; 6] =
    ["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"];
const COLOUR_KEYS: [&str; 3] = ["c", "cArray", "highlight"];

/// The puzzle, if this is an f-puzzles object.
pub fn read(root: &Node) -> Option<Reading> {
    let grid = root.get(&["grid"]).filter(|grid| has_cell_objects(grid))?;
    root.get(&["size"]).map(|_| read_grid(root, grid))
}

/// Whether these are rows of cells that are objects or empty.
pub fn has_cell_objects(grid: &Node) -> bool {
    let is_cell = |cell: &Node| {
        cell.is_object() || cell.children().is_empty() && cell.text().is_none_or(str::is_empty)
    };
    let mut cells = grid.children().iter().flat_map(Node::children).peekable();
    cells.peek().is_some() && cells.all(is_cell)
}

/// An empty draft for these rows. A row may leave out a last cell that is empty.
pub fn draft_for(grid: &Node) -> Reading {
    let size = grid.children().len();
    let draft = checked::draft(Format::Fpuzzles, grid.at, size)?;
    match grid
        .children()
        .iter()
        .enumerate()
        .find(|(_, row)| !(size - 1..=size).contains(&row.children().len()))
    {
        Some((index, row)) => {
            Err(row.at.error(counts::wrong_width(size, index, row.children().len())))
        }
        None => Ok(draft),
    }
}

/// Each cell's object.
fn cells(grid: &Node) -> impl Iterator<Item = (Cell, &Node)> {
    let rows = grid.children().iter().enumerate();
    rows.flat_map(|(row, cells)| {
        cells.children().iter().enumerate().map(move |(col, node)| (Cell::new(row, col), node))
    })
}

/// The digits under one of these keys of a cell: a list of them, or one.
pub fn digits(cell: &Node, keys: &[&str], size: usize) -> Result<DigitSet, Fault> {
    let members = cell.children().iter().filter(|member| keys.contains(&member.key.as_str()));
    let values = members.flat_map(|member| {
        if member.text().is_some() { std::slice::from_ref(member) } else { member.children() }
    });
    let digit = |node: &Node| {
        let found = quoted(node.text().unwrap_or("["));
        let digit = node.number().filter(|&number| number <= size).and_then(Digit::new);
        digit.ok_or_else(|| node.at.error(message!("format-fpuzzles-digit", size, found)))
    };
    values.filter(|value| value.is_set()).map(digit).collect()
}

fn read_grid(root: &Node, grid: &Node) -> Reading {
    let mut draft = Draft { at: root.at, ..draft_for(grid)? };
    let mut remarks = Remarks::default();
    for member in root.children().iter().filter(|member| member.is_set()) {
        read_member(&mut draft, &mut remarks, member)?;
    }
    for member in root.children().iter().filter(|it| DRAWINGS.contains(&it.key.as_str())) {
        for item in member.children() {
            cosmetics::add(&mut remarks.sketch, &member.key, item, &draft.clues);
        }
    }
    // The one key stands for both, as it passes over dots.
    if !draft.has(ClueKind::WhiteDot) && !draft.has(ClueKind::BlackDot) {
        let negatives = draft.clues.iter_mut().filter(|it| it.kind() == ClueKind::WhiteDotNegative);
        negatives.for_each(|clue| *clue = Clue::new(ClueKind::NonConsecutive, []));
    }
    read_cells(&mut draft, &mut remarks, grid)?;
    read_regions(&mut draft, grid);
    remarks.account(&mut draft);
    Ok(draft)
}

fn read_member(draft: &mut Draft, remarks: &mut Remarks, member: &Node) -> Result<(), Fault> {
    let (key, items) = (member.key.as_str(), member.children());
    let refusal = |key| member.at.error(rules::refusal_of_key(key));
    match key {
        "size" | "grid" | "solution" | "disabledlogic" | "truecandidatesoptions" => {}
        "diagonal+" | "diagonal-" => draft.add_diagonal(key.ends_with('-')),
        "disjointgroups" => draft.has_disjoint_groups = true,
        "negative" => {
            for name in items.iter().chain([member]).filter_map(Node::text) {
                let kind = kind_of(name, &NEGATIVES).ok_or_else(|| refusal(key))?;
                draft.clues.push(Clue::new(kind, []));
            }
        }
        "cage" => {
            for cage in items {
                if !remarks.take_caption(cage)? {
                    remarks.outline(cage);
                }
            }
        }
        _ if DRAWINGS.contains(&key) => {}
        _ if let Some(kind) = kind_of(key, &SWITCHES) => draft.clues.push(Clue::new(kind, [])),
        _ if let Some(kind) = kind_of(key, &LISTS) => {
            if items.is_empty() || member.is_object() {
                return Err(refusal(key));
            }
            for item in items {
                if kind != ClueKind::Cage || !remarks.take_caption(item)? {
                    constraints::add(draft, kind, item)?;
                }
            }
        }
        _ if OTHER_RULES.contains(&key) || rules::named_in(key).is_some() => {
            return Err(refusal(key));
        }
        _ => remarks.take_member(member)?,
    }
    Ok(())
}

fn read_cells(draft: &mut Draft, remarks: &mut Remarks, grid: &Node) -> Result<(), Fault> {
    let size = draft.size();
    for (cell, node) in cells(grid).filter(|(_, node)| node.is_object()) {
        let is_given = node.get(&["given"]).is_some_and(Node::is_set);
        let digits_of_kind = if is_given { &mut draft.givens } else { &mut draft.placed };
        digits_of_kind[cell] = digits(node, &["value"], size)?.only();
        draft.mark(cell, digits(node, &["centerPencilMarks", "cornerPencilMarks"], size)?);
        let allowed = digits(node, &["givenPencilMarks"], size)?;
        if !allowed.is_empty() {
            draft.allowed.get_or_insert_with(|| PerCell::filled(size, DigitSet::all(size)))[cell] =
                allowed;
        }
        for member in node.children().iter().filter(|m| !CELL_KEYS.contains(&m.key.as_str())) {
            if COLOUR_KEYS.contains(&member.key.as_str()) {
                remarks.shade(cell, member);
            } else {
                remarks.take_member(member)?;
            }
        }
    }
    Ok(())
}

/// Where the regions do not cut the grid evenly, each only keeps its digits apart.
fn read_regions(draft: &mut Draft, grid: &Node) {
    let size = draft.size();
    let mut regions = PerCell::from_fn(size, |cell| Some(usual_region(cell, size)));
    for (cell, node) in cells(grid) {
        regions[cell] = node.get(&["region"]).map_or(regions[cell], Node::number);
    }
    let labelled = regions.iter().filter_map(|(cell, &label)| Some((label?, cell)));
    let labelled = labelled.sorted_unstable().collect_vec();
    let groups = labelled.chunk_by(|a, b| a.0 == b.0);
    if labelled.len() == size * size && groups.clone().all(|group| group.len() == size) {
        draft.partition = Some(Partition::Regions(regions.map(|label| label.unwrap_or_default())));
    } else {
        draft.remove_boxes();
        groups.for_each(|group| draft.add_region(group.iter().map(|&(_, cell)| cell).collect()));
    }
}
