//! A whole puzzle on one line, with separators between its cells or between its rows.

use itertools::Itertools;

use super::likeness::looks_like_line;
use super::sukaku;
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format};
use crate::format::draft::{Reading, Settings, cells, counts};
use crate::format::input::{Line, Token};

/// The smallest grid has this many delimiters between its cells.
const FEWEST_DELIMITERS: usize = MIN_SIZE * MIN_SIZE - 1;
/// A number of two digits.
const LONGEST_CELL: usize = 2;
/// More cells than two rows have were meant as a puzzle, even if they make no square.
const MOST_CELLS_OF_ROWS: usize = 2 * MAX_SIZE;
const FEWEST_GROUPS: usize = 3;
const MOST_UNEVEN_GROUPS: usize = 2;
/// No 9x9 with fewer givens has one solution.
const FEWEST_GIVENS: usize = 17;

pub fn read(line: &Line, settings: &Settings) -> Option<Reading> {
    let is_caption = |word: &Token| line.signs.has_word(word.text) || word.is("=");
    let is_rule = |word: &Token| word.text.contains("---") && !word.has_symbol();
    let words = line.whole().words().take(MAX_SIZE.pow(3)).skip_while(is_caption);
    let words = words.filter(|word| !is_rule(word)).collect_vec();
    (by_cells(line, &words, settings))
        .or_else(|| by_groups(&words, settings))
        .or_else(|| with_spaces_for_blanks(line, settings))
}

fn by_cells(line: &Line, words: &[Token], settings: &Settings) -> Option<Reading> {
    let mut delimiters = [',', ';', '\t'].into_iter().map(|sign| line.signs.any_of([sign]));
    let delimiter = delimiters.find(|&sign| line.text.matches(sign).count() >= FEWEST_DELIMITERS);
    let mut tokens = delimiter.map_or_else(|| words.to_vec(), |sign| line.whole().fields(sign));
    if counts::side(tokens.len()).is_none() {
        tokens.pop_if(|last| last.text.is_empty());
    }
    let is_cell = |cell: Token| cell.graphemes().nth(LONGEST_CELL).is_none() || cell.is_blank();
    let is_filled = tokens.iter().any(|token| token.is(".") || token.has_symbol());
    let is_square = counts::side(tokens.len()).is_some();
    let are_lists = tokens.len() == CLASSIC_CELLS
        && tokens.iter().all(|token| token.text.parse::<u32>().is_ok());
    let is_plausible = is_filled
        && (is_square || tokens.len() > MOST_CELLS_OF_ROWS)
        && tokens.iter().all(|token| is_cell(token.bare()));
    let read = (is_plausible || are_lists).then(|| cells::read(&tokens, Format::Line, settings))?;
    (read.is_ok() || looks_like_line(&tokens)).then_some(read)
}

/// Rows, boxes' rows or a Sukaku's cells, as groups of one length.
fn by_groups(groups: &[Token], settings: &Settings) -> Option<Reading> {
    let marks_of = |group: &Token<'_>| group.graphemes().count();
    let marks = groups.iter().flat_map(|group| group.graphemes()).collect_vec();
    let (even, length) = groups.iter().map(marks_of).sorted().dedup_with_count().max()?;
    let are_even = groups.len() >= FEWEST_GROUPS && groups.len() - even <= MOST_UNEVEN_GROUPS;
    if !are_even || !looks_like_line(&marks) {
        return None;
    }
    let are_classic_rows = groups.len() == CLASSIC_SIZE && length == CLASSIC_SIZE;
    match groups.iter().find_position(|group| marks_of(group) != length) {
        Some((index, odd)) => are_classic_rows
            .then(|| Err(odd.at.error(counts::wrong_width(length, index, marks_of(odd))))),
        None => sukaku::read(&marks).or_else(|| {
            counts::side(marks.len()).map(|_| cells::read(&marks, Format::Line, settings))
        }),
    }
}

fn with_spaces_for_blanks(line: &Line, settings: &Settings) -> Option<Reading> {
    let text = &line.text;
    let is_spaced = text.len() == CLASSIC_CELLS
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS;
    let tokens = line.whole().graphemes().map(|mark| Token { text: mark.text.trim(), ..mark });
    is_spaced.then(|| cells::read(&tokens.collect_vec(), Format::Line, settings))
}
