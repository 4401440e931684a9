//! The two strings in which killers are passed round.

use itertools::Itertools;

use crate::board::{BoardError, Cell, PerCell};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::{Line, offset};

const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each sign, with the rows and columns to the cell that it points at.
const POINTERS: [(char, [isize; 2]); 8] = [
    ('<', [0, -1]),
    ('>', [0, 1]),
    ('^', [-1, 0]),
    ('v', [1, 0]),
    ('`', [-1, -1]),
    ('\'', [-1, 1]),
    (',', [1, -1]),
    ('.', [1, 1]),
];
/// No line of cells has this many pointers that are neither blanks nor symbols.
const FEWEST_SURE_POINTERS: usize = 8;
/// A number is its cage's total times this, and the cage's own number.
const CAGE_NUMBERS: u32 = 256;

/// The puzzle, if the line has a total in one cell of each cage, and pointers to it in the rest.
pub fn read_short(line: &Line, _: &Settings) -> Option<Reading> {
    let text = line
        .text
        .split_whitespace()
        .next()
        .filter(|it| it.len().abs_diff(CLASSIC_CELLS) < CLASSIC_SIZE)?;
    text.contains(['<', '^', '`']).then_some(())?;
    let is_known = |c| TOTALS.contains(c) || POINTERS.iter().any(|&(sign, _)| sign == c);
    let is_killer = text.matches(['<', '>', '^', '`']).count() >= FEWEST_SURE_POINTERS
        && text.chars().all(is_known)
        && text.contains(|c: char| c.is_ascii_uppercase());
    is_killer.then(|| follow_pointers(line, text))
}

fn follow_pointers(line: &Line, text: &str) -> Reading {
    let mut draft = Draft::new(Format::Killer, line.at_part(text), CLASSIC_SIZE);
    // A `>` that starts a line has been taken for the mark of a quotation, and is now a space.
    let indent = offset(&line.text, text);
    let text = format!(
        "{}{text}",
        ">".repeat(if indent + text.len() == CLASSIC_CELLS { indent } else { 0 })
    );
    let miscount = BoardError::CellCount { expected: CLASSIC_CELLS, found: text.len() };
    let signs = PerCell::new(text.chars().collect()).ok().filter(|it| it.size() == CLASSIC_SIZE);
    let signs = signs.ok_or_else(|| draft.at.error(miscount))?;
    let next = |&cell: &Cell| {
        let step = POINTERS.iter().find(|&&(sign, _)| sign == signs[cell])?.1;
        cell.ray(step, CLASSIC_SIZE).nth(1)
    };
    let mut members = Vec::new();
    for cell in Cell::all(CLASSIC_SIZE) {
        let mut path = std::iter::successors(Some(cell), next).take(CLASSIC_CELLS);
        let head = path.find_map(|it| Some((it, TOTALS.find(signs[it])? as u32)));
        let at = draft.at.right(cell.index(CLASSIC_SIZE));
        members
            .push((head.ok_or_else(|| at.error(message!("format-killer-pointer", cell)))?, cell));
    }
    for ((_, total), cells) in members.into_iter().into_group_map() {
        draft.add_cage(total, cells);
    }
    Ok(draft)
}

/// The puzzle, if the line is SumoCue's list of numbers.
pub fn read_numbers(line: &Line, _: &Settings) -> Option<Reading> {
    let text = line.text.trim_start().strip_prefix("3x3:")?.split_whitespace().next()?;
    let (flags, numbers) = text.split_once(":k:").filter(|(flags, _)| ["", "d"].contains(flags))?;
    Some(number_cages(line, flags == "d", numbers))
}

fn number_cages(line: &Line, has_diagonals: bool, numbers: &str) -> Reading {
    let mut draft = Draft::new(Format::Killer, line.at_part(numbers), CLASSIC_SIZE);
    let number = |text: &str| {
        text.parse::<u32>().map_err(|_| line.at_part(text).error(message!("format-killer-number")))
    };
    let numbers: Vec<u32> = numbers.split_terminator(':').map(number).try_collect()?;
    if numbers.len() != CLASSIC_CELLS {
        return Err(draft
            .at
            .error(BoardError::CellCount { expected: CLASSIC_CELLS, found: numbers.len() }));
    }
    let cages = numbers.into_iter().zip(Cell::all(CLASSIC_SIZE)).into_group_map();
    for (number, cells) in cages.into_iter().filter(|&(number, _)| number >= CAGE_NUMBERS) {
        draft.add_cage(number / CAGE_NUMBERS, cells);
    }
    if has_diagonals {
        draft.add_diagonals();
    }
    Ok(draft)
}
