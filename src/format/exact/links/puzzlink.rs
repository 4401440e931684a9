//! The links of puzz.link and pzv.jp: `p?sudoku/9/9/j9m3i1...`.

use crate::board::{BoardError, BoxShape};
use crate::format::base::{At, Format, message, quoted};
use crate::format::draft::{Draft, Partition, Reading, Settings, rules};
use crate::format::exact::parts::{checked, link};
use crate::format::input::Line;

const HOSTS: [&str; 2] = ["puzz.link/p", "pzv.jp/p"];
const SUDOKU_KINDS: [&str; 3] = ["sudoku", "sudoku_edit", "sudoku_play"];
/// Stands before the size of a puzzle whose setter has changed the rules.
const VARIANT_FLAG: &str = "v:/";
/// The one size whose boxes are known though they are not square.
const SIZE_WITH_WIDE_BOXES: usize = 6;
const HEX: u32 = 16;

/// The puzzle in a link on this line.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    let (link, at) = link::on(line)?;
    let has_host = HOSTS.iter().any(|host| link.contains(host));
    let (kind, path) = (link.split('?').skip(1))
        .filter_map(|query| query.split(' ').next()?.split_once('/'))
        .max_by_key(|(kind, _)| SUDOKU_KINDS.contains(kind))?;
    if !SUDOKU_KINDS.contains(&kind) {
        let fault = || Err(at.error(message!("app-no-sudoku", kind = quoted(kind))));
        return (has_host && link::is_alone(line)).then(fault);
    }
    let rest = path.trim_start_matches(VARIANT_FLAG);
    let mut parts = rest.splitn(3, '/');
    let mut side = || parts.next()?.parse::<usize>().ok();
    let found = match side().zip(side()) {
        Some((cols, rows)) if cols == rows => read_body(parts.next().unwrap_or_default(), rows, at),
        Some(_) => Err(at.error(rules::refusal(message!("app-rule-shape")))),
        None if has_host => Err(at.error(message!("format-link-no-grid"))),
        None => return None,
    };
    Some(found.map(|mut draft| {
        draft.unread.extend((rest != path).then(|| message!("unread-variant").as_data()));
        draft
    }))
}

/// A grid with the boxes that the site draws.
pub fn empty_draft(format: Format, at: At, size: usize) -> Reading {
    let draft = checked::draft(format, at, size)?;
    let boxes = BoxShape::usual(size).filter(|_| size == SIZE_WITH_WIDE_BOXES);
    Ok(Draft { partition: boxes.map(Partition::Boxes), ..draft })
}

pub fn note_hidden_clue(draft: &mut Draft) {
    let note = message!("app-hidden-clue");
    if !draft.notes.contains(&note) {
        draft.notes.push(note);
    }
}

fn read_body(text: &str, size: usize, at: At) -> Reading {
    let mut draft = empty_draft(Format::Puzzlink, at, size)?;
    let body = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-+.".contains(c)).next();
    // A last `.` may end a sentence, and is a blank either way.
    let mut rest = body.unwrap_or_default().trim_end_matches('.');
    let mut cells = Vec::new();
    while let Some(&first) = rest.as_bytes().first() {
        let length = if first == b'-' { "-ff".len() } else { 1 };
        let fault = || at.error(message!("app-puzzlink-cell", size, found = quoted(rest)));
        let (code, after) = rest.split_at_checked(length).ok_or_else(fault)?;
        match first {
            b'g'..=b'z' => cells.resize(cells.len() + usize::from(first - b'g') + 1, None),
            b'.' => {
                note_hidden_clue(&mut draft);
                cells.push(None);
            }
            _ => {
                let number = usize::from_str_radix(code.trim_start_matches('-'), HEX).ok();
                let digit = number.and_then(|number| checked::digit(number, size));
                cells.push(Some(digit.ok_or_else(fault)?));
            }
        }
        rest = after;
    }
    let miscount = BoardError::CellCount { expected: size * size, found: cells.len() };
    let givens = draft.givens.values_mut().get_mut(..cells.len());
    givens.ok_or_else(|| at.error(miscount))?.copy_from_slice(&cells);
    Ok(draft)
}
