//! The JSON of f-puzzles, and the link that packs it.

use itertools::Itertools;
use serde_json::{Value, json};

use super::parts::remarks::{Remarks, is_house};
use crate::board::{
    BoardError, BoxShape, Cell, Digit, DigitSet, House, MAX_SIZE, MIN_SIZE, PerCell, Position,
    Symbols,
};
use crate::format::base::{Fault, Format, message, quoted};
use crate::format::draft::{Draft, Partition, Reading, counts, rules};
use crate::format::json::Node;

/// The rules of f-puzzles and its extensions that have no name in [`rules::named_in`].
const OTHER_RULES: [&str; 24] = [
    "betweenline",
    "boxindexer",
    "clone",
    "columnindexer",
    "difference",
    "disjointgroups",
    "doublearrow",
    "entropicline",
    "even",
    "lockout",
    "maximum",
    "minimum",
    "modularline",
    "nabner",
    "negative",
    "odd",
    "quadruple",
    "ratio",
    "regionsumline",
    "rowindexer",
    "slowthermometer",
    "xsum",
    "xv",
    "zipperline",
];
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
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(grid.at.error(BoardError::Size(size)));
    }
    match grid
        .children()
        .iter()
        .enumerate()
        .find(|(_, row)| !(size - 1..=size).contains(&row.children().len()))
    {
        Some((index, row)) => {
            Err(row.at.error(counts::wrong_width(size, index, row.children().len())))
        }
        None => Ok(Draft::new(Format::Fpuzzles, grid.at, size)),
    }
}

/// Each cell's object.
pub fn cells(grid: &Node) -> impl Iterator<Item = (Cell, &Node)> {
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

fn usual_region(cell: Cell, size: usize) -> usize {
    BoxShape::usual(size).unwrap_or(BoxShape { height: 1, width: size }).label(cell)
}

fn read_grid(root: &Node, grid: &Node) -> Reading {
    let mut draft = Draft { at: root.at, ..draft_for(grid)? };
    let mut remarks = Remarks::default();
    for member in root.children().iter().filter(|member| member.is_set()) {
        read_member(&mut draft, &mut remarks, member)?;
    }
    read_cells(&mut draft, &mut remarks, grid)?;
    read_regions(&mut draft, grid)?;
    remarks.account(&mut draft);
    Ok(draft)
}

fn read_member(draft: &mut Draft, remarks: &mut Remarks, member: &Node) -> Result<(), Fault> {
    let (size, items) = (draft.size(), member.children());
    match member.key.as_str() {
        "size" | "grid" | "disabledlogic" | "truecandidatesoptions" => {}
        "diagonal+" | "diagonal-" => draft.add_diagonal(member.key.ends_with('-')),
        "extraregion" => {
            for region in items.iter().filter(|region| region.get(&["cells"]).is_some()) {
                let house = rules::house(named_cells(region)?, size);
                draft.extra_houses.push(house.map_err(|fault| region.at.error(fault))?);
            }
        }
        "killercage" => {
            for cage in items {
                if remarks.take_caption(cage)? {
                    continue;
                }
                let cells = named_cells(cage)?;
                if !is_house(cage, cells.len(), size) {
                    return Err(member.at.error(rules::refusal_of_key(&member.key)));
                }
                draft.extra_houses.push(cells);
            }
        }
        "cage" => {
            for cage in items {
                if !remarks.take_caption(cage)? {
                    remarks.draw(message!("unread-cages"), cage);
                }
            }
        }
        "line" => items.iter().for_each(|line| remarks.draw(message!("unread-lines"), line)),
        "circle" | "rectangle" | "text" => {
            items.iter().for_each(|mark| remarks.draw(message!("unread-marks"), mark));
        }
        key if OTHER_RULES.contains(&key) || rules::named_in(key).is_some() => {
            return Err(member.at.error(rules::refusal_of_key(key)));
        }
        _ => remarks.take_member(member)?,
    }
    Ok(())
}

/// The `cells` of an item, each such as `R1C1`.
fn named_cells(item: &Node) -> Result<Vec<Cell>, Fault> {
    let cell = |name: &Node| name.text().unwrap_or_default().parse().map_err(|e| name.at.error(e));
    item.get(&["cells"]).into_iter().flat_map(Node::children).map(cell).collect()
}

fn read_cells(draft: &mut Draft, remarks: &mut Remarks, grid: &Node) -> Result<(), Fault> {
    let size = draft.size();
    for (cell, node) in cells(grid) {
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

fn read_regions(draft: &mut Draft, grid: &Node) -> Result<(), Fault> {
    let size = draft.size();
    let stated = || cells(grid).filter_map(|(cell, node)| Some((cell, node.get(&["region"])?)));
    if stated().filter(|(_, region)| region.number().is_none()).count() == size * size {
        draft.remove_boxes();
        return Ok(());
    }
    let mut regions = PerCell::from_fn(size, |cell| usual_region(cell, size));
    for (cell, region) in stated() {
        let fault = || region.at.error(rules::refusal(message!("variant-no-region", cell)));
        regions[cell] = region.number().ok_or_else(fault)?;
    }
    for (_, region) in
        &regions.iter().sorted_by_key(|&(_, label)| label).chunk_by(|&(_, label)| label)
    {
        let cells = region.map(|(cell, _)| cell).collect();
        rules::house(cells, size).map_err(|fault| grid.at.error(fault))?;
    }
    draft.partition = Some(Partition::Regions(regions));
    Ok(())
}

pub fn write(out: &mut String, position: &Position, _: &Symbols) {
    let (puzzle, digits) = (position.puzzle(), position.digits());
    let (size, geometry) = (puzzle.size(), puzzle.geometry());
    let cell_object = |cell: Cell| {
        let region = geometry.regions()[cell];
        let marks = position.marks().map(|marks| marks.lists()[cell]);
        let allowed = puzzle.allowed().map(|allowed| allowed[cell]);
        object([
            ("value", json!(digits[cell])),
            ("given", json!(puzzle.givens()[cell].map(|_| true))),
            ("region", json!((region != usual_region(cell, size)).then_some(region))),
            (
                "centerPencilMarks",
                json!(marks.filter(|list| !list.is_empty() && digits[cell].is_none())),
            ),
            ("givenPencilMarks", json!(allowed.filter(|&list| list != geometry.digits()))),
        ])
    };
    let row = |row| (0..size).map(|col| cell_object(Cell::new(row, col))).collect::<Value>();
    let names = |cells: &[Cell]| {
        cells.iter().map(|cell| cell.to_string().to_uppercase()).collect::<Value>()
    };
    let extra = geometry.extra_houses().filter(|(house, _)| !matches!(house, House::Diagonal(_)));
    let extra: Vec<_> = extra.map(|(_, cells)| json!({ "cells": names(cells) })).collect();
    let diagonal = |number| json!(geometry.house_index(House::Diagonal(number)).map(|_| true));
    let rest = object([
        ("title", json!(puzzle.title())),
        ("ruleset", json!(Some(puzzle.unread().join("\n")).filter(|rules| !rules.is_empty()))),
        ("grid", (0..size).map(row).collect()),
        ("diagonal-", diagonal(1)),
        ("diagonal+", diagonal(2)),
        ("extraregion", json!((!extra.is_empty()).then_some(extra))),
    ]);
    // Other programs know a payload by its first characters, which come from `size` being first.
    let text = format!("{{\"size\":{size},{}", &rest.to_string()[1..]);
    out.extend(["https://www.f-puzzles.com/?load=", &lz_str::compress_to_base64(&text), "\n"]);
}

/// An object of the members that are not null.
fn object(members: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    members.into_iter().filter(|(_, value)| !value.is_null()).collect()
}
