//! The states of sudoku.coach: `SCv7_32_` and then packed JSON, alone or in a link.

use itertools::Itertools;
use serde_json::Value;

use crate::board::{BoxShape, Cell, DigitSet, PerCell};
use crate::format::base::{At, Format, Message, message, quoted};
use crate::format::draft::{Draft, Partition, Reading, Settings, rules};
use crate::format::exact::parts::mask::from_mask;
use crate::format::exact::parts::{checked, deflate, link, other_keys};
use crate::format::input::Line;
use crate::format::json::{Node, is_set};

const MARK: &str = "SCv";
const VERSION: &str = "7_32_";

/// The game in a state on this line.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    let text = line.text.trim();
    if !text.contains(MARK) {
        let is_short = text.contains("sudoku.coach/") && text.contains("/s/");
        let fault = || Err(line.at_part(text).error(message!("format-link-short")));
        return (is_short && link::is_alone(line)).then(fault);
    }
    let (link, at) = (link::decoded(text, line.signs), line.at_part(text));
    let state = link.match_indices(MARK).find_map(|(start, _)| {
        let state = &link[start + MARK.len()..];
        let after_number = state.trim_start_matches(|c: char| c.is_ascii_digit());
        let starts_word = !link[..start].ends_with(|c: char| c.is_alphanumeric());
        (starts_word && after_number != state && after_number.starts_with('_')).then_some(state)
    })?;
    let Some(payload) = state.strip_prefix(VERSION) else {
        return Some(Err(at.error(message!("app-coach-version"))));
    };
    let state = deflate::unpack_base_32(payload)
        .and_then(|text| serde_json::from_str(&text).map_err(|_| deflate::damaged()));
    Some(state.map_err(|fault| at.error(fault)).and_then(|state| read_state(&state, at)))
}

/// The game, if this object is a state that has been unpacked.
pub fn read_unpacked(object: &Node) -> Option<Reading> {
    object.get(&["givenDigits"]).and(object.get(&["gridSize"]))?;
    Some(read_state(&object.to_value(), object.at))
}

fn read_state(state: &Value, at: At) -> Reading {
    let missing = |key: &str| at.error(message!("format-json-missing-key", key));
    let givens = state["givenDigits"].as_str().ok_or_else(|| missing("givenDigits"))?;
    let size = state["gridSize"].as_u64().and_then(|size| size.try_into().ok());
    let mut draft = checked::draft(Format::Coach, at, size.unwrap_or(givens.len().isqrt()))?;
    draft.partition = BoxShape::usual(draft.size()).map(Partition::Boxes);
    // The layout comes first, because prose is judged by it.
    let members = state.as_object().into_iter().flatten();
    for (key, value) in members.sorted_by_key(|&(key, _)| key != "regions") {
        read_member(&mut draft, key, value).map_err(|fault| at.error(fault))?;
    }
    Ok(draft)
}

fn read_member(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Message> {
    let size = draft.size();
    let grid = || {
        let grid = value.as_str().and_then(|code| checked::grid(code, size));
        grid.ok_or_else(|| message!("app-grid", key, size, cells = size * size))
    };
    match key {
        "givenDigits" => draft.givens = grid()?,
        "regions" if !value.is_null() => {
            draft.partition = Some(regions(value, size).ok_or(message!("read-regions-key"))?);
        }
        "givenConstraints" if is_empty(value) => {}
        "givenConstraints" => {
            let text = value.to_string();
            let unnamed = || message!("app-rule-constraints", found = quoted(&text));
            return Err(rules::refusal(rules::named_in(&text).unwrap_or_else(unnamed)));
        }
        _ if !is_set(value) => {}
        "userDigits" => draft.placed = grid()?,
        "userCellCandidates" | "userBoxCandidates" => {
            let lists = value.as_str().and_then(|masks| lists(masks, size));
            let lists =
                lists.ok_or_else(|| message!("app-coach-masks", key, cells = size * size))?;
            for (cell, list) in Cell::all(size).zip(lists) {
                list.iter().for_each(|digit| draft.add_mark(cell, digit));
            }
        }
        _ if key.starts_with("given") && is_blank(value) => {}
        "givenColours" => draft.leave_unread(&message!("unread-colours").as_data()),
        // Whatever else the setter has put on the grid.
        _ if key.starts_with("given") => {
            rules::refuse_key(key, value)?;
            draft.leave_unread(&format!("{}: {value}", Value::from(key)));
        }
        "title" => draft.title = value.as_str().map(String::from),
        // The player's colours and drawings are no rules.
        _ if key == "gridSize" || key.starts_with("user") => {}
        _ => other_keys::take(draft, key, value)?,
    }
    Ok(())
}

/// Whether the value is nothing but empty lists.
fn is_empty(value: &Value) -> bool {
    value.as_object().map_or(!is_set(value), |members| members.values().all(is_empty))
}

/// Whether the value holds nothing, or a 0 for each cell.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::String(text) => text.chars().all(|c| matches!(c, '0' | '-')),
        Value::Array(items) => items.iter().all(is_blank),
        Value::Object(members) => members.values().all(is_blank),
        _ => !is_set(value),
    }
}

fn regions(value: &Value, size: usize) -> Option<Partition> {
    let labels = match value {
        Value::Array(labels) => labels.iter().map(Value::to_string).collect_vec(),
        Value::String(text) if text.contains('-') => text.split('-').map_into().collect(),
        _ => value.as_str()?.chars().map_into().collect(),
    };
    if labels.is_empty() {
        return Some(Partition::Boxes(BoxShape { height: 1, width: size }));
    }
    let first_like = |cell: Cell| labels.iter().position(|l| *l == labels[cell.index(size)]);
    (labels.len() == size * size)
        .then(|| Partition::Regions(PerCell::from_fn(size, |cell| first_like(cell).unwrap_or(0))))
}

/// Bit 1 of a mask is the digit 1.
fn lists(masks: &str, size: usize) -> Option<Vec<DigitSet>> {
    let list = |mask: &str| {
        let mask = if mask.is_empty() { 0 } else { mask.parse::<usize>().ok()? >> 1 };
        (mask >> size == 0).then(|| from_mask(mask))
    };
    masks.split('-').map(list).collect::<Option<Vec<_>>>().filter(|l| l.len() == size * size)
}
