//! One puzzle a line, among whatever other fields the line has.

use itertools::Itertools;

use super::cells::{self, Token};
use super::draft::Draft;
use super::error::At;
use super::settings::Settings;
use super::source::Line;
use super::{Format, Found, row, sukaku, tidy};
use crate::board::{Digit, MAX_SIZE};

pub(super) const CLASSIC: usize = 81;

/// The cells of a plain 9x9 line, straight from its bytes. Anything in doubt is left to [`read`].
#[inline]
pub(super) fn classic_cells(line: &[u8]) -> Option<&[u8; CLASSIC]> {
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let start = match line.get(CLASSIC) {
        Some(byte) if !is_separator(byte) => line.iter().take(16).position(is_separator)? + 1,
        _ => 0,
    };
    let (cells, rest) = line[start..].split_first_chunk::<CLASSIC>()?;
    // Folds, not searches, so that the compiler uses vectors.
    let is_digit = |byte: u8| byte.wrapping_sub(b'1') < 9;
    let digits_or =
        |blank: u8| cells.iter().fold(true, |all, &b| all & (is_digit(b) | (b == blank)));
    let has_dot = || cells.iter().fold(false, |any, &byte| any | (byte == b'.'));
    let zeros = || cells.iter().fold(0u8, |sum, &byte| sum + u8::from(byte == b'0'));
    let is_plain = (digits_or(b'.') && has_dot() || digits_or(b'0') && zeros() > 13)
        && rest.first().is_none_or(is_separator);
    // A second grid on the line may be a solution, which has no equal neighbours, but not a map.
    let twins = || rest.iter().zip(&rest[1..]).fold(0u16, |sum, (a, b)| sum + u16::from(a == b));
    (is_plain && (rest.len() <= CLASSIC / 2 || twins() <= 12)).then_some(cells)
}

/// Sets the givens to what [`classic_cells`] found.
#[inline]
pub(super) fn fill_classic(givens: &mut [Option<Digit>], cells: &[u8; CLASSIC]) {
    let digit = |byte: u8| Digit::new(usize::from(byte.saturating_sub(b'0') & 15));
    givens[..CLASSIC].copy_from_slice(&cells.map(digit));
}

/// The puzzle in a field of the line that has at least `least` characters.
pub(super) fn read(line: &Line, least: usize, settings: &Settings) -> Option<Found> {
    let text = line.text.split(" #").next()?;
    // `puzzle=53..7` and `53..7#Hard` hold a puzzle too.
    let parts = text.split(|c| tidy::is_separator(c) || c == '=');
    let parts = parts.map(|part| {
        part.split_once('#')
            .filter(|(_, remark)| !remark.contains('#'))
            .map_or(part, |(cells, _)| cells)
    });
    let is_whole = |marks: &[Token]| match cells::side(marks.len()) {
        Some(_) => {
            cells::read(marks, Format::Line, settings).is_ok_and(|draft| draft.notes.len() < 2)
        }
        None => sukaku::read(marks).is_some_and(|found| found.is_ok()),
    };
    let fields = (parts.filter(|part| part.len() >= least && !tidy::has_word(part)).take(8))
        .map(|part| cells::graphemes(part, line.at_part(part)).collect_vec())
        .filter(|marks| marks.len() >= least && !is_rule(marks))
        .filter(|marks| looks_like_line(marks) || looks_like_map(marks) || is_whole(marks))
        .collect_vec();
    let longest = fields.iter().map(Vec::len).max()?;
    let mut fields = fields.iter().filter(|marks| 2 * marks.len() > longest);
    let first = fields.next()?;
    Some(sukaku::read(first).unwrap_or_else(|| {
        if let Some(rest) = fields.clone().next().filter(|rest| first.len() + rest.len() == CLASSIC)
        {
            return Err(rest[0]
                .at
                .error("expected 81 cells in one run, but they have a gap before this"));
        }
        let draft = read_cells(first, settings)?;
        fields.try_fold(draft, |draft, other| join(draft, other, settings))
    }))
}

/// Whether a run of marks is mostly digits and blanks, as no word, name or hash is.
fn looks_like_line(marks: &[Token]) -> bool {
    let percent = |is: fn(&str) -> bool| {
        100 * marks.iter().filter(|m| is(m.text)).count() / marks.len().max(1)
    };
    let blanks = percent(|text| tidy::is_blank(text) || matches!(text, "0" | "x" | "X" | "#"));
    let digits = percent(|text| tidy::is_blank(text) || text.parse::<u8>().is_ok());
    let words = percent(|text| text == "." || text.starts_with(tidy::is_symbol));
    (blanks >= 25 || digits >= 85) && words >= 10
}

/// Whether marks come in runs, as the labels of regions do.
fn looks_like_map(marks: &[Token]) -> bool {
    let runs = marks.iter().map(|mark| mark.text).dedup().count();
    3 * runs < 2 * marks.len()
        && runs >= 4
        && marks.iter().all(|mark| mark.text.starts_with(tidy::is_symbol))
}

/// Whether these marks are a line across a page or a frame.
fn is_rule(marks: &[Token]) -> bool {
    let is_empty_grid = marks.iter().all(|mark| mark.text == ".")
        && (marks.len().isqrt().pow(2) == marks.len() || marks.len().abs_diff(CLASSIC) < 3);
    !is_empty_grid && !marks.iter().any(|mark| mark.text.starts_with(tidy::is_symbol))
}

/// Takes in a later field: a puzzle may have its solution or its map on either side of it.
fn join(mut draft: Draft, marks: &[Token], settings: &Settings) -> Found {
    match cells::read(marks, Format::Line, settings) {
        Ok(other) if other.size() != draft.size() => {}
        Ok(other) if other.is_only_a_map => draft.layout = other.layout,
        Ok(other) if draft.is_only_a_map || draft.solves(&other) => {
            draft = Draft { layout: draft.layout, ..other }
        }
        Ok(other) if other.has_blanks() && looks_like_line(marks) => {
            draft.notes.push("a line holds two unfinished grids; only the first is read".into());
        }
        // A faulty map is not to be dropped as a remark.
        other if looks_like_map(marks) => {
            let fault = other
                .err()
                .map_or("expected regions of equal size".into(), |e| e.message().to_owned());
            return Err(marks[0].at.error(format!("in the map of regions: {fault}")));
        }
        _ => {}
    }
    Ok(draft)
}

/// Reads one character a cell, where `+` may mark the next digit as the player's.
pub(super) fn read_cells(marks: &[Token], settings: &Settings) -> Found {
    let cells = marks.iter().enumerate().filter(|(_, mark)| mark.text != "+");
    let (indices, tokens): (Vec<_>, Vec<Token>) = cells.unzip();
    if tokens.len() != CLASSIC {
        return cells::read(marks, Format::Line, settings);
    }
    let mut draft = cells::read(&tokens, Format::Line, settings)?;
    for (cell, &index) in indices.iter().enumerate() {
        if index > 0 && marks[index - 1].text == "+" {
            draft.placed.values_mut()[cell] = draft.givens.values_mut()[cell].take();
        }
    }
    Ok(draft)
}

/// A whole puzzle on one line, with separators between its cells or between its rows.
pub(super) fn read_separated(line: &Line, settings: &Settings) -> Option<Found> {
    let is_caption = |word: &Token| tidy::has_word(word.text) || word.text == "=";
    let words = cells::words(&line.text, line.at).take(MAX_SIZE.pow(3)).skip_while(is_caption);
    let words = words
        .filter(|word| !word.text.contains("---") || word.text.contains(tidy::is_symbol))
        .collect_vec();
    (by_cells(line, &words, settings))
        .or_else(|| by_groups(&words, settings))
        .or_else(|| with_spaces_for_blanks(line, settings))
}

fn by_cells(line: &Line, words: &[Token], settings: &Settings) -> Option<Found> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&d| line.text.matches(d).count() >= 15);
    let mut tokens =
        delimiter.map_or_else(|| words.to_vec(), |d| row::fields(line, &line.text, |c| c == d));
    if cells::side(tokens.len()).is_none() {
        tokens.pop_if(|last| last.text.is_empty());
    }
    let is_cell = |token: &Token| {
        let text = cells::bare(token.text);
        cells::graphemes(text, token.at).nth(2).is_none() || tidy::is_blank(text)
    };
    let is_filled =
        tokens.iter().any(|token| token.text == "." || token.text.contains(tidy::is_symbol));
    let is_square = cells::side(tokens.len()).is_some();
    let are_lists =
        tokens.len() == CLASSIC && tokens.iter().all(|token| token.text.parse::<u32>().is_ok());
    let is_plausible =
        is_filled && (is_square || tokens.len() > 2 * MAX_SIZE) && tokens.iter().all(is_cell);
    let found =
        (is_plausible || are_lists).then(|| cells::read(&tokens, Format::Line, settings))?;
    (found.is_ok() || looks_like_line(&tokens)).then_some(found)
}

/// Rows, boxes' rows or a Sukaku's cells, as groups of one length.
fn by_groups(groups: &[Token], settings: &Settings) -> Option<Found> {
    let marks_of = |group: &Token<'_>| cells::graphemes(group.text, group.at).count();
    let marks =
        groups.iter().flat_map(|group| cells::graphemes(group.text, group.at)).collect_vec();
    let (even, length) = groups.iter().map(marks_of).sorted().dedup_with_count().max()?;
    if groups.len() < 3 || even + 2 < groups.len() || !looks_like_line(&marks) {
        return None;
    }
    match groups.iter().find_position(|group| marks_of(group) != length) {
        Some((index, odd)) => (groups.len() == 9 && length == 9)
            .then(|| Err(odd.at.error(cells::wrong_width(9, index, marks_of(odd))))),
        None => sukaku::read(&marks).or_else(|| {
            cells::side(marks.len()).map(|_| cells::read(&marks, Format::Line, settings))
        }),
    }
}

fn with_spaces_for_blanks(line: &Line, settings: &Settings) -> Option<Found> {
    let text = &line.text;
    let is_spaced = text.len() == CLASSIC
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.bytes().filter(u8::is_ascii_digit).count() >= 17;
    let tokens =
        cells::graphemes(text, line.at).map(|mark| Token { text: mark.text.trim(), ..mark });
    is_spaced.then(|| cells::read(&tokens.collect_vec(), Format::Line, settings))
}

/// Whether a line of 81 characters is the first row of a Sukaku, and not a puzzle.
pub(super) fn starts_sukaku(text: &str) -> bool {
    text.len() == CLASSIC && sukaku::starts(&cells::graphemes(text, At::START).collect_vec())
}

/// A 9x9 line or a Sukaku that mail has wrapped, with the number of lines that it takes up.
pub(super) fn read_wrapped(lines: &[Line], settings: &Settings) -> Option<(Found, usize)> {
    let mut marks = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = line.text.trim();
        let is_cells = text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        (is_cells && !text.is_empty() && marks.len() + text.len() <= 9 * CLASSIC).then_some(())?;
        marks.extend(cells::graphemes(text, line.at_part(text)));
        let mut draft = match marks.len() {
            CLASSIC if index > 0 && !sukaku::starts(&marks) => {
                cells::read(&marks, Format::Line, settings).ok()?
            }
            729 if index > 0 => sukaku::read(&marks)?.ok()?,
            _ => continue,
        };
        draft.notes.push("joined lines that together make one puzzle".into());
        return Some((Ok(draft), index + 1));
    }
    None
}
