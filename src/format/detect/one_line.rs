//! Lines that hold whole puzzles: numbered ones, and those with several.

use itertools::Itertools;

use super::trials;
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::base::{Format, Share, is_most, message};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::{Line, Token, offset};
use crate::format::pasted::line::{self, number};
use crate::format::pasted::{clash, traces};

/// A faulty field with this many blanks was meant to be a puzzle.
const BLANKS_IN_A_PUZZLE: Share = Share(1, 3);

/// The puzzle on a line that is known not to be a row of a grid.
pub fn read(line: &Line, settings: &Settings) -> Option<Reading> {
    let is_allowed = Format::Line.is_allowed_by(settings.options.from);
    let short = || is_allowed.then(|| line::read_short(line, settings, false)).flatten();
    trials::read_line(line, settings).or_else(short)
}

/// The puzzle on a line that is too long to be a row, whether or not it is numbered.
pub fn read_long(line: &Line, settings: &Settings) -> Option<Reading> {
    trials::read_line(unnumbered(line).as_ref().unwrap_or(line), settings)
}

fn unnumbered(line: &Line) -> Option<Line> {
    number::glued(line).map(|glued| line.narrowed(glued.rest))
}

/// The puzzles after a number that runs into the cells.
pub fn read_glued(line: &Line, settings: &Settings) -> Option<Vec<Reading>> {
    let rest = unnumbered(line)?;
    let mut first = read(&rest, settings)?.ok().filter(|draft| !may_be_a_row(draft))?;
    first.notes.push(message!("guess-numbered"));
    Some(with_others(Ok(first), &rest, settings))
}

/// The puzzles after a number such as `#2`.
pub fn read_after_hash(line: &Line, settings: &Settings) -> Option<Vec<Reading>> {
    let rest = line.narrowed(number::after_hash(line)?);
    let is_meant = || rest.whole().words().any(|word| traces::of_puzzle(word.text));
    let first = read(&rest, settings).filter(|first| first.is_ok() || is_meant())?;
    Some(with_others(first, &rest, settings))
}

/// Whether a small puzzle may be a row of a large one, which has its own symbols and repeats none.
fn may_be_a_row(draft: &Draft) -> bool {
    draft.size().pow(2) <= MAX_SIZE
        && draft.symbols.as_ref().is_some_and(|symbols| !symbols.is_standard())
        && draft.givens.entries().map(|given| given.digit).all_unique()
}

/// All the puzzles of a line, given what it reads as when it is taken to have one.
pub fn with_others(whole: Reading, line: &Line, settings: &Settings) -> Vec<Reading> {
    let by_spaces = |line: &Line| {
        let words = line.text.split([' ', '\t']).filter(|word| is_long(word));
        split(line, words.map(|word| line.part(word)).collect(), settings)
    };
    let by_separators = |line: &Line| {
        let words = line.whole().words().filter(|word| is_long(word.text));
        (!line.text.contains("://")).then(|| split(line, words.collect(), settings))?
    };
    let line = line.narrowed(line.part(number::split_remark(line).0));
    let parts = by_spaces(&line).unwrap_or_else(|| vec![line]);
    let parts =
        parts.into_iter().flat_map(|part| by_separators(&part).unwrap_or_else(|| vec![part]));
    let parts = parts.collect_vec();
    if parts.len() == 1 {
        return vec![whole];
    }
    let found = parts.iter().filter_map(|part| read_part(part, settings)).collect_vec();
    // The fields may be the rows of one puzzle.
    let is_larger = |whole: &Draft| found.iter().flatten().all(|part| part.size() < whole.size());
    let is_one = whole.as_ref().is_ok_and(|whole| is_larger(whole) && !clash::is_in(whole));
    if is_one || found.is_empty() { vec![whole] } else { found }
}

fn is_long(word: &str) -> bool {
    word.len() >= MIN_SIZE * MIN_SIZE
}

fn read_part(part: &Line, settings: &Settings) -> Option<Reading> {
    read(unnumbered(part).as_ref().unwrap_or(part), settings)
}

/// The line cut before each of the fields that is a grid, if they are several puzzles.
fn split(line: &Line, fields: Vec<Token>, settings: &Settings) -> Option<Vec<Line>> {
    let longest = fields.iter().map(|field| field.text.len()).max().filter(|_| fields.len() > 1)?;
    let as_grid = |field: Token<'_>| {
        let has = |marks: &[char]| {
            BLANKS_IN_A_PUZZLE.is_reached(field.text.matches(marks).count(), field.text.len())
        };
        // A short run of digits is an id or a date.
        let is_full_length = is_most(field.text.len(), longest);
        let is_number = field.text.bytes().all(|byte| byte.is_ascii_digit());
        read_part(&line.narrowed(field), settings).filter(|found| match found {
            Ok(draft) => !may_be_a_row(draft) && (is_full_length || !is_number),
            Err(_) => is_full_length && has(&['.', '0']),
        })
    };
    let mut grids: Vec<(Token, Reading)> = Vec::new();
    for (field, found) in fields.into_iter().filter_map(|field| Some((field, as_grid(field)?))) {
        if let (Some((_, Ok(last))), Ok(next)) = (grids.last(), &found) {
            if last.solves(next) {
                grids.pop();
            } else if are_one_game(last, next) {
                continue;
            }
        }
        grids.push((field, found));
    }
    let drafts = || grids.iter().filter_map(|(_, found)| found.as_ref().ok());
    let full = drafts().filter(|draft| !draft.has_blanks()).count();
    let unfinished = grids.len() - full - drafts().filter(|draft| draft.is_only_a_map).count();
    let are_several = drafts().next().is_some() && (unfinished > 1 || unfinished == 0 && full > 1);
    let start = |field: &Token| offset(&line.text, field.text);
    let ends = grids.iter().skip(1).map(|(field, _)| start(field)).chain([line.text.len()]);
    let part = |((field, _), end): (&(Token, _), usize)| {
        line.narrowed(Token { text: &line.text[start(field)..end], ..*field })
    };
    are_several.then(|| grids.iter().zip(ends).map(part).collect())
}

/// Whether two unfinished grids are one puzzle, before and after some work on it.
fn are_one_game(a: &Draft, b: &Draft) -> bool {
    let grows_to = |a: &Draft, b: &Draft| {
        let mut givens = a.givens.entries().peekable();
        givens.peek().is_some() && givens.all(|given| b.givens[given.cell] == Some(given.digit))
    };
    a.size() == b.size()
        && a.has_blanks()
        && b.has_blanks()
        && (a.givens != b.givens || a.format != b.format)
        && (grows_to(a, b) || grows_to(b, a))
}
