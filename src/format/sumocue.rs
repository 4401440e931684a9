//! SumoCue's line: for each cell `=` and a given, then `J` and a region.

use itertools::Itertools;

use super::draft::{Draft, Layout};
use super::source::Line;
use super::{Format, Found, rules};
use crate::board::{BoardError, Cell, Digit, PerCell};

/// The puzzle, if the line is SumoCue's.
pub(super) fn read(line: &Line) -> Option<Found> {
    line.text.trim().strip_prefix("SumoCueV1").map(|body| read_body(line, body))
}

fn read_body(line: &Line, body: &str) -> Found {
    let mut draft = Draft::new(Format::Line, line.at_part(body), 9);
    // `=` really gives the sum of a cage, and `+` adds a cell to one.
    if let Some(offset) = body.find('+') {
        return Err(line.at_part(&body[offset..]).error(rules::refusal("killer cages")));
    }
    let codes = body.split('=').skip(1).collect_vec();
    if codes.len() != 81 {
        return Err(draft.at.error(BoardError::CellCount { expected: 81, found: codes.len() }));
    }
    let mut regions = PerCell::filled(9, 0);
    for (cell, code) in Cell::all(9).zip(codes) {
        let (given, region) = code.split_once('J').unwrap_or((code, "0"));
        let (Ok(given @ 0..=9), Ok(region)) = (given.parse(), region.parse()) else {
            return Err(line.at_part(code).error("expected a digit, then J and a region"));
        };
        (draft.givens[cell], regions[cell]) = (Digit::new(given), region);
    }
    draft.layout = body.contains('J').then_some(Layout::Regions(regions));
    if body.starts_with('D') {
        draft.add_diagonals();
    }
    Ok(draft)
}
