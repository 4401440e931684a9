//! Undoes what editors, mail, chat and terminals do to text.

use unicode_normalization::UnicodeNormalization;

use super::signs::Signs;

/// Markup around a pasted puzzle, and what takes its place.
const MARKUP: [(&str, &str); 10] = [
    ("<!-- -->", "        "),
    ("&nbsp;", " "),
    ("[code]", "      "),
    ("[/code]", ""),
    ("[CODE]", "      "),
    ("[/CODE]", ""),
    ("<pre>", "     "),
    ("</pre>", ""),
    ("<br>", ""),
    ("\\_", "_"),
];

/// The line in plain characters, without colours, markup or the `>` of a quotation.
pub fn line(text: &str, signs: Signs) -> String {
    if text.bytes().fold(true, |all, byte| {
        all & matches!(byte, b' '..=b';' | b'=' | b'?'..=b'Z' | b']'..=b'~') & (byte != b'&')
    }) {
        return text.to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    let mut is_margin = true;
    while let Some(c) = chars.next() {
        match character(c) {
            Some('\x1b') if chars.as_str().starts_with('[') => {
                chars.find(char::is_ascii_alphabetic);
            }
            Some('>') if is_margin && signs.is_usual(">") => plain.push(' '),
            Some('…') => plain.push_str("..."),
            Some(c) => {
                is_margin &= c == ' ';
                plain.push(c);
            }
            None => {}
        }
    }
    if plain.contains(['<', '&', '[', '\\']) {
        let markup = MARKUP.iter().filter(|(markup, _)| signs.is_usual(markup));
        plain = markup.fold(plain, |text, (markup, instead)| text.replace(markup, instead));
    }
    if plain.is_ascii() { plain } else { plain.nfc().collect() }
}

/// The plain form of a character, or `None` if it is invisible and means nothing.
#[inline]
pub fn character(c: char) -> Option<char> {
    match c {
        ' '..='~' | '\t' | '\n' => Some(c),
        '\u{feff}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{ad}' | '\x1a' | '\0' => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '、' | '،' => Some(','),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}
