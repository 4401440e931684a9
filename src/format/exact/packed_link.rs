//! The links of f-puzzles and SudokuPad, which pack their JSON. Nothing is fetched.

use super::parts::link::{self, first_word, parameter, short_code};
use super::{fpuzzles, sudokupad};
use crate::format::base::{At, message};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::{Line, lz};
use crate::format::json;

const SUDOKUPAD_HOSTS: [&str; 3] =
    ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
/// What comes before a payload, to say which notation it holds.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
/// Every payload starts so, because it packs a `{`.
const PAYLOAD_START: &str = "N4";

/// The puzzle in a link on this line, or in a link's payload alone.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    let signs = line.signs;
    let text = line.text.trim();
    let is_payload = ["N4Ig", "fpuz", "sclN4", "ctcN4", "scf"].iter().any(|p| text.starts_with(p));
    let link = (is_payload || link::may_be_in(text, signs)).then(|| link::decoded(text, signs))?;
    let at = line.at_part(text);
    let path = SUDOKUPAD_HOSTS
        .iter()
        .find_map(|host| Some(link.split_once(host)?.1.trim_start_matches("sudoku/")));
    let id = (parameter(&link, "load", signs)
        .filter(|id| id.starts_with(PAYLOAD_START) || link.contains("f-puzzles")))
    .or(parameter(&link, "puzzleid", signs))
    .or(parameter(&link, "id", signs).filter(|_| link.contains("f-puzzles")))
    .or_else(|| payload_in_path(&link))
    .or(path.filter(|path| !path.is_empty()))
    .or(is_payload.then_some(&link))?;
    if let Some(code) = id.strip_prefix("scf") {
        return Some(short_code(first_word(code, signs).split('?').next()?, at));
    }
    let packed = PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix));
    match packed.or(Some(id).filter(|id| id.starts_with(PAYLOAD_START) || link.contains("load="))) {
        Some(payload) => Some(unpack(payload, at)),
        // Among other words, a short link is only the credit for a puzzle nearby.
        None if text.contains(' ') => None,
        None => Some(Err(at.error(message!("format-link-short")))),
    }
}

/// The end of a path from its prefix on, as Sudocle has it on any host.
fn payload_in_path(link: &str) -> Option<&str> {
    let is_packed = |rest: &&str| {
        let mut payloads = PREFIXES.iter().filter_map(|prefix| rest.strip_prefix(prefix));
        payloads.any(|payload| payload.starts_with(PAYLOAD_START))
    };
    link.match_indices('/').map(|(at, _)| &link[at + 1..]).find(is_packed)
}

fn unpack(payload: &str, at: At) -> Reading {
    let text = lz::unpack(payload).map_err(|fault| at.error(fault))?;
    let found = json::parse(&text).transpose().and_then(|root| match root {
        Ok(root) => fpuzzles::read(&root).or_else(|| sudokupad::read(&root)),
        Err(fault) => Some(Err(fault)),
    });
    // Places in the unpacked text would mean nothing to the user.
    let found = found.ok_or_else(|| at.error(message!("format-link-no-grid")))?;
    found.map(|draft| Draft { at, ..draft }).map_err(|fault| at.error(fault.message))
}
