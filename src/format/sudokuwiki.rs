//! SudokuWiki's links.

use std::fmt::Write;

use itertools::Itertools;

use super::Found;
use super::draft::Draft;
use super::error::At;
use super::settings::Settings;
use super::{Format, cells, link, pencilmarks, rules};
use crate::board::{Cell, Digit, Position};

/// Two base-36 digits hold 0 for a blank, 9 givens, 9 placed digits and then masks of candidates.
const LAST_PLACED: usize = 18;

/// Reads `board`, the value of the link's `bd`.
pub(super) fn read(link: &str, board: &str, at: At, settings: &Settings) -> Found {
    // Each of the site's solvers has its own page, and the page says what the rules are.
    let page = link
        .split('?')
        .next()
        .and_then(|path| path.rsplit('/').next())
        .unwrap_or_default()
        .to_lowercase();
    let variants = ["killer", "jigsaw", "windoku", "colour", "kenken", "kendoku", "str8ts"];
    if let Some(variant) = variants.into_iter().find(|variant| page.contains(variant)) {
        return Err(
            at.error(format!("a SudokuWiki {variant} link has rules that cannot be read from it"))
        );
    }
    let mut draft = match board.get(..3) {
        Some("S9B" | "X9B") => packed(&board[3..], 36, at)?,
        Some(kind) if kind.ends_with("9B") && board.len() > 162 => {
            return Err(at.error(rules::refusal(&format!("SudokuWiki's variant {kind}"))));
        }
        _ if board.len() == 162 => packed(board, 32, at)?,
        _ => cells::read(&cells::graphemes(board, at).collect_vec(), Format::Sudokuwiki, settings)?,
    };
    if page.contains("sudokux") || board.starts_with("X9B") {
        draft.add_diagonals();
    }
    if let Some(masks) = link::parameter(link, "n") {
        let masks: Option<Vec<usize>> = masks
            .split(',')
            .map(|mask| mask.trim().parse().ok().filter(|&mask| mask < 512))
            .collect();
        let masks = masks.filter(|masks| masks.len() == 81 && draft.size() == 9);
        let masks = masks.ok_or_else(|| at.error("expected 81 masks of candidates after n="))?;
        Cell::all(9)
            .zip(masks)
            .for_each(|(cell, mask)| draft.mark(cell, pencilmarks::from_mask(mask)));
    }
    Ok(draft)
}

fn packed(code: &str, radix: u32, at: At) -> Found {
    if code.len() != 162 {
        return Err(
            at.error(format!("expected 162 characters for the link's cells, found {}", code.len()))
        );
    }
    let mut draft = Draft::new(Format::Sudokuwiki, at, 9);
    for cell in Cell::all(9) {
        let pair = code.get(2 * cell.index(9)..).and_then(|rest| rest.get(..2));
        match (radix, pair.and_then(|pair| usize::from_str_radix(pair, radix).ok())) {
            (36, Some(value @ ..=9)) => draft.givens[cell] = Digit::new(value),
            (36, Some(value @ ..=LAST_PLACED)) => draft.placed[cell] = Digit::new(value - 9),
            (36, Some(value @ ..530)) => {
                draft.mark(cell, pencilmarks::from_mask(value - LAST_PLACED))
            }
            (32, Some(value)) => match pencilmarks::from_mask(value / 2) {
                digits if value % 2 == 1 && digits.len() == 1 => draft.givens[cell] = digits.only(),
                digits => draft.mark(cell, digits),
            },
            _ => return Err(at.error(format!("the link's code for {cell} is not that of a cell"))),
        }
    }
    Ok(draft)
}

pub(super) fn write(out: &mut String, position: &Position) {
    out.push_str("https://www.sudokuwiki.org/sudoku.htm?bd=");
    let givens = position.puzzle().givens();
    if position.placed().is_none() && position.marks().is_none() {
        givens.values().iter().for_each(|given| _ = write!(out, "{}", given.map_or(0, Digit::get)));
    } else {
        out.push_str("S9B");
        for (cell, digit) in position.digits().iter() {
            let mask =
                position.marks().map_or(0, |marks| pencilmarks::to_mask(marks.lists()[cell]));
            let value = match digit {
                Some(digit) => digit.get() + if givens[cell].is_some() { 0 } else { 9 },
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
