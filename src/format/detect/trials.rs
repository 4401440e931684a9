//! Tries the readers of the table in turn.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::format::base::Format;
use crate::format::draft::{Reading, Settings};
use crate::format::exact::{Read, ReadLine, read_xml};
use crate::format::input::{Input, Line};
use crate::format::json::Node;
use crate::format::pasted;

static LINE_READERS: LazyLock<Vec<(Format, ReadLine)>> = LazyLock::new(|| {
    let readers = readers().filter_map(|(format, read)| match *read {
        Read::Line(trial, read) => Some((trial, format, read)),
        _ => None,
    });
    readers.sorted_by_key(|&(trial, ..)| trial).map(|(_, format, read)| (format, read)).collect()
});

fn readers() -> impl Iterator<Item = (Format, &'static Read)> {
    Format::READABLE
        .iter()
        .flat_map(|&format| format.facts().reads.iter().map(move |read| (format, read)))
}

/// The puzzle on a line that is too long, or too marked, to be a row of a grid.
pub fn read_line(line: &Line, settings: &Settings) -> Option<Reading> {
    // A string in JSON may be in any format.
    let from = settings.options.from.filter(|&from| !(from == Format::Json && line.is_inner()));
    let guess: (_, ReadLine) = (Format::Line, pasted::line::read);
    let mut allowed =
        LINE_READERS.iter().chain([&guess]).filter(|(format, _)| format.is_allowed_by(from));
    allowed.find_map(|(_, read)| read(line, settings))
}

/// The puzzle on some lines that say what they are, whatever format the caller has named.
pub fn read_lines(lines: &[Line], settings: &Settings) -> Option<(Reading, usize)> {
    readers().find_map(
        |(_, read)| if let Read::Lines(read) = read { read(lines, settings) } else { None },
    )
}

/// Takes a puzzle from the input, if its first line says what it is.
pub fn read_stream(source: &mut Input) -> Option<Reading> {
    readers().find_map(|(_, read)| if let Read::Stream(read) = read { read(source) } else { None })
}

/// The puzzles in an object whose keys show its format.
pub fn read_object(object: &Node) -> Option<Vec<Reading>> {
    readers().find_map(|(_, read)| match read {
        Read::Object(read) => read(object).map(|found| vec![found]),
        Read::Collection(read) => read(object),
        _ => None,
    })
}

pub fn allows_xml(settings: &Settings) -> bool {
    readers().any(|(format, read)| {
        matches!(read, Read::Xml(_)) && format.is_allowed_by(settings.options.from)
    })
}

/// The puzzles of the XML document that starts on the next line.
pub fn read_document(source: &mut Input, settings: &Settings) -> Vec<Reading> {
    read_xml(source, |document| {
        readers().find_map(|(format, read)| match read {
            Read::Xml(read) if format.is_allowed_by(settings.options.from) => {
                read(document, settings)
            }
            _ => None,
        })
    })
}
