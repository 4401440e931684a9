//! Files that hold a puzzle only to the eye, and what to do with each.

use crate::format::base::{Message, message};

/// What a file is, and the advice for it: keys of the message `binary-refusal`.
#[derive(Debug, Clone, Copy)]
pub struct Binary(&'static str, &'static str);

/// An offset, the bytes found there, and what they show the file to be.
const SIGNATURES: &[(usize, &[u8], Binary)] = &[
    (0, b"\x89PNG", Binary("png", "photo")),
    (0, b"\xff\xd8\xff", Binary("jpeg", "photo")),
    (0, b"GIF87a", Binary("gif", "picture")),
    (0, b"GIF89a", Binary("gif", "picture")),
    (0, b"II*\0", Binary("tiff", "picture")),
    (0, b"MM\0*", Binary("tiff", "picture")),
    (8, b"WEBPVP8", Binary("webp", "photo")),
    (3, b"\x18ftyp", Binary("heic-or-avif", "picture")),
    (4, b"ftyphei", Binary("heic", "picture")),
    (4, b"ftypavi", Binary("avif", "picture")),
    (0, b"<svg", Binary::SVG),
    (0, b"%PDF-", Binary("pdf", "page")),
    (0, b"{\\rtf", Binary("rtf", "document")),
    (0, b"PK\x03\x04", Binary("zip", "workbook")),
    (0, b"\xd0\xcf\x11\xe0", Binary("office", "workbook")),
    (0, b"\x1f\x8b", Binary("gzip", "archive")),
    (0, b"\xfd7zXZ", Binary("xz", "archive")),
    (0, b"7z\xbc\xaf", Binary("seven-zip", "archive")),
    (0, b"\x28\xb5\x2f\xfd", Binary("zstd", "archive")),
    (0, b"\xff\xfe\0\0", Binary("utf32", "encoding")),
    (0, b"\0\0\xfe\xff", Binary("utf32", "encoding")),
];

const BACKSPACE: u8 = 8;
/// Text has hardly any bytes below a backspace: one, and one more in this many.
const BYTES_FOR_A_STRAY: usize = 64;

impl Binary {
    pub const SVG: Self = Self("svg", "picture");

    /// Whether it is a kind of picture that is read.
    #[cfg(feature = "photo")]
    pub fn is_photo(self) -> bool {
        self.1 == "photo"
    }

    /// What a file that starts with `head` is, unless it is text.
    pub fn of(head: &[u8], is_utf16: bool) -> Option<Self> {
        let is_there = |offset, bytes| head.get(offset..).is_some_and(|h| h.starts_with(bytes));
        let strays = head.iter().filter(|&&byte| byte < BACKSPACE).count();
        let is_binary = strays > 1 + head.len() / BYTES_FOR_A_STRAY;
        match SIGNATURES.iter().find(|&&(at, bytes, _)| is_there(at, bytes)) {
            Some(&(.., binary)) => Some(binary),
            None if is_binary && head.starts_with(b"BM") => Some(Self("bmp", "picture")),
            None => (is_binary && !is_utf16).then_some(Self("data", "document")),
        }
    }

    pub fn refusal(self) -> Message {
        message!("binary-refusal", kind = self.0, advice = self.1)
    }
}
