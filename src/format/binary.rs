//! Files that hold a puzzle only to the eye, and what to do with each.

const PICTURE: &str = "pictures cannot be read; type the rows into a text file, with . for a blank";
const DOCUMENT: &str = "copy the grid into a plain text file, with . for a blank";
const WORKBOOK: &str = "save the sheet as CSV, or copy its cells and paste them as text";
const ARCHIVE: &str = "unpack it first";
const ENCODING: &str = "save it as UTF-8";

/// An offset, the bytes found there, what they show the file to be, and the advice.
const SIGNATURES: &[(usize, &[u8], &str, &str)] = &[
    (0, b"\x89PNG", "a PNG image", PICTURE),
    (0, b"\xff\xd8\xff", "a JPEG image", PICTURE),
    (0, b"GIF87a", "a GIF image", PICTURE),
    (0, b"GIF89a", "a GIF image", PICTURE),
    (0, b"II*\0", "a TIFF image", PICTURE),
    (0, b"MM\0*", "a TIFF image", PICTURE),
    (8, b"WEBPVP8", "a WebP image", PICTURE),
    (3, b"\x18ftyp", "a HEIC or AVIF image", PICTURE),
    (4, b"ftyphei", "a HEIC image", PICTURE),
    (4, b"ftypavi", "an AVIF image", PICTURE),
    (0, b"<svg", "an SVG image", PICTURE),
    (0, b"%PDF-", "a PDF", DOCUMENT),
    (0, b"{\\rtf", "a rich text (RTF) document", DOCUMENT),
    (0, b"PK\x03\x04", "a workbook (.xlsx, .ods), document or zip archive", WORKBOOK),
    (0, b"\xd0\xcf\x11\xe0", "an Office workbook or document (.xls, .doc)", WORKBOOK),
    (0, b"\x1f\x8b", "a gzip archive", ARCHIVE),
    (0, b"\xfd7zXZ", "an xz archive", ARCHIVE),
    (0, b"7z\xbc\xaf", "a 7z archive", ARCHIVE),
    (0, b"\x28\xb5\x2f\xfd", "a zstd archive", ARCHIVE),
    (0, b"\xff\xfe\0\0", "UTF-32 text", ENCODING),
    (0, b"\0\0\xfe\xff", "UTF-32 text", ENCODING),
];

/// What to tell the user, if a file that starts with `head` is not text.
pub(super) fn advice(head: &[u8], is_utf16: bool) -> Option<String> {
    let is_there = |offset: usize, bytes| head.get(offset..).is_some_and(|h| h.starts_with(bytes));
    let is_binary = head.iter().filter(|&&byte| byte < 8).count() > head.len() / 64 + 1;
    let (kind, advice) = match SIGNATURES.iter().find(|&&(at, bytes, ..)| is_there(at, bytes)) {
        Some(&(_, _, kind, advice)) => (kind, advice),
        None if is_binary && head.starts_with(b"BM") => ("a BMP image", PICTURE),
        None if is_binary && !is_utf16 => ("binary data", DOCUMENT),
        None => return None,
    };
    Some(format!("expected text, but this is {kind}: {advice}"))
}
