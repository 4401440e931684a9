//! One puzzle a line, among whatever other fields the line has.

use itertools::Itertools;

use super::likeness::{is_rule, looks_like_line, looks_like_map};
use super::{number, separated, sukaku};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::base::{CLASSIC_CELLS, Format, is_most, message};
use crate::format::draft::{Draft, Reading, Settings, cells, counts};
use crate::format::input::{Line, Token};

/// Long fields after these are not looked at.
const MOST_FIELDS: usize = 8;
/// A field that looks like no puzzle is one only if reading it takes no more guesses than this.
const MOST_GUESSES: usize = 1;

/// The puzzle in a field that is too long to be a row of a grid.
pub fn read(line: &Line, settings: &Settings) -> Option<Reading> {
    read_field(line, MAX_SIZE + 1, settings)
}

/// The puzzle on a line that could have been a row. A short field that makes no puzzle is an
/// error only if `is_expected`.
pub fn read_short(line: &Line, settings: &Settings, is_expected: bool) -> Option<Reading> {
    let small = || read_field(line, MIN_SIZE * MIN_SIZE, settings);
    separated::read(line, settings).or_else(|| small().filter(|read| read.is_ok() || is_expected))
}

/// The puzzle in a field of the line that has at least `least` characters.
fn read_field(line: &Line, least: usize, settings: &Settings) -> Option<Reading> {
    let signs = line.signs;
    let (text, _) = number::split_remark(line);
    // `puzzle=53..7` and `53..7#Hard` hold a puzzle too.
    let parts = text.split(|c| signs.separator()(c) || signs.any_of(['='])(c));
    let parts = parts.map(|part| {
        let remark = part.split_once(signs.any_of(['#'])).filter(|(_, rest)| !rest.contains('#'));
        remark.map_or(part, |(cells, _)| cells)
    });
    let is_whole = |marks: &[Token]| match counts::side(marks.len()) {
        Some(_) => cells::read(marks, Format::Line, settings)
            .is_ok_and(|draft| draft.notes.len() <= MOST_GUESSES),
        None => sukaku::read(marks).is_some_and(|read| read.is_ok()),
    };
    let fields = (parts.filter(|part| part.len() >= least && !signs.has_word(part)))
        .take(MOST_FIELDS)
        .map(|part| line.part(part).graphemes().collect_vec())
        .filter(|marks| marks.len() >= least && !is_rule(marks))
        .filter(|marks| looks_like_line(marks) || looks_like_map(marks) || is_whole(marks))
        .collect_vec();
    let longest = fields.iter().map(Vec::len).max()?;
    let mut fields = fields.iter().filter(|marks| is_most(marks.len(), longest));
    let first = fields.next()?;
    Some(sukaku::read(first).unwrap_or_else(|| {
        let is_other_half = |rest: &&Vec<_>| first.len() + rest.len() == CLASSIC_CELLS;
        if let Some(rest) = fields.clone().next().filter(is_other_half) {
            return Err(rest[0].at.error(message!("read-gap-in-line")));
        }
        let draft = cells::read_with_placed(first, settings)?;
        fields.try_fold(draft, |draft, other| join(draft, other, settings))
    }))
}

/// Takes in a later field: a puzzle may have its solution or its map on either side of it.
fn join(mut draft: Draft, marks: &[Token], settings: &Settings) -> Reading {
    match cells::read(marks, Format::Line, settings) {
        Ok(other) if other.size() != draft.size() => {}
        Ok(other) if other.is_only_a_map => draft.partition = other.partition,
        Ok(other) if draft.is_only_a_map || draft.solves(&other) => {
            draft = Draft { partition: draft.partition, ..other }
        }
        Ok(other) if other.has_blanks() && looks_like_line(marks) => {
            draft.notes.push(message!("guess-first-of-two"));
        }
        // A faulty map is not to be dropped as a remark.
        other if looks_like_map(marks) => {
            let fault = other.err().map_or(message!("read-unequal-regions"), |fault| fault.message);
            return Err(marks[0].at.error(message!("read-in-map", fault)));
        }
        _ => {}
    }
    Ok(draft)
}
