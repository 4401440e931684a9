//! What an argument stands for: standard input, a file, or its own text.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::ensure;
use whydoku::board::MIN_SIZE;
use whydoku::{Position, format, say};

use crate::diagnostic::Origin;
use crate::files;

/// The limit for one puzzle's text.
const MOST_BYTES: usize = 1 << 20;
/// A shorter argument is no whole puzzle.
const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;
/// A longer run of digits and dots is a faulty puzzle, and no file's name.
const LONGEST_NUMBERED_FILE: usize = 6;
const SHORTEST_EXTENSION: usize = 2;

pub type Bytes = Box<dyn Read + Send>;

/// Where an input is from, and its bytes.
pub fn open(argument: &OsStr) -> anyhow::Result<(Origin, Bytes)> {
    if argument == "-" {
        ensure!(!io::stdin().is_terminal(), say!("input-none"));
        return Ok((Origin::StandardInput, Box::new(files::standard_input()?)));
    }
    Ok(match own_text(argument) {
        Some(text) => (Origin::Argument, Box::new(Cursor::new(text.to_owned()))),
        None => (
            Origin::File(files::name(argument.as_ref())),
            Box::new(files::open(argument.as_ref())?),
        ),
    })
}

/// The text of an argument that is a short file, or the text itself.
pub fn text(argument: &OsStr) -> anyhow::Result<String> {
    if let Some(text) = own_text(argument) {
        return Ok(text.to_owned());
    }
    let bytes = files::read(argument.as_ref(), MOST_BYTES)?;
    Ok(format::decode(&bytes)?)
}

/// The one puzzle that a shell has split into rows or cells, if that is what these are.
pub fn joined(arguments: &[OsString]) -> Option<OsString> {
    let is_part = |part: &OsString| {
        part.to_str().is_some_and(|text| {
            text.len() < FEWEST_CELLS && is_cells(text) && !Path::new(text).is_file()
        })
    };
    (arguments.len() >= MIN_SIZE && arguments.iter().all(is_part))
        .then(|| arguments.join(" ".as_ref()))
}

fn is_cells(text: &str) -> bool {
    text.bytes().all(|byte| b". ".contains(&byte) || byte.is_ascii_digit())
}

/// The argument, unless it names a file or was meant to.
fn own_text(argument: &OsStr) -> Option<&str> {
    let is_meant = |text: &&str| !looks_like_path(text) || text.parse::<Position>().is_ok();
    argument.to_str().filter(|text| !Path::new(text).exists()).filter(is_meant)
}

/// Whether an argument that names no file was meant to, and is not a faulty puzzle or a link.
fn looks_like_path(argument: &str) -> bool {
    let is_marked = argument.contains([':', '?', '\n', '[', '{']) && !argument.contains('\\');
    if is_marked || argument.len() > LONGEST_NUMBERED_FILE && is_cells(argument) {
        return false;
    }
    let is_word = |text: &str| {
        text.len() >= SHORTEST_EXTENSION && text.chars().all(|c| c.is_ascii_lowercase())
    };
    let path = Path::new(argument);
    let has_extension = path.extension().and_then(|ending| ending.to_str()).is_some_and(is_word);
    let is_mostly_letters = 2 * argument.matches(char::is_alphabetic).count() > argument.len();
    argument.chars().count() < FEWEST_CELLS
        || has_extension
        || is_mostly_letters && argument.contains(['/', '\\', '-', '_'])
}
