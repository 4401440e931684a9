//! Undoes what editors, mail, chat and terminals do to text, and sorts characters into kinds.

use unicode_normalization::UnicodeNormalization;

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
pub(super) fn line(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    let mut is_margin = true;
    while let Some(c) = chars.next() {
        match character(c) {
            Some('\x1b') if chars.as_str().starts_with('[') => {
                chars.find(char::is_ascii_alphabetic);
            }
            Some('>') if is_margin => plain.push(' '),
            Some('…') => plain.push_str("..."),
            Some(c) => {
                is_margin &= c == ' ';
                plain.push(c);
            }
            None => {}
        }
    }
    if plain.contains(['<', '&', '[', '\\']) {
        plain = MARKUP.iter().fold(plain, |text, (markup, instead)| text.replace(markup, instead));
    }
    if plain.is_ascii() { plain } else { plain.nfc().collect() }
}

/// The plain form of a character, or `None` if it is invisible and means nothing.
#[inline]
pub(super) fn character(c: char) -> Option<char> {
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

/// Whether this is an upright line of a frame.
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// Whether this stands between cells and is never a cell itself.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ',' | ';' | ':' | '!' | '"' | '\'' | '`' | '/' | '\\' | '&')
        || matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | '─'..='╿')
        || is_bar(c)
}

/// Whether this marks an empty cell in any alphabet. `0` and `x` depend on the alphabet.
pub(super) fn is_blank_mark(c: char) -> bool {
    ".-_*+?·•∙⋅・。□☐▢◻◦␣".contains(c)
}

/// Whether this is a whole cell that is empty in any alphabet.
pub(super) fn is_blank(text: &str) -> bool {
    const WORDS: [&str; 10] =
        ["null", "none", "nil", "nan", "na", "n/a", "#n/a", "nothing", "undefined", "-1"];
    if let [byte] = *text.as_bytes() {
        return b".-_*+?".contains(&byte);
    }
    let mut chars = text.chars();
    chars.next().is_none_or(|first| is_blank_mark(first) && chars.all(|c| c == first))
        && text.chars().count() <= 2
        || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether this could be a symbol of an alphabet that nobody has declared.
pub(super) fn is_symbol(c: char) -> bool {
    c.is_alphanumeric() || !(c.is_ascii() || c.is_control() || is_separator(c) || is_blank_mark(c))
}

/// Whether the text has a capitalised word, which no row of cells has.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let mut letters = word.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.clone().nth(1).is_some()
            && letters.all(char::is_lowercase)
            && !is_blank(word)
    })
}

/// Whether the line is a comment, and not a row that has `#` for a blank.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let marks = || text.chars().filter(|&c| !is_separator(c));
    let is_row = text.matches('#').count() > 1
        && marks().count() >= 9
        && marks().any(|c| c.is_ascii_digit())
        && marks().all(|c| c == '#' || c.is_ascii_digit());
    text.starts_with('#') && !is_row || text.starts_with("//") || text.starts_with("% ")
}

/// Where in `whole` its slice `part` starts, in bytes.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Where ASCII is copied into the private use area.
const DISGUISES: u32 = 0xe000;

/// A stand-in for punctuation that the user has declared a symbol, which nothing takes for a frame.
pub(super) fn disguised(c: char) -> char {
    char::from_u32(DISGUISES + c as u32).unwrap_or(c)
}

/// The character that this is or stands in for.
pub(super) fn undisguised(c: char) -> char {
    let ascii = (c as u32).checked_sub(DISGUISES).and_then(char::from_u32);
    ascii.filter(char::is_ascii_punctuation).unwrap_or(c)
}
