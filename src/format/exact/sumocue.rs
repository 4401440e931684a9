//! SumoCue's line: for each cell `=` and a given, then `J` and a region.

use itertools::Itertools;

use crate::board::{BoardError, Cell, Digit, PerCell};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Partition, Reading, Settings, rules};
use crate::format::input::Line;

/// The puzzle, if the line is SumoCue's.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    line.text.trim().strip_prefix("SumoCueV1").map(|body| read_body(line, body))
}

fn read_body(line: &Line, body: &str) -> Reading {
    let mut draft = Draft::new(Format::Line, line.at_part(body), CLASSIC_SIZE);
    // `=` really gives the sum of a cage, and `+` adds a cell to one.
    if let Some(offset) = body.find('+') {
        return Err(line
            .at_part(&body[offset..])
            .error(rules::refusal(message!("variant-killer"))));
    }
    let codes = body.split('=').skip(1).collect_vec();
    if codes.len() != CLASSIC_CELLS {
        return Err(draft
            .at
            .error(BoardError::CellCount { expected: CLASSIC_CELLS, found: codes.len() }));
    }
    let mut regions = PerCell::filled(CLASSIC_SIZE, 0);
    for (cell, code) in Cell::all(CLASSIC_SIZE).zip(codes) {
        let (given, region) = code.split_once('J').unwrap_or((code, "0"));
        let (Ok(given @ 0..=CLASSIC_SIZE), Ok(region)) = (given.parse(), region.parse()) else {
            return Err(line.at_part(code).error(message!("format-sumocue-cell")));
        };
        (draft.givens[cell], regions[cell]) = (Digit::new(given), region);
    }
    draft.partition = body.contains('J').then_some(Partition::Regions(regions));
    if body.starts_with('D') {
        draft.add_diagonals();
    }
    Ok(draft)
}
