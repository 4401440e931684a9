//! Unpacks lz-string's base 64. The `lz-str` crate cannot be told to stop, and a short link can
//! unpack to gigabytes.

use std::ops::Range;

use crate::format::base::{MAX_PUZZLE_TEXT, Message, message, over_puzzle_limit};

/// The first codes are commands: a new character of 8 bits, one of 16, and the end.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;

/// The text in a payload, which ends itself: anything after it is ignored.
pub fn unpack(payload: &str) -> Result<String, Message> {
    let damaged = || message!("format-link-damaged");
    let sextet = |c: char| match c {
        'A'..='Z' => Some(c as usize - 'A' as usize),
        'a'..='z' => Some(c as usize - 'a' as usize + 26),
        '0'..='9' => Some(c as usize - '0' as usize + 52),
        '+' | ' ' => Some(62),
        '/' | '-' => Some(63),
        _ => None,
    };
    // A sextet has its bits in the opposite order to a number.
    let mut sextets =
        payload.chars().map_while(sextet).map(|it| usize::from((it as u8).reverse_bits() >> 2));
    let (mut bits, mut count) = (0, 0);
    let mut number = |width: u32| -> Result<usize, Message> {
        while count < width {
            bits |= sextets.next().ok_or_else(damaged)? << count;
            count += 6;
        }
        let number = bits & ((1 << width) - 1);
        (bits, count) = (bits >> width, count - width);
        Ok(number)
    };

    // Each phrase of the dictionary is a stretch of the output.
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= MAX_PUZZLE_TEXT {
        let start = text.len();
        match number(phrases.len().ilog2() + 1)? {
            code @ (NEW_BYTE | NEW_UNIT) => {
                text.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            END => return Ok(String::from_utf16_lossy(&text)),
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            code => {
                let previous =
                    previous.clone().filter(|_| code == phrases.len()).ok_or_else(damaged)?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
        }
        phrases
            .extend(previous.replace(start..text.len()).map(|phrase| phrase.start..phrase.end + 1));
    }
    Err(over_puzzle_limit())
}
