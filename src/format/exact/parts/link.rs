//! The parts of links that carry their puzzle with them.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::board::Digit;
use crate::format::base::{At, CLASSIC_CELLS, CLASSIC_SIZE, Format, message, quoted};
use crate::format::draft::{Draft, Reading};
use crate::format::input::{Line, Signs};

/// A quick test, to spare most lines the decoding.
pub fn may_be_in(text: &str, signs: Signs) -> bool {
    text.contains(signs.any_of(['/', '?']))
}

pub fn decoded(link: &str, signs: Signs) -> Cow<'_, str> {
    if signs.is_declared('%') { link.into() } else { percent_decode_str(link).decode_utf8_lossy() }
}

/// The line decoded, and its place, if it may hold a link.
pub fn on(line: &Line) -> Option<(Cow<'_, str>, At)> {
    let text = line.text.trim();
    let may_hold_one = may_be_in(text, line.signs) || text.contains(line.signs.any_of(['%']));
    may_hold_one.then(|| (decoded(text, line.signs), line.at_part(text)))
}

/// Among other words, a link that holds no puzzle is only the credit for one nearby.
pub fn is_alone(line: &Line) -> bool {
    !line.text.trim().contains([' ', '\t', ','])
}

/// What follows `name=` in the link's query.
pub fn parameter<'a>(link: &'a str, name: &str, signs: Signs) -> Option<&'a str> {
    let keys = ['?', '&'].map(|sign| format!("{sign}{name}="));
    let value =
        keys.iter().filter(|key| signs.is_usual(key)).find_map(|key| link.split_once(key))?.1;
    value.split(signs.any_of(['&', '#', ')', '>', '"', ']'])).next()
}

pub fn first_word(text: &str, signs: Signs) -> &str {
    text.split([' ', '\t']).next().unwrap_or(text).trim_end_matches(signs.any_of([',', ';']))
}

/// Each character is a digit or a blank, and then up to five blanks.
pub fn short_code(code: &str, at: At) -> Reading {
    const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    const DIGITS_AND_BLANK: usize = CLASSIC_SIZE + 1;
    let mut draft = Draft::new(Format::Fpuzzles, at, CLASSIC_SIZE);
    let mut count = 0;
    for (offset, c) in code.char_indices() {
        let rest = quoted(&code[offset..]);
        let Some(given) = draft.givens.values_mut().get_mut(count) else {
            return Err(at.error(message!("format-link-goes-on", rest)));
        };
        let index =
            CHARACTERS.find(c).ok_or_else(|| at.error(message!("format-link-character", rest)))?;
        *given = Digit::new(index % DIGITS_AND_BLANK);
        count += 1 + index / DIGITS_AND_BLANK;
    }
    if count != CLASSIC_CELLS {
        return Err(at.error(message!("format-link-count", count)));
    }
    Ok(draft)
}
