//! What `.sdk` files add to a plain grid: headers, and sections for the player's work.

use itertools::Itertools;

use super::parts::capacity::has_work;
use super::parts::spelling::spell;
use crate::board::{Cell, Digit, DigitSet, PerCell, Position, Symbols};
use crate::format::base::{Fault, Format, message, quoted};
use crate::format::draft::{Draft, Reading, Settings, counts};
use crate::format::input::Line;
use crate::format::pasted::grid;
use crate::text::printable;

/// The title in a `#D` header. A comment that starts with a D has a small letter next.
pub fn title(comment: &str) -> Option<&str> {
    comment.strip_prefix("#D").filter(|title| !title.starts_with(char::is_lowercase))
}

fn section(line: &Line) -> Option<&str> {
    let name = line
        .text
        .trim()
        .strip_prefix(line.signs.any_of(['[']))?
        .strip_suffix(line.signs.any_of([']']))?;
    name.chars().all(char::is_alphabetic).then_some(name)
}

fn starts_sections(line: &Line) -> bool {
    section(line).is_some_and(|name| name.eq_ignore_ascii_case("puzzle"))
}

/// Reads `[Puzzle]` and the sections after it, and says how many lines they take up.
pub fn read_sections(lines: &[Line], settings: &Settings) -> Option<(Reading, usize)> {
    lines.first().filter(|line| starts_sections(line))?;
    let is_gap = |line: &&Line| line.text.trim().is_empty();
    let mut draft: Option<Reading> = None;
    let mut end = 0;
    loop {
        let start = end + lines[end..].iter().take_while(is_gap).count();
        let Some(name) =
            lines.get(start).filter(|line| end == 0 || !starts_sections(line)).and_then(section)
        else {
            return draft.map(|draft| (draft, end));
        };
        let start = start + 1 + lines[start + 1..].iter().take_while(is_gap).count();
        let is_body = |line: &&Line| {
            section(line).is_none() && !line.text.starts_with(line.signs.any_of(['#']))
        };
        let body = &lines[start..][..lines[start..].iter().take_while(is_body).count()];
        let size = draft.iter().flatten().map(Draft::size).next().unwrap_or(body.len());
        let rows =
            body.iter().enumerate().filter(|(_, line)| !is_gap(line)).take(size).collect_vec();
        end = start + rows.last().map_or(0, |(index, _)| index + 1);
        draft = Some(match draft {
            None => {
                let block = grid::find(body, settings)?;
                end = start + block.lines;
                block.draft.map(|draft| Draft { format: Format::Sdk, ..draft })
            }
            Some(found) => found.and_then(|mut draft| {
                let misfit =
                    || lines[start - 1].at.error(message!("format-sdk-section", size, name));
                match name.to_lowercase().as_str() {
                    "state" => {
                        let block = grid::find(body, settings).ok_or_else(misfit)?;
                        end = start + block.lines;
                        let state = block.draft?;
                        draft.placed = Some(state.givens)
                            .filter(|state| state.size() == size)
                            .ok_or_else(misfit)?;
                    }
                    "pencilmarks" if rows.len() != size => return Err(misfit()),
                    "pencilmarks" => read_marks(&rows, &mut draft)?,
                    _ => {}
                }
                Ok(draft)
            }),
        });
    }
}

fn read_marks(rows: &[(usize, &Line)], draft: &mut Draft) -> Result<(), Fault> {
    let size = draft.size();
    let symbols = draft.symbols.clone().unwrap_or_else(|| Symbols::standard(size));
    for (row, (_, line)) in rows.iter().enumerate() {
        let fields = line.whole().fields(line.signs.any_of([',']));
        if fields.len() != size {
            return Err(line.at.error(counts::wrong_width(size, row, fields.len())));
        }
        for (col, field) in fields.iter().enumerate() {
            let list: Option<DigitSet> =
                field.graphemes().map(|mark| symbols.digit(mark.text)).collect();
            let fault = || field.at.error(message!("format-sdk-marks", found = quoted(field.text)));
            draft.mark(Cell::new(row, col), list.ok_or_else(fault)?);
        }
    }
    Ok(())
}

pub fn write(out: &mut String, position: &Position, symbols: &Symbols) {
    let (puzzle, size) = (position.puzzle(), position.puzzle().size());
    let push_rows = |out: &mut String, digits: &PerCell<Option<Digit>>| {
        for row in digits.values().chunks(size) {
            out.extend(row.iter().map(|&digit| spell(digit, symbols, ".")).chain(["\n"]));
        }
    };
    if let Some(title) = puzzle.title() {
        out.extend(["#D ", &printable(title), "\n"]);
    }
    let has_work = has_work(position);
    out.push_str(if has_work { "[Puzzle]\n" } else { "" });
    push_rows(out, puzzle.givens());
    if has_work {
        let digits = position.digits();
        out.push_str("[State]\n");
        push_rows(out, &digits);
        let Some(marks) = position.marks() else { return };
        out.push_str("[PencilMarks]\n");
        let list = |cell: Cell| {
            marks.lists()[cell]
                .iter()
                .filter(|_| digits[cell].is_none())
                .map(|digit| &symbols[digit])
                .join("")
        };
        for row in 0..size {
            out.extend([&(0..size).map(|col| list(Cell::new(row, col))).join(","), "\n"]);
        }
    }
}
