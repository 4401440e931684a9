//! The links of SudokuWiki and Sudoku Exchange.

use std::fmt::Write;

use itertools::Itertools;

use super::parts::capacity::has_work;
use super::parts::link::{self, first_word, parameter, short_code};
use super::parts::mask::{FULL_MASK, from_mask, to_mask};
use crate::board::{Cell, Digit, Position, Symbols};
use crate::format::base::{At, CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Reading, Settings, cells, rules};
use crate::format::input::{Line, Token};

/// Two base-36 digits hold 0 for a blank, 9 givens, 9 placed digits and then masks of candidates.
const LAST_PLACED: usize = 2 * CLASSIC_SIZE;
const LAST_MASK: usize = LAST_PLACED + FULL_MASK;
const PACKED_LENGTH: usize = 2 * CLASSIC_CELLS;
/// Sudoku Exchange's code is far shorter than this, unless it has a digit for each cell.
const LONGEST_SHORT_CODE: usize = 70;

/// The puzzle in a link on this line.
pub fn read(line: &Line, settings: &Settings) -> Option<Reading> {
    let signs = line.signs;
    let text = Some(line.text.trim()).filter(|text| link::may_be_in(text, signs))?;
    let (link, at) = (link::decoded(text, signs), line.at_part(text));
    if let Some(board) = parameter(&link, "bd", signs) {
        return Some(read_board(
            &link,
            Token { text: first_word(board, signs), at, signs },
            settings,
        ));
    }
    let code = parameter(&link, "s", signs).filter(|_| link.contains("sudokuexchange"))?;
    let code = first_word(code, signs);
    let is_spelled_out =
        code.len() > LONGEST_SHORT_CODE && code.bytes().all(|byte| byte.is_ascii_digit());
    Some(if is_spelled_out {
        spelled_out(Token { text: code, at, signs }, settings)
    } else {
        short_code(code, at)
    })
}

fn spelled_out(code: Token, settings: &Settings) -> Reading {
    cells::read(&code.graphemes().collect_vec(), Format::Sudokuwiki, settings)
}

/// Reads the value of the link's `bd`.
fn read_board(link: &str, value: Token, settings: &Settings) -> Reading {
    let Token { text: board, at, signs } = value;
    // Each of the site's solvers has its own page, and the page says what the rules are.
    let page = link
        .split('?')
        .next()
        .and_then(|path| path.rsplit('/').next())
        .unwrap_or_default()
        .to_lowercase();
    let variants = ["killer", "jigsaw", "windoku", "colour", "kenken", "kendoku", "str8ts"];
    if let Some(variant) = variants.into_iter().find(|variant| page.contains(variant)) {
        return Err(at.error(message!("format-sudokuwiki-variant", variant)));
    }
    let mut draft = match board.get(..3) {
        Some("S9B" | "X9B") => packed(&board[3..], 36, at)?,
        Some(kind) if kind.ends_with("9B") && board.len() > PACKED_LENGTH => {
            return Err(at.error(rules::refusal(message!("variant-sudokuwiki", kind))));
        }
        _ if board.len() == PACKED_LENGTH => packed(board, 32, at)?,
        _ => spelled_out(value, settings)?,
    };
    if page.contains("sudokux") || board.starts_with("X9B") {
        draft.add_diagonals();
    }
    if let Some(masks) = parameter(link, "n", signs) {
        let masks: Option<Vec<usize>> = masks
            .split(',')
            .map(|mask| mask.trim().parse().ok().filter(|&mask| mask <= FULL_MASK))
            .collect();
        let masks =
            masks.filter(|masks| masks.len() == CLASSIC_CELLS && draft.size() == CLASSIC_SIZE);
        let masks = masks.ok_or_else(|| at.error(message!("format-sudokuwiki-masks")))?;
        Cell::all(CLASSIC_SIZE)
            .zip(masks)
            .for_each(|(cell, mask)| draft.mark(cell, from_mask(mask)));
    }
    Ok(draft)
}

fn packed(code: &str, radix: u32, at: At) -> Reading {
    if code.len() != PACKED_LENGTH {
        return Err(at.error(message!("format-sudokuwiki-length", found = code.len())));
    }
    let mut draft = Draft::new(Format::Sudokuwiki, at, CLASSIC_SIZE);
    for cell in Cell::all(CLASSIC_SIZE) {
        let pair = code.get(2 * cell.index(CLASSIC_SIZE)..).and_then(|rest| rest.get(..2));
        match (radix, pair.and_then(|pair| usize::from_str_radix(pair, radix).ok())) {
            (36, Some(value @ ..=CLASSIC_SIZE)) => draft.givens[cell] = Digit::new(value),
            (36, Some(value @ ..=LAST_PLACED)) => {
                draft.placed[cell] = Digit::new(value - CLASSIC_SIZE)
            }
            (36, Some(value @ ..=LAST_MASK)) => draft.mark(cell, from_mask(value - LAST_PLACED)),
            // The older code is a mask, with a lowest bit that marks a given.
            (32, Some(value)) => match from_mask(value / 2) {
                digits if value % 2 == 1 && digits.len() == 1 => draft.givens[cell] = digits.only(),
                digits => draft.mark(cell, digits),
            },
            _ => return Err(at.error(message!("format-sudokuwiki-cell", cell))),
        }
    }
    Ok(draft)
}

pub fn write(out: &mut String, position: &Position, _: &Symbols) {
    out.push_str("https://www.sudokuwiki.org/sudoku.htm?bd=");
    let givens = position.puzzle().givens();
    if !has_work(position) {
        givens.values().iter().for_each(|given| _ = write!(out, "{}", given.map_or(0, Digit::get)));
    } else {
        out.push_str("S9B");
        for (cell, digit) in position.digits().iter() {
            let mask = position.marks().map_or(0, |marks| to_mask(marks.lists()[cell]));
            let value = match digit {
                Some(digit) => digit.get() + if givens[cell].is_some() { 0 } else { CLASSIC_SIZE },
                None if mask > 0 => mask + LAST_PLACED,
                None => 0,
            };
            out.extend(
                [value / 36, value % 36].into_iter().filter_map(|d| char::from_digit(d as u32, 36)),
            );
        }
    }
    out.push('\n');
}
