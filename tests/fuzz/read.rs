//! Any bytes give puzzles or printable errors, and every puzzle survives the stored format.

#![no_main]

use whydoku::board::Position;
use whydoku::format::{Format, ReadOptions, Reader, Writer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results: Vec<_> = Reader::new(bytes, ReadOptions::default()).collect();
    assert!(!results.is_empty());
    for result in results.iter().take(2) {
        match result {
            Ok(entry) => write(&entry.position, Format::ALL[bytes.len() % Format::ALL.len()]),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn write(position: &Position, format: Format) {
    let mut text = String::new();
    let written = Writer::new(format).push(&mut text, position);
    assert_eq!(written.is_err(), text.is_empty());
    if format == Format::Json {
        assert_eq!(text.parse().as_ref(), Ok(position));
    }
}
