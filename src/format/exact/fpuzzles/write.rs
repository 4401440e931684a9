//! Writes an f-puzzles link.

use itertools::Itertools;
use serde_json::{Value, json};

use super::keys::{DIRECTIONS, LISTS, NEGATIVES, SWITCHES, key_of, usual_region};
use crate::board::{Cell, Clue, ClueKind, Geometry, House, Position, Shape, Side, Symbols};

/// The lines that the editor draws only with an extension, each with its usual colour.
const DRAWN_LINES: [(ClueKind, &str); 5] = [
    (ClueKind::Whisper, "#67F067"),
    (ClueKind::Renban, "#F067F0"),
    (ClueKind::RegionSum, "#2ECBFF"),
    (ClueKind::Entropic, "#FFCCAA"),
    (ClueKind::Modular, "#33BBAA"),
];
const LINE_WIDTH: f64 = 0.3;

pub fn can_hold(clue: &Clue, geometry: &Geometry) -> bool {
    let is_dot = |it: &Clue| matches!(it.kind(), ClueKind::WhiteDot | ClueKind::BlackDot);
    match clue.kind() {
        // Its `nonconsecutive` passes over dots.
        ClueKind::NonConsecutive => !geometry.clues().iter().any(is_dot),
        ClueKind::LittleKiller => clue.slant(geometry.size()).is_some(),
        // It reads a pill in reading order.
        ClueKind::Arrow => clue.pill_and_shaft().0.is_sorted_by(|a, b| a < b),
        _ => true,
    }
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
    let extra = geometry.extra_houses().filter(|(house, _)| !matches!(house, House::Diagonal(_)));
    let extra: Vec<_> = extra.map(|(_, cells)| json!({ "cells": names(cells) })).collect();
    let diagonal = |number| json!(geometry.house_index(House::Diagonal(number)).map(|_| true));
    let mut rest = object([
        ("title", json!(puzzle.title())),
        ("ruleset", json!(Some(puzzle.unread().join("\n")).filter(|rules| !rules.is_empty()))),
        ("grid", (0..size).map(row).collect()),
        ("diagonal-", diagonal(1)),
        ("diagonal+", diagonal(2)),
        ("extraregion", json!((!extra.is_empty()).then_some(extra))),
    ]);
    geometry.clues().iter().for_each(|clue| add_clue(&mut rest, clue, size));
    // Other programs know a payload by its first characters, which come from `size` being first.
    let text = format!("{{\"size\":{size},{}", &rest.to_string()[1..]);
    out.extend(["https://www.f-puzzles.com/?load=", &lz_str::compress_to_base64(&text), "\n"]);
}

/// An object of the members that are not null.
fn object(members: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    members.into_iter().filter(|(_, value)| !value.is_null()).collect()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// The name of the place that lies one step before a cell, outside the grid.
fn before(cell: Cell, [down, right]: [isize; 2]) -> String {
    format!("R{}C{}", cell.row() as isize + 1 - down, cell.col() as isize + 1 - right)
}

fn add_clue(root: &mut Value, clue: &Clue, size: usize) {
    let kind = clue.kind();
    let mut push = |key: &str, item: Value| match root[key].as_array_mut() {
        Some(items) => items.push(item),
        None => root[key] = json!([item]),
    };
    if let Some(key) = key_of(kind, &LISTS) {
        push(key, item(clue, size));
        if let Some((_, colour)) = DRAWN_LINES.iter().find(|&&(drawn, _)| drawn == kind) {
            let lines = [names(clue.cells())];
            push(
                "line",
                json!({"lines": lines, "outlineC": colour, "width": LINE_WIDTH, "fromConstraint": key}),
            );
        }
    } else if let Some(name) = key_of(kind, &NEGATIVES) {
        push("negative", name.into());
    } else if let Some(key) = key_of(kind, &SWITCHES) {
        root[key] = true.into();
    }
}

fn item(clue: &Clue, size: usize) -> Value {
    let (kind, cells) = (clue.kind(), clue.cells());
    let mut value = clue.value().map(|value| value.to_string());
    let mut item = match kind.shape() {
        Shape::Cell => json!({"cell": names(cells)[0]}),
        Shape::Line => json!({"lines": [names(cells)]}),
        Shape::Sign => json!({"lines": [names(&[cells[1], cells[0]])]}),
        Shape::Arrow => {
            let (pill, shaft) = clue.pill_and_shaft();
            let start = pill
                .iter()
                .filter(|&&cell| cell != shaft[0])
                .min_by_key(|cell| cell.distance(shaft[0]));
            let line = start.into_iter().chain(shaft).copied().collect_vec();
            return json!({"cells": names(pill), "lines": [names(&line)]});
        }
        Shape::Twins => json!({"cells": names(&cells[..1]), "cloneCells": names(&cells[1..])}),
        Shape::Corner => json!({"cells": names(cells), "values": clue.digits()}),
        Shape::Diagonal => {
            let step = clue.slant(size).unwrap_or_default();
            let direction = DIRECTIONS.iter().find(|&&(_, it)| it == step).map(|&(name, _)| name);
            json!({"cell": before(cells[0], step), "cells": names(cells), "direction": direction})
        }
        Shape::Lane | Shape::Side => {
            json!({"cell": Side::of(cells).map(|(side, _)| before(cells[0], side.step()))})
        }
        _ => json!({"cells": names(cells)}),
    };
    if matches!(kind, ClueKind::X | ClueKind::V) {
        value = Some(kind.name().to_uppercase());
    }
    value.into_iter().for_each(|value| item["value"] = value.into());
    item
}
