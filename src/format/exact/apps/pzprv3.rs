//! The files of puzz.link's editor: a header, rows of givens, and then rows of the player's digits.

use serde_json::Value;

use crate::board::{Cell, Digit, DigitSet};
use crate::format::base::{Fault, Format, message, quoted};
use crate::format::draft::{Draft, Reading, Settings, counts};
use crate::format::exact::links::puzzlink;
use crate::format::exact::parts::{checked, other_keys};
use crate::format::input::Line;

/// The version, the kind of puzzle and the size.
const HEADER_LINES: usize = 3;
const INFO: &str = "info:";

/// The game that starts on the first line, and how many lines it takes up.
pub fn read(lines: &[Line], _: &Settings) -> Option<(Reading, usize)> {
    let ([version, kind, size], rest) = lines.split_first_chunk::<HEADER_LINES>()?;
    if !["pzprv3", "pzprv3.1"].contains(&version.text.trim()) {
        return None;
    }
    let is_row = |line: &&Line| line.text.trim().starts_with(|c| "0123456789.-+[".contains(c));
    let rows = &rest[..rest.iter().take_while(is_row).count()];
    let found = match (kind.text.trim(), size.text.trim().parse::<usize>()) {
        ("sudoku", Ok(size)) => {
            let rows = &rows[..rows.len().min(size.saturating_mul(2))];
            let info = info_lines(&rest[rows.len()..]);
            let found = read_rows(version, size, rows).and_then(|draft| with_info(draft, info));
            return Some((found, HEADER_LINES + rows.len() + info.len()));
        }
        ("sudoku", _) => size.at.error(message!("app-pzprv3-size", found = quoted(&size.text))),
        (name, _) => kind.at.error(message!("app-no-sudoku", kind = quoted(name))),
    };
    Some((Err(found), HEADER_LINES + rows.len()))
}

/// The setter's words may follow the rows, as JSON that ends with a `}` at the start of a line.
fn info_lines(lines: &[Line]) -> &[Line] {
    let is_last = |line: &Line| line.text.trim_end().ends_with('}') && !line.text.starts_with(' ');
    match lines.first() {
        Some(first) if first.text.starts_with(INFO) => {
            &lines[..=lines.iter().position(is_last).unwrap_or(0)]
        }
        _ => &[],
    }
}

fn with_info(mut draft: Draft, lines: &[Line]) -> Reading {
    let Some(first) = lines.first() else { return Ok(draft) };
    let text: String = lines.iter().map(|line| line.text.as_str()).collect();
    let Ok(Value::Object(info)) = serde_json::from_str(&text[INFO.len()..]) else {
        draft.leave_unread(&text);
        return Ok(draft);
    };
    for (key, value) in &info {
        other_keys::take(&mut draft, key, value).map_err(|fault| first.at.error(fault))?;
    }
    Ok(draft)
}

fn read_rows(first: &Line, size: usize, rows: &[Line]) -> Reading {
    let mut draft = puzzlink::empty_draft(Format::Pzprv3, first.at, size)?;
    if ![size, 2 * size].contains(&rows.len()) {
        return Err(first.at.error(message!("app-pzprv3-rows", size, found = rows.len())));
    }
    let (givens, answers) = rows.split_at(size);
    for (row, line) in givens.iter().enumerate() {
        for (cell, text) in cells(line, row, size)? {
            match text {
                "-" => puzzlink::note_hidden_clue(&mut draft),
                _ => draft.givens[cell] = content(text, size).ok_or_else(|| strange(line, text))?,
            }
        }
    }
    for (row, line) in answers.iter().enumerate() {
        for (cell, text) in cells(line, row, size)? {
            read_answer(text, cell, &mut draft).ok_or_else(|| strange(line, text))?;
        }
    }
    Ok(draft)
}

fn cells(line: &Line, row: usize, size: usize) -> Result<Vec<(Cell, &str)>, Fault> {
    let words = line.text.split_whitespace();
    match words.clone().count() {
        found if found != size => Err(line.at.error(counts::wrong_width(size, row, found))),
        _ => Ok(words.enumerate().map(|(col, word)| (Cell::new(row, col), word)).collect()),
    }
}

fn strange(line: &Line, text: &str) -> Fault {
    line.at_part(text).error(message!("app-pzprv3-cell", found = quoted(text)))
}

fn content(text: &str, size: usize) -> Option<Option<Digit>> {
    if ["", "."].contains(&text) { Some(None) } else { checked::content(text.parse().ok()?, size) }
}

/// Pencil marks may follow the digit, as in `.[1,,4,]`.
fn read_answer(text: &str, cell: Cell, draft: &mut Draft) -> Option<()> {
    let size = draft.size();
    let (digit, marks) = text.trim_end_matches(']').split_once('[').unwrap_or((text, ""));
    draft.placed[cell] = content(digit, size)?;
    let marks: Vec<_> = marks.split(',').map(|mark| content(mark, size)).collect::<Option<_>>()?;
    draft.mark(cell, marks.into_iter().flatten().collect::<DigitSet>());
    Some(())
}
