//! One puzzle a line, among whatever other fields the line has.

use itertools::Itertools;

use super::cells::{self, Token};
use super::draft::{Draft, Layout, Settings};
use super::error::At;
use super::scan::Found;
use super::source::Line;
use super::{Format, row, sukaku, tidy};
use crate::board::{Digit, MAX_SIZE, PerCell};

const CLASSIC: usize = 81;

/// The givens of a plain 9x9 line, straight from its bytes. Anything in doubt is left to [`read`].
#[inline]
pub(super) fn read_classic(line: &[u8]) -> Option<PerCell<Option<Digit>>> {
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let start = match line.len() {
        CLASSIC => 0,
        _ => line.iter().take(16).position(is_separator).map_or(0, |id| id + 1),
    };
    let (cells, rest) = line[start..].split_first_chunk::<CLASSIC>()?;
    // Sums, not searches, so that the compiler uses vectors.
    let count = |is: fn(u8) -> bool| cells.iter().fold(0u8, |sum, &byte| sum + u8::from(is(byte)));
    let (dots, zeros) = (count(|byte| byte == b'.'), count(|byte| byte == b'0'));
    let is_plain = usize::from(dots + count(|byte| byte.is_ascii_digit())) == CLASSIC
        && (dots == 0 && zeros > 13 || zeros == 0 && dots > 0)
        && rest.first().is_none_or(is_separator);
    // A second grid on the line may be a solution, which has no equal neighbours, but not a map.
    let twins = || rest.iter().zip(&rest[1..]).fold(0u16, |sum, (a, b)| sum + u16::from(a == b));
    if !is_plain || rest.len() > CLASSIC && twins() > 12 {
        return None;
    }
    let digit = |&byte: &u8| Digit::new(usize::from(byte.saturating_sub(b'0') & 15));
    PerCell::new(cells.iter().map(digit).collect()).ok()
}

/// Whether a run of marks is mostly digits and blanks, as no word, name or hash is.
fn looks_like_cells(marks: &[Token]) -> bool {
    let share = |is: fn(&str) -> bool| {
        100 * marks.iter().filter(|m| is(m.text)).count() / marks.len().max(1)
    };
    let is_dotted = |text: &str| text == "." || text.starts_with(tidy::is_symbol);
    let blanks = share(|text| tidy::is_blank(text) || matches!(text, "0" | "x" | "X"));
    let digits = share(|text| tidy::is_blank(text) || text.parse::<u8>().is_ok());
    (blanks >= 25 || digits >= 85)
        && marks.iter().filter(|mark| is_dotted(mark.text)).count() * 10 > marks.len()
}

/// The puzzle in a field of the line that has at least `least` characters.
pub(super) fn read(line: &Line, least: usize, settings: &Settings) -> Option<Found> {
    let text = line.text.split(" #").next()?;
    let words = cells::words(text, line.at).flat_map(|word| {
        // `puzzle=53..7` and `53..7#Hard` hold a puzzle too.
        let parts = word.text.split(['=', '#']).filter(|part| part.len() >= least);
        parts.map(move |part| (word, part))
    });
    let fields = (words.filter(|(_, part)| !tidy::has_word(part)).take(8))
        .map(|(_, part)| cells::graphemes(part, line.at_part(part)).collect_vec())
        .filter(|marks| marks.len() >= least && !is_rule(marks))
        .filter(|marks| {
            looks_like_cells(marks)
                || cells::side(marks.len()).is_some()
                    && cells::read(marks, Format::Line, settings).is_ok_and(|d| d.notes.len() < 2)
        })
        .collect_vec();
    let longest = fields.iter().map(Vec::len).max()?;
    let mut fields = fields.iter().skip_while(|marks| 2 * marks.len() < longest);
    let first = fields.next()?;
    if let Some(draft) = sukaku::read(first) {
        return Some(draft);
    }
    let second = fields.next().filter(|second| 2 * second.len() > first.len());
    Some(read_pair(first, second.map(Vec::as_slice), settings))
}

/// Whether these marks are a line across a page or a frame.
fn is_rule(marks: &[Token]) -> bool {
    let is_empty_grid = marks.iter().all(|mark| mark.text == ".")
        && (cells::side(marks.len()).is_some() || marks.len().abs_diff(CLASSIC) < 3);
    !is_empty_grid && !marks.iter().any(|mark| mark.text.starts_with(tidy::is_symbol))
}

/// A puzzle, and perhaps its solution or its map on either side of it.
fn read_pair(first: &[Token], second: Option<&[Token]>, settings: &Settings) -> Found {
    let mut draft = read_cells(first, settings)?;
    let Some(second) = second else { return Ok(draft) };
    match cells::read(second, Format::Line, settings) {
        Ok(other) if other.is_only_a_map && other.size() == draft.size() => {
            draft.layout = other.layout
        }
        Ok(other) if draft.is_only_a_map && other.size() == draft.size() => {
            draft = Draft { layout: draft.layout, ..other }
        }
        Ok(other) if draft.solves(&other) => draft = other,
        Ok(other) if other.has_blanks() => {
            draft.notes.push("a line holds two unfinished grids; only the first is read".into());
        }
        // A map with a label too few or too many is not to be dropped as a remark.
        Err(fault)
            if 3 * second.iter().tuple_windows().filter(|(a, b)| a.text == b.text).count()
                > second.len()
                && !second.iter().any(|m| tidy::is_blank(m.text)) =>
        {
            return Err(second[0].at.error(format!("in the map of regions: {}", fault.message())));
        }
        _ => {}
    }
    Ok(draft)
}

/// Reads one character a cell, where `+` may mark the next digit as the player's.
pub(super) fn read_cells(marks: &[Token], settings: &Settings) -> Found {
    let signs = marks.iter().filter(|mark| mark.text == "+").count();
    if signs == 0 || marks.len() - signs != CLASSIC {
        if cells::side(marks.len()).is_none() && marks.len() > 1 {
            let at = if marks.len() < CLASSIC {
                marks[marks.len() - 1].at.right(1)
            } else {
                marks[0].at
            };
            return Err(cells::wrong_count(marks.len(), at));
        }
        return cells::read(marks, Format::Line, settings);
    }
    let cells = marks.iter().enumerate().filter(|(_, mark)| mark.text != "+");
    let (indices, tokens): (Vec<_>, Vec<Token>) = cells.unzip();
    let mut draft = cells::read(&tokens, Format::Line, settings)?;
    for (cell, &index) in indices.iter().enumerate() {
        if index > 0 && marks[index - 1].text == "+" {
            draft.placed.values_mut()[cell] = draft.givens.values_mut()[cell].take();
        }
    }
    Ok(draft)
}

/// A whole puzzle on one line with separators between its cells, or between its rows.
pub(super) fn read_separated(line: &Line, settings: &Settings) -> Option<Found> {
    let text = line.text.as_str();
    let is_short = |token: &Token| {
        cells::graphemes(cells::bare(token.text), token.at).nth(2).is_none()
            || tidy::is_blank(token.text)
    };
    let delimiter = [',', ';', '\t'].into_iter().find(|&d| text.matches(d).count() >= 15);
    let words = cells::words(text, line.at)
        .take(MAX_SIZE.pow(3))
        .skip_while(|word| tidy::has_word(word.text) || word.text == "=")
        .filter(|word| !word.text.contains("---"))
        .collect_vec();
    let mut tokens =
        delimiter.map_or_else(|| words.clone(), |d| row::fields(line, text, |c| c == d));
    if cells::side(tokens.len()).is_none() && tokens.last().is_some_and(|last| last.text.is_empty())
    {
        tokens.pop();
    }
    let is_plausible = cells::side(tokens.len()).is_some() || tokens.len() > 2 * MAX_SIZE;
    if is_plausible
        && tokens.iter().all(is_short)
        && tokens.iter().any(|token| token.text == "." || token.text.contains(tidy::is_symbol))
    {
        let draft = cells::read(&tokens, Format::Line, settings);
        if draft.is_ok() || looks_like_cells(&tokens) {
            return Some(draft);
        }
    }
    let marks = words.iter().flat_map(|word| cells::graphemes(word.text, word.at)).collect_vec();
    let lengths =
        words.iter().map(|word| cells::graphemes(word.text, word.at).count()).collect_vec();
    if lengths.len() >= 3 && looks_like_cells(&marks) {
        if let Some(draft) = sukaku::read(&marks) {
            return Some(draft);
        }
        if lengths.iter().all_equal() && cells::side(marks.len()).is_some() {
            return Some(cells::read(&marks, Format::Line, settings));
        }
        if lengths.len() == 9 && lengths.iter().filter(|&&length| length == 9).count() >= 7 {
            let (row, word) = words.iter().enumerate().find(|&(row, _)| lengths[row] != 9)?;
            return Some(Err(word.at.error(format!(
                "expected 9 cells in row {}, found {}",
                row + 1,
                lengths[row]
            ))));
        }
    }
    if words.len() == CLASSIC && words.iter().all(|word| word.text.parse::<u32>().is_ok()) {
        return Some(cells::read(&words, Format::Line, settings));
    }
    let is_spaced = text.len() == CLASSIC
        && text.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'))
        && marks.len() >= 17;
    is_spaced.then(|| {
        let tokens = cells::graphemes(text, line.at).map(|t| Token { text: t.text.trim(), ..t });
        cells::read(&tokens.collect_vec(), Format::Line, settings)
    })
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
        if text.is_empty()
            || !text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit())
            || text.len() > 2 * CLASSIC
        {
            break;
        }
        marks.extend(cells::graphemes(text, line.at_part(text)));
        let draft = match marks.len() {
            CLASSIC if index > 0 && !sukaku::starts(&marks) => {
                cells::read(&marks, Format::Line, settings)
            }
            729 if index > 0 => sukaku::read(&marks)?,
            _ => continue,
        };
        let mut draft = draft.ok()?;
        draft.notes.push("joined lines that together make one puzzle".into());
        return Some((Ok(draft), index + 1));
    }
    None
}

/// SumoCue's line: `=`, a given and `J` with a region, for each cell.
pub(super) fn read_sumocue(line: &Line) -> Option<Found> {
    let body = line.text.trim().strip_prefix("SumoCueV1")?;
    let mut draft = Draft::new(Format::Line, line.at_part(body), 9);
    if body.starts_with('D') {
        draft.add_diagonals();
    }
    let mut read = || {
        // `=` really gives the sum of a cage, and `+` adds a cell to one.
        if let Some(offset) = body.find('+') {
            return Err(line.at_part(&body[offset..]).error(super::rules::refusal("killer cages")));
        }
        let cells = body.split('=').skip(1).collect_vec();
        if cells.len() != CLASSIC {
            let fault =
                crate::board::BoardError::CellCount { expected: CLASSIC, found: cells.len() };
            return Err(draft.at.error(fault));
        }
        let mut regions = PerCell::filled(9, 0);
        for (index, cell) in cells.into_iter().enumerate() {
            let (given, region) = cell.split_once('J').unwrap_or((cell, "0"));
            let (Ok(given @ 0..=9), Ok(region)) = (given.parse(), region.parse()) else {
                return Err(line.at_part(cell).error("expected a digit, then J and a region"));
            };
            draft.givens.values_mut()[index] = Digit::new(given);
            regions.values_mut()[index] = region;
        }
        draft.layout = body.contains('J').then_some(Layout::Regions(regions));
        Ok(())
    };
    Some(read().map(|()| draft))
}
