//! OpenSudoku's XML, versions 1 and 2.

use std::fmt::Write;

use itertools::Itertools;

use super::parts::capacity::has_work;
use super::parts::mask::{FULL_MASK, from_mask, to_mask};
use super::parts::xml::Document;
use crate::board::{Cell, Digit, Position};
use crate::format::base::{At, CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Reading, Settings, cells};
use crate::format::input::Token;
use crate::text::printable;

const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n";
const FOLDER_END: &str = "  </folder>\n";
pub const CLOSING: &str = "  </folder>\n</opensudoku>\n";
const UNTITLED_FOLDER: &str = "Puzzles";
const LONGEST_TITLE: usize = 200;

/// The games of the document, if it has any.
pub fn read(document: &Document, settings: &Settings) -> Option<Vec<Reading>> {
    let root = document.root();
    let name =
        root.children().find(|child| child.has_tag_name("name")).and_then(|name| name.text());
    let games = document.elements("game").map(|(game, at)| {
        let data = game
            .attribute("data")
            .ok_or_else(|| at.error(message!("format-opensudoku-no-data")))?;
        let title = game.parent().and_then(|folder| folder.attribute("name")).or(name);
        let draft = match data.trim().strip_prefix("version:") {
            Some(triples) => read_triples(triples, at)
                .ok_or_else(|| at.error(message!("format-opensudoku-cells")))?,
            None => {
                let marks =
                    Token::new(data.trim(), at).graphemes().map(|mark| Token { at, ..mark });
                cells::read(&marks.collect_vec(), Format::Opensudoku, settings)?
            }
        };
        Ok(Draft { title: title.map(|title| title.chars().take(LONGEST_TITLE).collect()), ..draft })
    });
    Some(games.collect_vec()).filter(|games| !games.is_empty())
}

fn read_triples(data: &str, at: At) -> Option<Draft> {
    let (version, triples) = data.trim().split_once(char::is_whitespace)?;
    // Version 2 doubles the bar after notes.
    let fields = triples.trim().split('|').filter(|field| !field.is_empty()).collect_vec();
    let mut draft = (fields.len() == 3 * CLASSIC_CELLS)
        .then(|| Draft::new(Format::Opensudoku, at, CLASSIC_SIZE))?;
    let number = |text: &str, most: usize| text.parse().ok().filter(|&number| number <= most);
    for (cell, (value, notes, editable)) in Cell::all(CLASSIC_SIZE).zip(fields.into_iter().tuples())
    {
        let digits = if number(editable, 1)? == 1 { &mut draft.placed } else { &mut draft.givens };
        digits[cell] = Digit::new(number(value, CLASSIC_SIZE)?);
        let list = match version {
            "1" => notes
                .split([',', '-'])
                .filter(|n| !n.is_empty())
                .map(|n| Digit::new(number(n, CLASSIC_SIZE)?))
                .collect::<Option<_>>()?,
            _ => from_mask(number(notes, FULL_MASK)?),
        };
        draft.mark(cell, list);
    }
    Some(draft)
}

/// Appends a game, in a folder that has its title.
pub fn write(out: &mut String, position: &Position, folder: &mut Option<String>) {
    let name = position.puzzle().title().unwrap_or(UNTITLED_FOLDER);
    if folder.as_deref() != Some(name) {
        out.push_str(if folder.is_some() { FOLDER_END } else { HEAD });
        write_folder(out, folder.insert(name.to_owned()));
    }
    write_game(out, position);
}

fn write_folder(out: &mut String, name: &str) {
    let name = printable(name)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    _ = writeln!(out, "  <folder name=\"{name}\" created=\"0\">");
}

fn write_game(out: &mut String, position: &Position) {
    let has_work = has_work(position);
    out.push_str(if has_work { "    <game data=\"version: 2&#10;" } else { "    <game data=\"" });
    for (cell, digit) in position.digits().iter() {
        _ = write!(out, "{}", digit.map_or(0, Digit::get));
        if has_work {
            let marks = position.marks().filter(|_| digit.is_none());
            let notes = marks.map_or(0, |marks| to_mask(marks.lists()[cell]));
            _ = write!(out, "|{notes}|{}|", u8::from(position.puzzle().givens()[cell].is_none()));
        }
    }
    _ = writeln!(out, "\" state=\"{}\"/>", u8::from(!has_work));
}
