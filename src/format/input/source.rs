//! Lines and characters, with any line ending and a bounded look ahead.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::encoding::{first_char, utf8_or_latin};
use super::line::Line;
use super::signs::Signs;
use super::tidy;
use crate::format::base::{
    At, Fault, MAX_DOCUMENT, MAX_PUZZLE_TEXT, MAX_ROW_TEXT, message, over_document_limit,
};

const CHUNK: usize = 1 << 16;
const FIRST_CHUNK: usize = 1 << 11;
/// What word processors end a line with. Only short pastes are split at these.
const RARE_ENDINGS: [char; 4] = ['\x0b', '\u{85}', '\u{2028}', '\u{2029}'];
const LONGEST_SHORT_PASTE: usize = 2 * MAX_ROW_TEXT;
const LONGEST_CHAR: usize = 4;

/// The source, as the readers take it.
pub type Input<'a> = Source<dyn Read + 'a>;

/// Buffered input, which can be taken by the line or by the character.
pub struct Source<R: ?Sized> {
    /// The [decoded](super::Decoded) input. What is unread is `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    at: At,
    /// The first unread lines, decoded.
    window: VecDeque<Line>,
    signs: Signs,
    is_finished: bool,
    failure: Option<String>,
    input: R,
}

impl<R: Read> Source<R> {
    pub fn new(input: R, signs: Signs) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            at: At::START,
            window: VecDeque::new(),
            signs,
            is_finished: false,
            failure: None,
            input,
        }
    }
}

impl<R: Read + ?Sized> Source<R> {
    /// The place of the next character.
    pub fn at(&self) -> At {
        self.at
    }

    /// Why the input ended early, if it did.
    pub fn take_failure(&mut self) -> Option<Fault> {
        self.failure.take().map(|cause| self.at.error(message!("read-failure", cause)))
    }

    /// Reads no further.
    pub fn abandon(&mut self) {
        (self.start, self.is_finished) = (self.end, true);
        self.window.clear();
    }

    /// Gives up on a document that is over the limit.
    pub fn refuse_long_document(&mut self) -> Fault {
        self.abandon();
        self.at.error(over_document_limit())
    }

    /// All that is unread, unless that is more than `limit` bytes.
    pub fn unread(&mut self, limit: usize) -> Option<&[u8]> {
        while self.end - self.start <= limit && self.fill() {}
        Some(&self.buffer[self.start..self.end]).filter(|rest| rest.len() <= limit)
    }

    /// Appends more input to the buffer, and says whether there was any.
    fn fill(&mut self) -> bool {
        if self.is_finished {
            return false;
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let old_end = self.end;
        // Reads start small, because touching a whole chunk would be felt on one puzzle.
        let room = old_end + (2 * self.buffer.len()).clamp(FIRST_CHUNK, CHUNK);
        self.buffer.resize(self.buffer.len().max(room), 0);
        match self.input.read(&mut self.buffer[old_end..room]) {
            Ok(count) => (self.end, self.is_finished) = (old_end + count, count == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.is_finished) = (Some(error.to_string()), true),
        }

        !self.is_finished
    }

    /// The length of the line that starts `offset` bytes ahead, without and with its ending.
    #[inline]
    fn measure(&mut self, offset: usize) -> Option<(usize, usize)> {
        let mut searched = 0;
        loop {
            let rest = &self.buffer[self.start + offset..self.end];
            let ending = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| at + searched);
            searched = ending.unwrap_or(rest.len());
            match rest[searched..] {
                _ if searched > MAX_PUZZLE_TEXT => return Some((searched, searched)),
                [b'\r', b'\n', ..] => return Some((searched, searched + 2)),
                [b'\r', b'\r', b'\n', ..] => return Some((searched, searched + 3)),
                // The rest of the ending may be in the next read.
                [b'\r', b'\r'] if !self.is_finished => self.fill(),
                [b'\n', ..] | [b'\r', _, ..] => return Some((searched, searched + 1)),
                _ if self.is_finished => return rest.first().map(|_| (searched, rest.len())),
                _ => self.fill(),
            };
        }
    }

    /// Offers the next line's bytes to `read`, and moves past the line if it makes something of them.
    /// A line that seems to have the `usual` length is not searched, so `read` must refuse that many
    /// bytes if there is an ending among them.
    #[inline]
    pub fn take_bytes<T>(
        &mut self,
        usual: usize,
        read: impl FnOnce(&[u8], usize) -> Option<T>,
    ) -> Option<T> {
        let (length, bytes) = match self.buffer[self.start..self.end].get(usual) {
            Some(b'\n') => (usual, usual + 1),
            _ => self.measure(0).filter(|&(length, _)| length <= MAX_ROW_TEXT)?,
        };
        let made = read(&self.buffer[self.start..][..length], self.at.line)?;
        if !self.window.is_empty() {
            self.window.pop_front();
        }
        self.start += bytes;
        self.at = self.at.below();
        Some(made)
    }

    /// The next lines, without moving past them: `count` of them unless one is very long.
    pub fn lines(&mut self, count: usize) -> &[Line] {
        let mut offset = self.window.iter().take(count).map(|line| line.bytes).sum();
        while self.window.len() < count
            && self.window.back().is_none_or(|line| line.bytes <= MAX_ROW_TEXT)
            && let Some((length, bytes)) = self.measure(offset)
        {
            let (text, bytes) = self.decode_line(self.start + offset, length, bytes);
            let at = self.window.back().map_or(self.at, |line| line.at.below());
            let is_cut = length > MAX_PUZZLE_TEXT;
            self.window.push_back(Line { text, at, signs: self.signs, is_cut, bytes });
            offset += bytes;
        }
        self.window.make_contiguous()
    }

    /// The text of a measured line, and the bytes that it takes up with its ending.
    fn decode_line(&self, start: usize, length: usize, bytes: usize) -> (String, usize) {
        let text = utf8_or_latin(&self.buffer[start..][..length]);
        // Windows-1252 takes more bytes as text, so a place in the text is none in the input.
        let may_split = length < LONGEST_SHORT_PASTE && text.len() == length;
        match text.match_indices(RARE_ENDINGS).next().filter(|_| may_split) {
            Some((end, ending)) => (tidy::line(&text[..end], self.signs), end + ending.len()),
            None => (tidy::line(&text, self.signs), bytes),
        }
    }

    /// Moves past lines that [`lines`](Self::lines) has shown.
    pub fn skip_lines(&mut self, count: usize) {
        for _ in 0..count {
            let Some(line) = self.window.pop_front() else { return };
            self.start += line.bytes;
            self.at = line.at.below();
            if line.is_cut {
                self.skip_rest_of_long_line();
            }
        }
    }

    /// Moves past bytes that [`unread`](Self::unread) has shown.
    pub fn skip_bytes(&mut self, count: usize) {
        let left = self.end - self.start - count;
        while self.end - self.start > left && self.next_char().is_some() {}
    }

    fn skip_rest_of_long_line(&mut self) {
        for _ in 0..MAX_DOCUMENT / MAX_PUZZLE_TEXT {
            let Some((length, bytes)) = self.measure(0) else { return };
            self.start += bytes;
            if length <= MAX_PUZZLE_TEXT {
                return;
            }
        }
        self.abandon();
    }

    /// The next character and its length in bytes. Any line ending is a `\n`.
    #[inline]
    fn decode(&mut self) -> Option<(char, usize)> {
        match self.buffer[..self.end].get(self.start) {
            Some(&byte @ b' '..0x80) => Some((byte.into(), 1)),
            _ => self.decode_any(),
        }
    }

    #[inline(never)]
    fn decode_any(&mut self) -> Option<(char, usize)> {
        let is_whole = |rest: &[u8]| matches!(rest, [..b'\r' | b' '..0x80, ..] | [_, _, _, _, ..]);
        while !is_whole(&self.buffer[self.start..self.end]) && self.fill() {}
        let rest = &self.buffer[self.start..self.end.min(self.start + LONGEST_CHAR)];
        match *rest {
            [] => None,
            [b'\r', b'\n', ..] => Some(('\n', 2)),
            [b'\r', ..] => Some(('\n', 1)),
            [byte @ ..0x80, ..] => Some((byte.into(), 1)),
            _ => first_char(rest),
        }
    }

    /// The next character, without moving past it.
    #[inline]
    pub fn peek_char(&mut self) -> Option<char> {
        self.decode().map(|(c, _)| c)
    }

    /// Takes the next character.
    #[inline]
    pub fn next_char(&mut self) -> Option<char> {
        let (c, bytes) = self.decode()?;
        if !self.window.is_empty() {
            self.window.clear();
        }
        self.start += bytes;
        self.at = self.at.after(c);
        Some(c)
    }
}
