//! Maps of regions: one label a cell.

use itertools::Itertools;

use super::counts;
use crate::board::{Cell, PerCell};
use crate::format::base::{At, Fault, Share, message};
use crate::format::input::{Signs, Token, tidy};

/// A map has this many equal neighbours, across and down together, for each pair across.
const JOINS_IN_A_MAP: Share = Share(3, 4);
const LONGEST_LABEL: usize = 2;
/// A faulty map may have this many labels too many, and a patch half as large again as it should be.
const MOST_SURPLUS_LABELS: usize = 2;
const LARGEST_PATCH: Share = Share(3, 2);
/// A longer word in the caller's map is a row of labels.
const MOST_BYTES_IN_DECLARED_LABEL: usize = 3;

/// The labels as numbers, if they look like a map of regions: patches of about a row's size. A
/// faulty map counts, so that it is reported and not dropped.
pub fn found_map(tokens: &[Token]) -> Option<PerCell<usize>> {
    let size = counts::side(tokens.len())?;
    let label = |row: usize, col: usize| tokens[row * size + col].text;
    let joins = (0..size).cartesian_product(1..size).map(|(a, b)| {
        usize::from(label(a, b) == label(a, b - 1)) + usize::from(label(b, a) == label(b - 1, a))
    });
    if !JOINS_IN_A_MAP.is_reached(joins.sum(), size * (size - 1))
        || tokens.iter().any(Token::is_blank)
    {
        return None;
    }
    let names: Vec<_> = tokens.iter().map(|token| token.text).sorted().dedup_with_count().collect();
    let is_patch = |&(count, name): &(usize, &str)| {
        !LARGEST_PATCH.is_exceeded(count, size) && name.chars().count() <= LONGEST_LABEL
    };
    let is_patchy = names.len() <= size + MOST_SURPLUS_LABELS && names.iter().all(is_patch);
    // The same digits in every row or column are a faulty puzzle; Latin squares use letters.
    let label_of = |cell: Cell| label(cell.row(), cell.col());
    let is_striped = Cell::all(size).all(|cell| label_of(cell) == label(0, cell.col()))
        || Cell::all(size).all(|cell| label_of(cell) == label(cell.row(), 0));
    let is_faulty_puzzle = is_striped && label(0, 0).parse::<u8>().is_ok();
    let number = |cell: Cell| names.partition_point(|name| name.1 < label_of(cell));
    (is_patchy && !is_faulty_puzzle).then(|| PerCell::from_fn(size, number))
}

/// The caller's map: a word or else a character for each cell, in any frame.
pub fn declared_map(map: &str) -> Result<PerCell<usize>, Fault> {
    let has_labels = |line: &String| !line.starts_with('#') && line.contains(Signs::USUAL.symbol());
    let lines = map.split(['\n', '\r']).map(|line| tidy::line(line, Signs::USUAL));
    let text = lines.filter(has_labels).join(" ");
    let words = Token::new(&text, At::START).words().collect_vec();
    let is_by_word = counts::side(words.len()).is_some()
        && words.iter().all(|word| word.text.len() <= MOST_BYTES_IN_DECLARED_LABEL);
    let labels =
        if is_by_word { words } else { words.into_iter().flat_map(Token::graphemes).collect() };
    let size = counts::side(labels.len()).ok_or_else(|| {
        At::START.error(message!("read-declared-map", fault = counts::wrong_count(labels.len())))
    })?;
    let first_like =
        |cell: Cell| labels.iter().position(|l| l.text == labels[cell.index(size)].text);
    Ok(PerCell::from_fn(size, |cell| first_like(cell).unwrap_or(0)))
}
