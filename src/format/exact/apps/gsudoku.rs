//! The `.1gsudoku` collections: XML with a `<sudoku data="..."/>` for each puzzle.

use crate::format::base::{Format, message};
use crate::format::draft::{Reading, Settings};
use crate::format::exact::parts::xml::{self, Document};

/// The puzzles of the document, if it has any.
pub fn read(document: &Document, settings: &Settings) -> Option<Vec<Reading>> {
    let puzzles = || document.elements("sudoku");
    puzzles().find(|(puzzle, _)| puzzle.has_attribute("data"))?;
    // The root may have any name, this one too.
    let puzzles =
        puzzles().filter(|(puzzle, _)| puzzle.has_attribute("data") || *puzzle != document.root());
    let puzzles = puzzles.map(|(puzzle, at)| match puzzle.attribute("data") {
        Some(data) => xml::read_cells(data, at, Format::Gsudoku, settings),
        None => Err(at.error(message!("format-opensudoku-no-data"))),
    });
    Some(puzzles.collect())
}
