//! Writes the formats that are nothing but cells: lines, grids and spreadsheets.

use unicode_width::UnicodeWidthStr;

use super::parts::capacity::{has_drawn_boxes, has_usual_boxes, has_work};
use super::parts::spelling::{push_joined, push_rows, spell};
use crate::board::{Cell, DigitSet, Grid, House, Position, Puzzle, Symbols};

const REGION_LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

pub fn write_line(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    out.extend(puzzle.geometry().cells().map(givens(puzzle, symbols, ".")));
    if !has_usual_boxes(puzzle) {
        out.push(' ');
        out.extend(puzzle.geometry().cells().map(labels(puzzle)));
    }
    out.push('\n');
}

pub fn write_sdm(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    out.extend(puzzle.geometry().cells().map(givens(puzzle, symbols, "0")).chain(["\n"]));
}

pub fn write_grid(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    push_givens(out, puzzle, symbols);
    push_map_unless(has_drawn_boxes(puzzle), out, puzzle);
}

pub fn push_givens(out: &mut String, puzzle: &Puzzle, symbols: &Symbols) {
    push_rows(out, puzzle.geometry(), symbols.width(), " ", givens(puzzle, symbols, "."));
}

pub fn write_ss(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    push_rows(out, puzzle.geometry(), 1, "", givens(puzzle, symbols, "."));
}

pub fn write_csv(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    // A grid with an empty edge could be taken for a smaller one in a margin.
    let blank = match has_empty_edge(puzzle) {
        false => "",
        true if symbols.is_standard() => "0",
        true => ".",
    };
    push_fields(out, puzzle.size(), givens(puzzle, symbols, blank));
    if !has_usual_boxes(puzzle) {
        out.push('\n');
        push_fields(out, puzzle.size(), labels(puzzle));
    }
}

/// Each cell's digit or candidates, with `_` for a cell that has none left.
pub fn write_pencilmarks(out: &mut String, position: &Position, symbols: &Symbols) {
    let spell = |list: &DigitSet| -> String {
        if list.is_empty() {
            "_".into()
        } else {
            list.iter().map(|digit| &symbols[digit]).collect()
        }
    };
    let lists = Grid::as_stated(position).domains().map(spell);
    let width = lists.values().iter().map(|list| list.width()).max().unwrap_or(1);
    push_rows(out, position.puzzle().geometry(), width, " ", |cell| &lists[cell]);
    push_map_unless(has_drawn_boxes(position.puzzle()), out, position.puzzle());
}

/// One character for each candidate of each cell.
pub fn write_sukaku(out: &mut String, position: &Position, symbols: &Symbols) {
    let puzzle = position.puzzle();
    let lists =
        if has_work(position) { Grid::as_stated(position).domains() } else { puzzle.domains() };
    for list in lists.values() {
        let mark = |digit| if list.contains(digit) { &symbols[digit] } else { "." };
        out.extend(puzzle.geometry().digits().iter().map(mark));
    }
    out.push('\n');
}

fn givens<'a>(
    puzzle: &'a Puzzle,
    symbols: &'a Symbols,
    blank: &'a str,
) -> impl Fn(Cell) -> &'a str {
    move |cell| spell(puzzle.givens()[cell], symbols, blank)
}

pub fn labels(puzzle: &Puzzle) -> impl Fn(Cell) -> &'static str {
    |cell| &REGION_LABELS[puzzle.geometry().regions()[cell]..][..1]
}

fn push_map_unless(is_needless: bool, out: &mut String, puzzle: &Puzzle) {
    if !is_needless {
        out.push('\n');
        push_rows(out, puzzle.geometry(), 1, " ", labels(puzzle));
    }
}

fn push_fields<'a>(out: &mut String, size: usize, text: impl Fn(Cell) -> &'a str) {
    for row in 0..size {
        push_joined(out, (0..size).map(|col| text(Cell::new(row, col))), ",");
        out.push('\n');
    }
}

fn has_empty_edge(puzzle: &Puzzle) -> bool {
    let edges = [1, puzzle.size() as u8].map(|number| [House::Row(number), House::Column(number)]);
    let is_empty = |&house: &House| {
        puzzle.geometry().cells_of(house).iter().all(|&cell| puzzle.givens()[cell].is_none())
    };
    edges.iter().flatten().any(is_empty)
}
