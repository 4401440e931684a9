//! SumoCue's line: for each cell `=` and a total, or `+` and its cage's first cell; then `J` and a region.

use itertools::Itertools;

use crate::board::{BoardError, Cell, Digit, PerCell};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Partition, Reading, Settings};
use crate::format::input::Line;

/// The puzzle, if the line is SumoCue's.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    line.text.trim().strip_prefix("SumoCueV1").map(|body| read_body(line, body))
}

fn read_body(line: &Line, body: &str) -> Reading {
    let mut draft = Draft::new(Format::Line, line.at_part(body), CLASSIC_SIZE);
    let codes = body.matches(['=', '+']).zip(body.split(['=', '+']).skip(1)).collect_vec();
    if codes.len() != CLASSIC_CELLS {
        return Err(draft
            .at
            .error(BoardError::CellCount { expected: CLASSIC_CELLS, found: codes.len() }));
    }
    let mut regions = PerCell::filled(CLASSIC_SIZE, 0);
    // For each cell, the total and the cells of the cage that it starts.
    let mut cages: Vec<Option<(usize, Vec<Cell>, &str)>> = Vec::new();
    let fault = |code| line.at_part(code).error(message!("format-sumocue-cell"));
    for (cell, (sign, code)) in Cell::all(CLASSIC_SIZE).zip(codes) {
        let (number, region) = code.split_once('J').unwrap_or((code, "0"));
        let (Ok(number), Ok(region)) = (number.parse(), region.parse()) else {
            return Err(fault(code));
        };
        regions[cell] = region;
        cages.push((sign == "=").then(|| (number, vec![cell], code)));
        if sign == "+" {
            cages.get_mut(number).and_then(Option::as_mut).ok_or_else(|| fault(code))?.1.push(cell);
        }
    }
    for (total, cells, code) in cages.into_iter().flatten() {
        match cells[..] {
            [cell] if total <= CLASSIC_SIZE => draft.givens[cell] = Digit::new(total),
            [_] => return Err(fault(code)),
            _ => draft.add_cage(total.try_into().unwrap_or(u32::MAX), cells),
        }
    }
    draft.partition = body.contains('J').then_some(Partition::Regions(regions));
    if body.starts_with('D') {
        draft.add_diagonals();
    }
    Ok(draft)
}
