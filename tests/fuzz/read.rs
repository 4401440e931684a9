//! Any bytes give puzzles or printable errors, and every puzzle survives the stored format.

#![no_main]

use data_encoding::{BASE32_DNSSEC, BASE64};
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use whydoku::board::{BoxShape, Position};
use whydoku::format::{Format, MarksKind, ReadOptions, Reader, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, ReadOptions::default());
    match bytes {
        [text @ .., 0, format, shape, flags] => {
            read(text, options(text, usize::from(*format), usize::from(*shape), *flags));
        }
        [b'{', ..] => links_to_json(bytes).into_iter().for_each(read_link),
        [b's', ..] => read_link(penpa_link(bytes)),
        _ => {}
    }
});

/// Changed bytes would hardly ever unpack, so they are packed here.
fn links_to_json(json: &[u8]) -> [String; 2] {
    [
        format!("SCv7_32_{}", BASE32_DNSSEC.encode(&compress_to_vec_zlib(json, 0))),
        format!("fpuzzles{}", lz_str::compress_to_base64(&*String::from_utf8_lossy(json))),
    ]
}

/// A drawing starts with `sudoku` or `square`.
fn penpa_link(drawing: &[u8]) -> String {
    format!("?m=solve&p={}", BASE64.encode(&compress_to_vec(drawing, 0)))
}

fn read_link(link: String) {
    read(link.as_bytes(), ReadOptions::default());
}

/// Any format by name, and any of the flags. The first line stands in for a map or an alphabet.
fn options(text: &[u8], format: usize, shape: usize, flags: u8) -> ReadOptions {
    let first_line = || String::from_utf8_lossy(text).lines().next().map(String::from);
    let has = |bit: u8| flags >> bit & 1 == 1;
    let mut options = ReadOptions::default();
    options.from = Format::READABLE.get(format % (Format::READABLE.len() + 1)).copied();
    options.marks = MarksKind::ALL.get(usize::from(flags >> 6)).copied();
    options.box_shape = has(0).then_some(BoxShape { height: shape % 4, width: shape / 4 % 4 + 2 });
    options.regions = first_line().filter(|_| has(1));
    options.symbols = first_line().filter(|_| has(2));
    (options.diagonal, options.windoku) = (has(3), has(4));
    options
}

fn read(bytes: &[u8], options: ReadOptions) {
    let results: Vec<_> = Reader::new(bytes, options).collect();
    assert!(!results.is_empty());
    for result in results.iter().take(2) {
        match result {
            Ok(entry) => {
                write(&entry.position, Format::Json);
                write(&entry.position, Format::ALL[bytes.len() % Format::ALL.len()]);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

fn write(position: &Position, format: Format) {
    let mut text = String::new();
    let written = Writer::new(format).push(&mut text, position);
    assert_eq!(written.is_err(), text.is_empty());
    if format == Format::Json {
        assert_eq!(text.parse().as_ref(), Ok(position));
    }
}
