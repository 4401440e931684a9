//! Where bytes become text.

use std::borrow::Cow;
use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::binary::Binary;

/// The first bytes tell what a file is. A slow pipe is waited for until it has given the least.
const LEAST_HEAD: usize = 16;
const MOST_HEAD: usize = 1024;
/// UTF-16 has an ASCII character in this many bytes, or it is not noticed without its mark.
const BYTES_FOR_AN_ASCII_UNIT: usize = 8;

/// An input with no byte-order mark, and with UTF-16 turned into UTF-8. Other bytes pass unchanged.
pub struct Decoded<R> {
    bytes: DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>,
    is_utf16: bool,
    binary: Option<Binary>,
}

impl<R: Read> Decoded<R> {
    /// Reads the first bytes, which tell the encoding.
    pub fn open(mut input: R) -> io::Result<Self> {
        let head = head(&mut input)?;
        let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        let utf16 = marked.or_else(|| unmarked_utf16(&head)).filter(|e| !e.is_ascii_compatible());
        let binary = Binary::of(&head, utf16.is_some());
        let utf16 = utf16.filter(|_| binary.is_none());
        let bytes = DecodeReaderBytesBuilder::new()
            .encoding(utf16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(head).chain(input));
        Ok(Self { bytes, is_utf16: utf16.is_some(), binary })
    }

    /// What the input is, if it is not text.
    pub(crate) fn binary(&self) -> Option<Binary> {
        self.binary
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        // A shell may end UTF-16 with a newline of one byte, which is half a character.
        let is_odd_byte = self.is_utf16 && buffer[..count] == *"\u{fffd}".as_bytes();
        if is_odd_byte { self.bytes.read(buffer) } else { Ok(count) }
    }
}

/// The text of a whole file.
pub fn decode(file: &[u8]) -> io::Result<String> {
    let mut bytes = Vec::new();
    Decoded::open(file)?.read_to_end(&mut bytes)?;
    Ok(utf8_or_latin(&bytes).into_owned())
}

/// The text in some [`Decoded`] bytes: what is not UTF-8 is taken for Windows-1252.
pub fn utf8_or_latin(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// The first character of some [`Decoded`] bytes, and how many of them it takes.
pub fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(c) => Some((c, c.len_utf8())),
        None => Some((utf8_or_latin(&bytes[..1]).chars().next()?, 1)),
    }
}

fn head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut head, mut length) = (vec![0; MOST_HEAD], 0);
    while length < LEAST_HEAD {
        match input.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok(head)
}

/// UTF-16 with no byte-order mark, which no library detects, shows by the zero that is half of each
/// ASCII character.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let is_evident = |high_zeros: usize, low_zeros: usize| {
        let are_on_one_side = high_zeros > 2 * low_zeros;
        are_on_one_side && high_zeros > head.len() / BYTES_FOR_AN_ASCII_UNIT
    };
    [(UTF_16LE, zeros(1), zeros(0)), (UTF_16BE, zeros(0), zeros(1))]
        .into_iter()
        .find(|&(_, high, low)| is_evident(high, low))
        .map(|(encoding, ..)| encoding)
}
