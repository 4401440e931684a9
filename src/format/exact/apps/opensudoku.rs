//! The XML of OpenSudoku and of Open Sudoku 2.

use std::fmt::Write;

use itertools::Itertools;
use roxmltree::Node;

use crate::board::{Cell, Digit, DigitSet, Position};
use crate::format::base::{At, CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Draft, Reading, Settings, rules};
use crate::format::exact::parts::capacity::has_work;
use crate::format::exact::parts::mask::{FULL_MASK, from_mask, to_mask};
use crate::format::exact::parts::xml::{self, Document};
use crate::text::printable;

const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n";
const FOLDER_END: &str = "  </folder>\n";
pub const CLOSING: &str = "  </folder>\n</opensudoku>\n";
const UNTITLED_FOLDER: &str = "Puzzles";
const LONGEST_TITLE: usize = 200;

/// The games of the document, if it has any.
pub fn read(document: &Document, settings: &Settings) -> Option<Vec<Reading>> {
    let root = document.root();
    let is_own = root.tag_name().name().starts_with("opensudoku")
        || document.elements("game").any(|(game, _)| game.has_attribute("data"));
    let name =
        root.children().find(|child| child.has_tag_name("name")).and_then(|name| name.text());
    let unread = unread_in_preface(root);
    let games = document.elements("game").filter(|_| is_own).map(|(game, at)| {
        let data = (game.attribute("data").or(game.attribute("cells_data")))
            .ok_or_else(|| at.error(message!("format-opensudoku-no-data")))?;
        let folder = game.parent();
        let title =
            folder.and_then(|f| f.attribute("name").or(f.attribute("folder_name"))).or(name);
        let draft = match data.trim().strip_prefix("version:").map(str::trim) {
            Some(data) => {
                let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
                let fields = fields_of(version).join("|");
                read_cells(version, cells, at)
                    .ok_or_else(|| at.error(message!("format-opensudoku-cells", fields)))?
            }
            None => xml::read_cells(data, at, Format::Opensudoku, settings)?,
        };
        let title = title.map(|title| title.chars().take(LONGEST_TITLE).collect());
        Ok(Draft { title, unread: unread.clone(), ..draft })
    });
    Some(games.collect_vec()).filter(|games| !games.is_empty())
}

/// What the words before the games say of rules that a plain grid does not have.
fn unread_in_preface(root: Node) -> Vec<String> {
    let mut plain = Draft::new(Format::Opensudoku, At::START, CLASSIC_SIZE);
    for child in root.children() {
        if let (name @ ("description" | "comment"), Some(text)) =
            (child.tag_name().name(), child.text())
        {
            rules::account_for_key(&mut plain, name, &text.into());
        }
    }
    plain.unread
}

/// What each cell has. The notes of later versions are in the corners and at the centre.
fn fields_of(version: &str) -> &'static [&'static str] {
    match version {
        "4" => &["value", "notes", "notes", "editable"],
        "5" => &["value", "notes", "notes", "colour", "editable"],
        _ => &["value", "notes", "editable"],
    }
}

fn read_cells(version: &str, cells: &str, at: At) -> Option<Draft> {
    let names = fields_of(version);
    // Version 2 doubles the bar after notes.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty()).collect_vec();
    let mut draft = (fields.len() == names.len() * CLASSIC_CELLS)
        .then(|| Draft::new(Format::Opensudoku, at, CLASSIC_SIZE))?;
    let number = |text: &str, most: usize| text.parse().ok().filter(|&number| number <= most);
    for (cell, fields) in Cell::all(CLASSIC_SIZE).zip(fields.chunks(names.len())) {
        let [value, .., editable] = *fields else { return None };
        let digits = if number(editable, 1)? == 1 { &mut draft.placed } else { &mut draft.givens };
        digits[cell] = Digit::new(number(value, CLASSIC_SIZE)?);
        let mut list = DigitSet::EMPTY;
        for (_, notes) in names.iter().zip(fields).filter(|(name, _)| **name == "notes") {
            list |= match version {
                "1" => notes
                    .split([',', '-'])
                    .filter(|n| !n.is_empty())
                    .map(|n| Digit::new(number(n, CLASSIC_SIZE)?))
                    .collect::<Option<_>>()?,
                _ => from_mask(number(notes, FULL_MASK)?),
            };
        }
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
