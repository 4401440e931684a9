//! HoDoKu's library line: `:technique:digits:cells:deleted candidates:...`.

use std::fmt::Write;

use itertools::Itertools;

use super::Found;
use super::draft::Draft;
use super::error::quoted;
use super::settings::Settings;
use super::source::Line;
use super::{Format, MarksKind, cells, line};
use crate::board::{Cell, Digit, DigitSet, Grid, PerCell, Position};

/// The position, if the line is a library line.
pub(super) fn read(line: &Line, settings: &Settings) -> Option<Found> {
    let mut fields = line.text.trim().strip_prefix(':')?.split(':');
    let (technique, _, grid) = fields.next_tuple()?;
    let is_code =
        technique.len() >= 4 && technique.bytes().take(4).all(|byte| byte.is_ascii_digit());
    is_code.then(|| read_fields(line, grid, fields.next().unwrap_or(&grid[grid.len()..]), settings))
}

fn read_fields(line: &Line, grid: &str, deleted: &str, settings: &Settings) -> Found {
    let marks = cells::graphemes(grid, line.at_part(grid)).collect_vec();
    let found = marks.iter().filter(|mark| mark.text != "+").count();
    if found != 81 {
        return Err(line
            .at_part(grid)
            .error(format!("expected 81 cells in a HoDoKu line, found {found}")));
    }
    let draft = line::read_cells(&marks, settings)?;
    let mut lists = PerCell::filled(9, DigitSet::all(9));
    for triple in cells::words(deleted, line.at_part(deleted)) {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = *triple.text.as_bytes()
        else {
            let found = quoted(triple.text);
            return Err(triple.at.error(format!(
                "expected a digit, a row and a column, such as 437, found {found}"
            )));
        };
        let [digit, row, col] = [digit, row, col].map(|byte| usize::from(byte - b'1'));
        lists[Cell::new(row, col)] -= Digit::from_index(digit);
    }
    Ok(Draft {
        format: Format::Hodoku,
        lists: Some(lists.map(|&list| Some(list))),
        lists_kind: Some(MarksKind::All),
        lists_need_pruning: true,
        ..draft
    })
}

pub(super) fn write(out: &mut String, position: &Position) {
    out.push_str(":0000:x:");
    for (cell, digit) in position.digits().iter() {
        let sign = if position.puzzle().givens()[cell].is_some() { "" } else { "+" };
        _ = match digit {
            Some(digit) => write!(out, "{sign}{}", digit.get()),
            None => write!(out, "."),
        };
    }
    let left = Grid::from(position);
    let is_possible = |cell: Cell, digit| {
        let peers = left.geometry().peers(cell);
        left.digits()[cell].is_none()
            && peers.iter().all(|&peer| left.digits()[peer] != Some(digit))
    };
    let deleted = DigitSet::all(9).iter().cartesian_product(Cell::all(9));
    let deleted =
        deleted.filter(|&(digit, cell)| is_possible(cell, digit) && !left.has(cell.with(digit)));
    let mut triples =
        deleted.map(|(digit, cell)| format!("{}{}{}", digit.get(), cell.row() + 1, cell.col() + 1));
    _ = writeln!(out, ":{}::", triples.join(" "));
}
