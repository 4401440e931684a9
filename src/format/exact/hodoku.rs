//! HoDoKu's library line: `:technique:digits:cells:deleted candidates:...`, and its short form,
//! `cells:deleted candidates`.

use std::fmt::Write;

use itertools::Itertools;

use crate::board::{Cell, Digit, DigitSet, Grid, PerCell, Position, Symbols};
use crate::format::base::{
    CLASSIC_CELLS, CLASSIC_SIZE, Format, MarksKind, is_most, message, quoted,
};
use crate::format::draft::{Draft, Reading, Settings, cells};
use crate::format::input::{Line, Token, offset};
use crate::format::pasted::line::number::split_remark;
use crate::format::pasted::traces::is_triple;

/// The number of a technique has this many digits.
const CODE_LENGTH: usize = 4;

/// The position, if the line is a library line.
pub fn read(line: &Line, settings: &Settings) -> Option<Reading> {
    let mut fields = line.text.trim().strip_prefix(':')?.split(':');
    let (technique, _, grid) = fields.next_tuple()?;
    let is_code = technique.bytes().take_while(u8::is_ascii_digit).count() >= CODE_LENGTH;
    is_code.then(|| read_fields(line, grid, fields.next().unwrap_or(&grid[grid.len()..]), settings))
}

/// The position, if the line has cells and then deleted candidates.
pub fn read_short(line: &Line, settings: &Settings) -> Option<Reading> {
    let is_grid = |word: &Token| word.text.bytes().filter(|&b| b != b'+').count() == CLASSIC_CELLS;
    let (text, _) = split_remark(line);
    let grid = line.signs.shows(text, ":").then(|| line.part(text).words().find(is_grid))??.text;
    let rest = text[offset(text, grid) + grid.len()..].trim_start().strip_prefix(':')?;
    let deleted = rest.split(|c: char| c == ':' || c == '(' || c.is_alphabetic()).next()?;
    let words = line.part(deleted).words().collect_vec();
    let triples = words.iter().filter(|word| is_triple(word.text)).count();
    // After bare givens, one number is likelier a count of solutions.
    let has_placed = grid.len() > CLASSIC_CELLS;
    let is_list = is_most(triples, words.len()) && (triples > 1 || has_placed);
    is_list.then(|| read_fields(line, grid, deleted, settings))
}

fn read_fields(line: &Line, grid: &str, deleted: &str, settings: &Settings) -> Reading {
    let marks = line.part(grid).graphemes().collect_vec();
    let found = marks.iter().filter(|mark| !mark.is("+")).count();
    if found != CLASSIC_CELLS {
        return Err(line.at_part(grid).error(message!("format-hodoku-count", found)));
    }
    let draft = cells::read_with_placed(&marks, settings)?;
    let mut lists = PerCell::filled(CLASSIC_SIZE, DigitSet::all(CLASSIC_SIZE));
    for triple in line.part(deleted).words() {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = *triple.text.as_bytes()
        else {
            let found = quoted(triple.text);
            return Err(triple.at.error(message!("format-hodoku-deleted", found)));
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

pub fn write(out: &mut String, position: &Position, _: &Symbols) {
    out.push_str(":0000:x:");
    for (cell, digit) in position.digits().iter() {
        let sign = if position.puzzle().givens()[cell].is_some() { "" } else { "+" };
        _ = match digit {
            Some(digit) => write!(out, "{sign}{}", digit.get()),
            None => write!(out, "."),
        };
    }
    let left = Grid::as_stated(position);
    let is_possible = |cell: Cell, digit| {
        let peers = left.geometry().peers(cell);
        left.digits()[cell].is_none()
            && peers.iter().all(|&peer| left.digits()[peer] != Some(digit))
    };
    let deleted = DigitSet::all(CLASSIC_SIZE).iter().cartesian_product(Cell::all(CLASSIC_SIZE));
    let deleted =
        deleted.filter(|&(digit, cell)| is_possible(cell, digit) && !left.has(cell.with(digit)));
    let mut triples =
        deleted.map(|(digit, cell)| format!("{}{}{}", digit.get(), cell.row() + 1, cell.col() + 1));
    _ = writeln!(out, ":{}::", triples.join(" "));
}
