//! Links that carry their puzzle with them. Nothing is fetched.

use percent_encoding::percent_decode_str;

use super::Found;
use super::cells::{self, Token};
use super::draft::Draft;
use super::error::{At, quoted};
use super::settings::Settings;
use super::source::Line;
use super::{Format, fpuzzles, literal, lz, sudokupad, sudokuwiki};
use crate::board::Digit;

const SUDOKUPAD_HOSTS: [&str; 3] =
    ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];

/// What follows `name=` in the link's query.
pub(super) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let value = ['?', '&'].iter().find_map(|sign| link.split_once(&format!("{sign}{name}=")))?.1;
    value.split(['&', '#', ')', '>', '"', ']']).next()
}

/// The puzzle in a link on this line, or in a link's payload alone.
pub(super) fn read(line: &Line, settings: &Settings) -> Option<Found> {
    let text = line.text.trim();
    let is_payload = ["N4Ig", "fpuz", "sclN4", "ctcN4", "scf"].iter().any(|p| text.starts_with(p));
    if !is_payload && !text.contains(['/', '?']) {
        return None;
    }
    let link = percent_decode_str(text).decode_utf8_lossy();
    let at = line.at_part(text);
    if let Some(board) = parameter(&link, "bd") {
        return Some(sudokuwiki::read(&link, first_word(board), at, settings));
    }
    if let Some(code) =
        parameter(&link, "s").map(first_word).filter(|_| link.contains("sudokuexchange"))
    {
        let is_spelled_out = code.len() > 70 && code.bytes().all(|byte| byte.is_ascii_digit());
        let marks: Vec<Token> = cells::graphemes(code, at).collect();
        return Some(if is_spelled_out {
            cells::read(&marks, Format::Sudokuwiki, settings)
        } else {
            short_code(code, at)
        });
    }

    let path = SUDOKUPAD_HOSTS
        .iter()
        .find_map(|host| Some(link.split_once(host)?.1.trim_start_matches("sudoku/")));
    let id = (parameter(&link, "load")
        .filter(|id| id.starts_with("N4") || link.contains("f-puzzles")))
    .or(parameter(&link, "puzzleid"))
    .or(parameter(&link, "id").filter(|_| link.contains("f-puzzles")))
    .or(path.filter(|path| !path.is_empty()))
    .or(is_payload.then_some(&link))?;
    if let Some(code) = id.strip_prefix("scf") {
        return Some(short_code(first_word(code).split('?').next()?, at));
    }
    let packed =
        ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|prefix| id.strip_prefix(prefix));
    match packed.or(Some(id).filter(|id| id.starts_with("N4") || link.contains("load="))) {
        Some(payload) => Some(unpack(payload, at)),
        // Among other words, a short link is only the credit for a puzzle nearby.
        None if text.contains(' ') => None,
        None => Some(Err(at.error(
            "this short link names a puzzle on a server and cannot be read offline; \
             open it and export the long link, or type the puzzle in",
        ))),
    }
}

fn first_word(text: &str) -> &str {
    text.split([' ', '\t']).next().unwrap_or(text).trim_end_matches([',', ';'])
}

fn unpack(payload: &str, at: At) -> Found {
    let text = lz::unpack(payload).map_err(|fault| at.error(fault))?;
    let found = literal::parse(&text).transpose().and_then(|root| match root {
        Ok(root) => fpuzzles::read(&root).or_else(|| sudokupad::read(&root)),
        Err(fault) => Some(Err(fault)),
    });
    // Places in the unpacked text would mean nothing to the user.
    let found = found.ok_or_else(|| at.error("expected a grid in this link, found none"))?;
    found.map(|draft| Draft { at, ..draft }).map_err(|fault| at.error(fault.message()))
}

/// Each character is a digit or a blank, and then up to five blanks.
fn short_code(code: &str, at: At) -> Found {
    const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut draft = Draft::new(Format::Fpuzzles, at, 9);
    let mut count = 0;
    for (offset, c) in code.char_indices() {
        let rest = quoted(&code[offset..]);
        let Some(given) = draft.givens.values_mut().get_mut(count) else {
            return Err(at.error(format!(
                "the link goes on after its grid with {rest}, which may add a rule; remove that if it does not"
            )));
        };
        let index = CHARACTERS.find(c).ok_or_else(|| {
            at.error(format!("expected 0-9, A-Z or a-x in the link, found {rest}"))
        })?;
        *given = Digit::new(index % 10);
        count += 1 + index / 10;
    }
    if count != 81 {
        return Err(at.error(format!("expected 81 cells in the link, found {count}")));
    }
    Ok(draft)
}
