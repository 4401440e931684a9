//! Reading and writing, through the library's public interface.

mod alphabets;
mod apps;
mod collections;
#[cfg(feature = "cli")]
mod command;
mod faults;
mod limits;
mod markup;
mod pages;
mod pastes;
mod round_trip;
mod samples;
mod saved_games;
mod site_links;
mod stored;
mod unread;

use whydoku::board::{Position, Puzzle};
use whydoku::format::{Entry, Format, ReadError, ReadOptions, Reader, Writer};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const JIGSAW: &str =
    "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

fn read_with(
    input: impl AsRef<[u8]>,
    set: impl FnOnce(&mut ReadOptions),
) -> Vec<Result<Entry, ReadError>> {
    let mut options = ReadOptions::default();
    set(&mut options);
    Reader::new(input.as_ref(), options).collect()
}

fn read_all(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    read_with(input, |_| {})
}

/// Each puzzle as a line, and each error as its message.
fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let line = |entry: Entry| {
        let digit = |given: &Option<_>| {
            given.map_or(".", |digit| &entry.position.puzzle().symbols()[digit])
        };
        entry.position.puzzle().givens().values().iter().map(digit).collect()
    };
    read_all(input).into_iter().map(|result| result.map_or_else(|e| e.to_string(), line)).collect()
}

#[track_caller]
fn entry(input: impl AsRef<[u8]>) -> Entry {
    let mut results = read_all(&input);
    assert_eq!(results.len(), 1, "{:#?}", outline(input));
    results.remove(0).unwrap()
}

/// The one error that the input gives.
#[track_caller]
fn fault(input: impl AsRef<[u8]>) -> String {
    match &read_all(&input)[..] {
        [Err(error)] => error.to_string(),
        _ => panic!("expected one error, found {:#?}", outline(input)),
    }
}

/// All that the reader has to say, with its puzzles and after them.
fn notes(input: &str) -> String {
    let mut reader = Reader::new(input.as_bytes(), ReadOptions::default());
    let notes: Vec<_> = reader.by_ref().flatten().flat_map(|entry| entry.notes).collect();
    [notes, reader.closing_notes()].concat().join("\n")
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn write(format: Format, positions: &[Position]) -> Option<String> {
    let (mut writer, mut text) = (Writer::new(format), String::new());
    positions.iter().try_for_each(|position| writer.push(&mut text, position)).ok()?;
    text += writer.closing();
    Some(text)
}

/// A 9x9 line as rows. In the pattern each `c` takes a cell and each `#` the row's number.
fn rows_of(line: &str, pattern: &str, blank: &str) -> Vec<String> {
    let row = |(index, row): (usize, &[u8])| {
        let mut cells = row.iter().map(|&byte| char::from(byte).to_string().replace('.', blank));
        let fill = |c| match c {
            'c' => cells.next().unwrap(),
            '#' => (index + 1).to_string(),
            _ => c.to_string(),
        };
        pattern.chars().map(fill).collect()
    };
    line.as_bytes().chunks(9).enumerate().map(row).collect()
}

/// [`LINE`] as a grid whose rows follow the pattern.
fn grid(pattern: &str, blank: &str) -> String {
    rows_of(LINE, pattern, blank).join("\n") + "\n"
}

const COMPACT: &str = "ccccccccc";
const SPACED: &str = "c c c c c c c c c";
const BOXED: &str = "c c c | c c c | c c c";
const FRAMED: &str = "| c c c | c c c | c c c |";
const TABLE: &str = "| c | c | c | c | c | c | c | c | c |";
const CSV: &str = "c,c,c,c,c,c,c,c,c";
