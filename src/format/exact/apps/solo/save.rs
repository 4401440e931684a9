//! A saved game: lines of `KEY:length:value`, with the game's id and then its history.

use itertools::Itertools;

use super::id::read_id;
use crate::board::{Cell, DigitSet, PerCell};
use crate::format::base::{At, message, quoted};
use crate::format::draft::{Draft, Reading};
use crate::format::exact::parts::checked;
use crate::format::input::{Input, Line};

const FIRST_KEY: &str = "SAVEFILE";
const HISTORY_KEYS: [&str; 3] = ["MOVE", "SOLVE", "RESTART"];

struct Record {
    at: At,
    key: String,
    value: String,
}

/// Takes the game, if one starts on the next line.
pub fn read(source: &mut Input) -> Option<Reading> {
    let is_first = |line: &&Line| line.text.split_once(':').is_some_and(|it| it.0 == FIRST_KEY);
    let at = source.lines(1).first().filter(is_first)?.at;
    source.skip_lines(1);
    let mut header = Header::default();
    while let Some(Record { key, value, .. }) =
        take_record(source, |key| key != FIRST_KEY && !HISTORY_KEYS.contains(&key))
    {
        match key.as_str() {
            "GAME" => header.is_solo = value == "Solo",
            // `PARAMS` is for the next game, where the two differ.
            "PARAMS" => _ = header.params.get_or_insert(value),
            "CPARAMS" => header.params = Some(value),
            "DESC" => header.description = Some(value),
            "STATEPOS" => header.moves = value.parse().ok().map(|n: usize| n.saturating_sub(1)),
            _ => {}
        }
    }
    let mut records = std::iter::from_fn(|| take_record(source, |key| key != FIRST_KEY));
    let history = records.by_ref().filter(|record| HISTORY_KEYS.contains(&record.key.as_str()));
    let found = header.puzzle(at).and_then(|draft| replay(draft, history, header.moves));
    // What is left was undone.
    records.for_each(drop);
    Some(found)
}

#[derive(Default)]
struct Header {
    is_solo: bool,
    params: Option<String>,
    description: Option<String>,
    /// How many moves of the history stand.
    moves: Option<usize>,
}

impl Header {
    fn puzzle(&self, at: At) -> Reading {
        let id = self.params.as_ref().zip(self.description.as_ref()).filter(|_| self.is_solo);
        id.and_then(|(params, description)| read_id(&format!("{params}:{description}"), at))
            .unwrap_or_else(|| Err(at.error(message!("format-solo-save"))))
    }
}

fn take_record(source: &mut Input, is_wanted: impl Fn(&str) -> bool) -> Option<Record> {
    let line = source.lines(1).first()?;
    let (key, length, value) = line.text.splitn(3, ':').map(str::trim).collect_tuple()?;
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase());
    let record = (is_key && length.parse::<usize>().is_ok() && is_wanted(key)).then(|| Record {
        at: line.at,
        key: key.into(),
        value: value.into(),
    })?;
    source.skip_lines(1);
    Some(record)
}

fn replay(
    mut draft: Draft,
    history: impl Iterator<Item = Record>,
    moves: Option<usize>,
) -> Reading {
    let size = draft.size();
    let mut marks = PerCell::filled(size, DigitSet::EMPTY);
    let (mut found, mut first_unknown) = (0, None);
    for Record { at, key, value } in history.take(moves.unwrap_or(usize::MAX)) {
        found += 1;
        let fault = || at.error(message!("app-solo-move", size, found = quoted(&value)));
        match value.split_at_checked(1) {
            _ if key == "RESTART" => {
                draft.placed.values_mut().fill(None);
                marks.values_mut().fill(DigitSet::EMPTY);
            }
            Some((kind @ ("R" | "P"), numbers)) => {
                let numbers = numbers.split(',').map(|number| number.parse().ok()).collect_tuple();
                let Some((Some(col), Some(row), Some(number))) = numbers else {
                    return Err(fault());
                };
                let cell = checked::cell(row, col, size).ok_or_else(fault)?;
                match (kind, checked::content(number, size).ok_or_else(fault)?) {
                    ("P", Some(digit)) if marks[cell].contains(digit) => marks[cell] -= digit,
                    ("P", Some(digit)) => marks[cell] |= DigitSet::from(digit),
                    (_, digit) => (draft.placed[cell], marks[cell]) = (digit, DigitSet::EMPTY),
                }
            }
            Some(("S", numbers)) => {
                let digit = |number: &str| checked::content(number.parse().ok()?, size);
                let digits: Option<Vec<_>> = numbers.split(',').map(digit).collect();
                let grid = digits.and_then(|digits| PerCell::new(digits).ok());
                draft.placed = grid.filter(|grid| grid.size() == size).ok_or_else(fault)?;
                marks.values_mut().fill(DigitSet::EMPTY);
            }
            // This key marks every digit in every open cell.
            Some(("M", "")) => Cell::all(size)
                .filter(|&cell| draft.is_open(cell))
                .for_each(|cell| marks[cell] = DigitSet::all(size)),
            _ => _ = first_unknown.get_or_insert_with(|| quoted(&value)),
        }
    }
    marks.iter().for_each(|(cell, &digits)| draft.mark(cell, digits));
    draft.notes.extend(first_unknown.map(|found| message!("app-solo-unknown-move", found)));
    if let Some(moves) = moves.filter(|&moves| found < moves) {
        draft.notes.push(message!("app-solo-missing-moves", found, moves));
    }
    Ok(draft)
}
