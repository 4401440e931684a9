//! Any bytes give puzzles or printable errors, and every puzzle survives the stored format.

#![no_main]

use whydoku::board::{BoxShape, Position};
use whydoku::format::{Format, MarksKind, ReadOptions, Reader, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, ReadOptions::default());
    if let [text @ .., 0, format, flags] = bytes {
        read(text, options(text, usize::from(*format), *flags));
    }
});

/// Any format by name, and any of the flags. The first line stands in for a map or an alphabet.
fn options(text: &[u8], format: usize, flags: u8) -> ReadOptions {
    let first_line = || String::from_utf8_lossy(text).lines().next().map(String::from);
    let has = |bit: u8| flags >> bit & 1 == 1;
    let mut options = ReadOptions::default();
    options.from = Format::ALL.get(format % 16).copied();
    options.marks = MarksKind::ALL.get(usize::from(flags >> 6)).copied();
    options.box_shape =
        has(0).then_some(BoxShape { height: format / 16 % 4, width: format / 64 + 2 });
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
            Ok(entry) => write(&entry.position, Format::ALL[bytes.len() % Format::ALL.len()]),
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
