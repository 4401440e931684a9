//! Bytes in, lines out: encodings, line endings and a bounded look ahead.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{At, ReadError};
use super::{MAX_DOCUMENT, MAX_PUZZLE_TEXT, binary, tidy};

const CHUNK: usize = 1 << 16;
const FIRST_CHUNK: usize = 1 << 11;
/// What word processors end a line with. Only short pastes are split at these.
const RARE_ENDINGS: [char; 4] = ['\x0b', '\u{85}', '\u{2028}', '\u{2029}'];
/// No row of a grid is longer, so looking ahead stops at a line that is.
pub(super) const MAX_ROW_TEXT: usize = 4096;

/// A [tidied](tidy::line) line.
pub(super) struct Line {
    pub text: String,
    pub at: At,
    /// Whether the line goes on past the limit for one puzzle.
    pub is_cut: bool,
    bytes: usize,
}

impl Line {
    /// The place of a slice of the text.
    pub fn at_part(&self, part: &str) -> At {
        self.at.right(self.text[..tidy::offset(&self.text, part)].chars().count())
    }

    pub fn is_inner(&self) -> bool {
        self.bytes == 0
    }

    /// A line that is not from the input itself, such as a string inside JSON.
    pub fn inner(text: &str, at: At) -> Self {
        Self { text: tidy::line(text), at, is_cut: false, bytes: 0 }
    }
}

/// The source, as the readers take it.
pub(super) type Input<'a> = Source<dyn Read + 'a>;

/// Buffered input, which can be taken by the line or by the character.
pub(super) struct Source<R: ?Sized> {
    /// The input as UTF-8 or Windows-1252. What is unread is `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    at: At,
    /// The first unread lines, decoded.
    window: VecDeque<Line>,
    /// The punctuation that is among the symbols.
    pub disguised: Vec<char>,
    utf16: Option<Decoder>,
    is_finished: bool,
    failure: Option<String>,
    input: R,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            at: At::START,
            window: VecDeque::new(),
            disguised: Vec::new(),
            utf16: None,
            is_finished: false,
            failure: None,
            input,
        }
    }
}

impl<R: Read + ?Sized> Source<R> {
    /// Works out the encoding from the first bytes, and refuses what is not text.
    pub fn open(&mut self) -> Result<(), ReadError> {
        while self.end < 16 && self.fill() {}
        let head = &self.buffer[..self.end.min(1024)];
        let (encoding, mark) = Encoding::for_bom(head).unzip();
        let utf16 = encoding.or_else(|| unmarked_utf16(head)).filter(|e| !e.is_ascii_compatible());
        if let Some(advice) = binary::advice(head, utf16.is_some()) {
            self.abandon();
            return Err(At::START.error(advice));
        }
        self.start = mark.unwrap_or(0);
        self.utf16 = utf16.map(Encoding::new_decoder_without_bom_handling);
        self.transcode(self.start);
        Ok(())
    }

    /// The place of the next character.
    pub fn at(&self) -> At {
        self.at
    }

    /// Why the input ended early, if it did.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take().map(|cause| self.at.error(format!("cannot read the input: {cause}")))
    }

    /// Reads no further.
    pub fn abandon(&mut self) {
        (self.start, self.is_finished) = (self.end, true);
        self.window.clear();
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
        self.transcode(old_end);
        !self.is_finished
    }

    fn transcode(&mut self, from: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let mut text = String::with_capacity(2 * (self.end - from) + 16);
        let _ = decoder.decode_to_string(&self.buffer[from..self.end], &mut text, false);
        self.buffer.truncate(from);
        self.buffer.extend(text.bytes());
        self.end = self.buffer.len();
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
        self.at = At { line: self.at.line + 1, column: 1 };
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
            let below = |line: &Line| At { line: line.at.line + 1, column: 1 };
            let at = self.window.back().map_or(self.at, below);
            self.window.push_back(Line { text, at, is_cut: length > MAX_PUZZLE_TEXT, bytes });
            offset += bytes;
        }
        self.window.make_contiguous()
    }

    /// The text of a measured line, and the bytes that it takes up with its ending.
    fn decode_line(&self, start: usize, length: usize, bytes: usize) -> (String, usize) {
        let disguise = |c| if self.disguised.contains(&c) { tidy::disguised(c) } else { c };
        let tidied = |text: &str| match self.disguised[..] {
            [] => tidy::line(text),
            _ => tidy::line(&text.chars().map(disguise).collect::<String>()),
        };
        let raw = &self.buffer[start..][..length];
        let Ok(text) = std::str::from_utf8(raw) else {
            return (tidied(&WINDOWS_1252.decode_without_bom_handling(raw).0), bytes);
        };
        match text.match_indices(RARE_ENDINGS).next().filter(|_| length < 2 * MAX_ROW_TEXT) {
            Some((end, ending)) => (tidied(&text[..end]), end + ending.len()),
            None => (tidied(text), bytes),
        }
    }

    /// Moves past lines that [`lines`](Self::lines) has shown.
    pub fn skip_lines(&mut self, count: usize) {
        for _ in 0..count {
            let Some(line) = self.window.pop_front() else { return };
            self.start += line.bytes;
            self.at = At { line: line.at.line + 1, column: 1 };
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
        let is_whole = |rest: &[u8]| matches!(rest, [..b'\r' | b' '..0x80, ..] | [_, _, _, _, ..]);
        while !is_whole(&self.buffer[self.start..self.end]) && self.fill() {}
        let rest = &self.buffer[self.start..self.end.min(self.start + 4)];
        match *rest {
            [] => None,
            [b'\r', b'\n', ..] => Some(('\n', 2)),
            [b'\r', ..] => Some(('\n', 1)),
            [byte @ ..0x80, ..] => Some((byte.into(), 1)),
            _ => match rest.utf8_chunks().next()?.valid().chars().next() {
                Some(c) => Some((c, c.len_utf8())),
                None => Some((WINDOWS_1252.decode(&rest[..1]).0.chars().next()?, 1)),
            },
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
        self.window.clear();
        self.start += bytes;
        self.at =
            if c == '\n' { At { line: self.at.line + 1, column: 1 } } else { self.at.right(1) };
        Some(c)
    }
}

/// UTF-16 with no byte-order mark shows by the zero that is half of each ASCII character.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16LE, zeros(1), zeros(0)), (UTF_16BE, zeros(0), zeros(1))]
        .into_iter()
        .find(|&(_, high, low)| high > head.len() / 8 && high > 2 * low)
        .map(|(encoding, ..)| encoding)
}
