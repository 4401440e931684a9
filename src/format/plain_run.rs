//! The one shortcut in reading: a run of plain 9x9 lines is taken straight from its bytes.
//!
//! It gives the entries that the usual way would, and leaves any line in doubt to that.

use std::io::Read;
use std::ops::RangeInclusive;

use super::answers::Earlier;
use super::base::{CLASSIC_CELLS, CLASSIC_SIZE, Format, Share};
use super::draft::{Draft, Entry};
use super::input::Source;
use crate::board::{Digit, Geometry, MIN_SIZE, Puzzle};

/// An id and its separator take no more bytes than this.
const LONGEST_ID: usize = 16;
/// More zeros than a region of a faulty map has cells.
const FEWEST_ZEROS: u8 = 14;
/// Text after the puzzle that is no longer than this is no grid.
const LONGEST_REMARK: usize = CLASSIC_CELLS / 2;
/// A solution has few equal neighbours, and a map has many.
const MOST_TWINS_IN_A_SOLUTION: u16 = 12;

/// A rating or a date beside a solution has no more dots and zeros than this.
const MOST_BLANKS_BESIDE_A_SOLUTION: usize = 6;
/// A shorter text with this many dots and zeros may be a small puzzle.
const BLANKS_IN_A_SMALL_PUZZLE: Share = Share(1, 3);

/// A run of plain lines, with the geometry that its puzzles share.
pub struct PlainRun(pub Geometry);

impl PlainRun {
    /// Whether a puzzle may be one of a run.
    pub fn suits(draft: &Draft) -> bool {
        draft.format == Format::Line
            && draft.size() == CLASSIC_SIZE
            && draft.partition.is_none()
            && draft.extra_houses.is_empty()
            && draft.clues.is_empty()
            && draft.unread.is_empty()
            && draft.has_blanks()
            && draft.notes.is_empty()
    }

    pub fn next(&self, source: &mut Source<impl Read>, earlier: &mut Earlier) -> Option<Entry> {
        let mut entry = Entry {
            position: Puzzle::empty(self.0.clone()).into(),
            line: 0,
            format: Format::Line,
            notes: Vec::new(),
            givens_are_certain: true,
            boxes_are_assumed: false,
        };
        self.read_over(source, earlier, &mut entry).then_some(entry)
    }

    /// Writes the next puzzle over `entry`. If it gives false, nothing was read.
    #[inline]
    pub fn read_over(
        &self,
        source: &mut Source<impl Read>,
        earlier: &mut Earlier,
        entry: &mut Entry,
    ) -> bool {
        let Entry { position, line, format, notes, givens_are_certain, boxes_are_assumed } = entry;
        let Some(givens) = position.bare_givens_mut(&self.0) else { return false };
        let read = source.take_bytes(CLASSIC_CELLS, |bytes, number| {
            givens[..CLASSIC_CELLS].copy_from_slice(&cells(bytes)?.map(digit));
            earlier.remember(CLASSIC_SIZE, &givens[..CLASSIC_CELLS]);
            notes.clear();
            (*line, *format) = (number, Format::Line);
            (*givens_are_certain, *boxes_are_assumed) = (true, false);
            Some(())
        });
        read.is_some()
    }
}

/// The mask shows the compiler that the number is in range.
#[inline]
fn digit(byte: u8) -> Option<Digit> {
    Digit::new(usize::from(byte.saturating_sub(b'0') & 0xf))
}

/// The cells of a plain 9x9 line.
#[inline]
fn cells(line: &[u8]) -> Option<&[u8; CLASSIC_CELLS]> {
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let start = match line.get(CLASSIC_CELLS) {
        Some(byte) if !is_separator(byte) => {
            let id = &line[..line.iter().take(LONGEST_ID).position(is_separator)?];
            may_be_id(id).then_some(id.len() + 1)?
        }
        _ => 0,
    };
    let (cells, rest) = line[start..].split_first_chunk::<CLASSIC_CELLS>()?;
    // Folds, not searches, so that the compiler uses vectors.
    let is_digit = |byte: u8| byte.wrapping_sub(b'1') < CLASSIC_SIZE as u8;
    let digits_or =
        |blank: u8| cells.iter().fold(true, |all, &b| all & (is_digit(b) | (b == blank)));
    let has_dot = || cells.iter().fold(false, |any, &byte| any | (byte == b'.'));
    let zeros = || cells.iter().fold(0u8, |sum, &byte| sum + u8::from(byte == b'0'));
    let is_plain = (digits_or(b'.') && has_dot() || digits_or(b'0') && zeros() >= FEWEST_ZEROS)
        && rest.first().is_none_or(|byte| is_separator(byte) && is_remark(rest));
    is_plain.then_some(cells)
}

/// Whether what comes before the cells is no comment sign. `#12` is a number.
#[inline]
fn may_be_id(id: &[u8]) -> bool {
    match id {
        [b'#', number @ ..] => !number.is_empty() && number.iter().all(u8::is_ascii_digit),
        _ => !matches!(id, [b'/' | b'%' | b'<', ..]),
    }
}

/// Whether what follows the cells is surely no map, no other puzzle and none of a player's work.
#[inline]
fn is_remark(rest: &[u8]) -> bool {
    const DIGIT: RangeInclusive<u8> = b'1'..=b'9';
    let is_triple = |at: usize| {
        rest.get(at..at + 3).is_some_and(|triple| triple.iter().all(|byte| DIGIT.contains(byte)))
            && rest.get(at + 3).is_none_or(|byte| b" ,:".contains(byte))
    };
    let is_list = is_triple(1) && (rest[0] == b':' || is_triple(5)) || is_triple(2) && is_triple(6);
    let is_move = matches!(rest, [_, b'A'..=b'z', b'1'..=b'9', b'A'..=b'z', ..]);
    if rest.len() <= MIN_SIZE * MIN_SIZE {
        return !is_list && !is_move;
    }
    let blanks =
        rest.iter().fold(0u16, |sum, &byte| sum + u16::from((byte == b'.') | (byte == b'0')));
    let has_puzzle = match rest.len() {
        ..CLASSIC_CELLS => BLANKS_IN_A_SMALL_PUZZLE.is_reached(blanks.into(), rest.len()),
        _ => usize::from(blanks) > MOST_BLANKS_BESIDE_A_SOLUTION,
    };
    // A solution has no equal neighbours, but a map has.
    let twins = || rest.iter().zip(&rest[1..]).fold(0u16, |sum, (a, b)| sum + u16::from(a == b));
    !(is_list || is_move || has_puzzle)
        && (rest.len() <= LONGEST_REMARK || twins() <= MOST_TWINS_IN_A_SOLUTION)
}
