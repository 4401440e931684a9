//! OpenSudoku's XML, versions 1 and 2.

use std::fmt::Write;

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;

use super::Found;
use super::draft::Draft;
use super::error::{At, printable};
use super::settings::Settings;
use super::source::Input;
use super::{Format, MAX_DEPTH, MAX_DOCUMENT, cells, literal, pencilmarks};
use crate::board::{Cell, Digit, Position};

pub(super) const HEAD: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n";
pub(super) const FOLDER_END: &str = "  </folder>\n";
pub(super) const CLOSING: &str = "  </folder>\n</opensudoku>\n";
const END_TAG: &str = "</opensudoku>";

/// The games of the document that starts on the next line.
pub(super) fn read(source: &mut Input, settings: &Settings) -> Vec<Found> {
    let start = source.at();
    let Some(rest) = source.unread(MAX_DOCUMENT) else {
        return vec![Err(literal::too_long(source))];
    };
    let length =
        memchr::memmem::find(rest, END_TAG.as_bytes()).map_or(rest.len(), |at| at + END_TAG.len());
    let games = read_document(&rest[..length], start, settings);
    source.skip_bytes(length);
    games
}

fn read_document(bytes: &[u8], start: At, settings: &Settings) -> Vec<Found> {
    let text = std::str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Into::into);
    if depth(&text) > MAX_DEPTH {
        return vec![
            Err(start.error(format!("this is nested past the limit of {MAX_DEPTH} deep"))),
        ];
    }
    let text = text.trim_start();
    let document = match roxmltree::Document::parse(text) {
        Ok(document) => document,
        Err(fault) => {
            let at = At {
                line: start.line + fault.pos().row as usize - 1,
                column: fault.pos().col as usize,
            };
            return vec![Err(at.error(format!("expected well-formed XML: {fault}")))];
        }
    };
    let root = document.root_element();
    if root.has_tag_name("svg") {
        return Vec::from_iter(
            super::binary::advice(b"<svg", false).map(|advice| Err(start.error(advice))),
        );
    }
    let name =
        root.children().find(|child| child.has_tag_name("name")).and_then(|name| name.text());
    let (mut at, mut offset) = (start, 0);
    let games = root.descendants().filter(|node| node.has_tag_name("game")).map(|game| {
        for c in text[offset..game.range().start].chars() {
            at = if c == '\n' { At { line: at.line + 1, column: 1 } } else { at.right(1) };
        }
        offset = game.range().start;
        let data = game.attribute("data").ok_or_else(|| at.error("expected a `data` attribute"))?;
        let title = game.parent().and_then(|folder| folder.attribute("name")).or(name);
        let draft = match data.trim().strip_prefix("version:") {
            Some(triples) => read_triples(triples, at).ok_or_else(|| {
                at.error("expected 81 cells of `value|notes|editable|` in `data`")
            })?,
            None => {
                let marks =
                    cells::graphemes(data.trim(), at).map(|mark| cells::Token { at, ..mark });
                cells::read(&marks.collect_vec(), Format::Opensudoku, settings)?
            }
        };
        Ok(Draft { title: title.map(|title| title.chars().take(200).collect()), ..draft })
    });
    let games = games.collect_vec();
    if games.is_empty() {
        return vec![Err(
            start.error("expected OpenSudoku's XML, with a <game data=\"...\"/> for each puzzle")
        )];
    }
    games
}

/// How deep the elements go. The XML parser recurses, so this comes first.
fn depth(text: &str) -> usize {
    let tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    let depths = tags.scan(0usize, |depth, tag| {
        let mut quote = None;
        let end = tag.find(|c: char| {
            if matches!(c, '"' | '\'') && quote.is_none_or(|open| open == c) {
                quote = quote.xor(Some(c));
            }
            c == '>' && quote.is_none()
        });
        let is_empty = end.is_some_and(|end| tag[..end].ends_with('/'));
        *depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            *depth + usize::from(!is_empty)
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn read_triples(data: &str, at: At) -> Option<Draft> {
    let (version, triples) = data.trim().split_once(char::is_whitespace)?;
    // Version 2 doubles the bar after notes.
    let fields = triples.trim().split('|').filter(|field| !field.is_empty()).collect_vec();
    let mut draft = (fields.len() == 3 * 81).then(|| Draft::new(Format::Opensudoku, at, 9))?;
    let number = |text: &str, most: usize| text.parse().ok().filter(|&number| number <= most);
    for (cell, (value, notes, editable)) in Cell::all(9).zip(fields.into_iter().tuples()) {
        let digits = if number(editable, 1)? == 1 { &mut draft.placed } else { &mut draft.givens };
        digits[cell] = Digit::new(number(value, 9)?);
        let list = match version {
            "1" => notes
                .split([',', '-'])
                .filter(|n| !n.is_empty())
                .map(|n| Digit::new(number(n, 9)?))
                .collect::<Option<_>>()?,
            _ => pencilmarks::from_mask(number(notes, 511)?),
        };
        draft.mark(cell, list);
    }
    Some(draft)
}

pub(super) fn write_folder(out: &mut String, name: &str) {
    let name = printable(name)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;");
    _ = writeln!(out, "  <folder name=\"{name}\" created=\"0\">");
}

pub(super) fn write_game(out: &mut String, position: &Position) {
    let has_work = position.placed().is_some() || position.marks().is_some();
    out.push_str(if has_work { "    <game data=\"version: 2&#10;" } else { "    <game data=\"" });
    for (cell, digit) in position.digits().iter() {
        _ = write!(out, "{}", digit.map_or(0, Digit::get));
        if has_work {
            let marks = position.marks().filter(|_| digit.is_none());
            let notes = marks.map_or(0, |marks| pencilmarks::to_mask(marks.lists()[cell]));
            _ = write!(out, "|{notes}|{}|", u8::from(position.puzzle().givens()[cell].is_none()));
        }
    }
    _ = writeln!(out, "\" state=\"{}\"/>", u8::from(!has_work));
}
