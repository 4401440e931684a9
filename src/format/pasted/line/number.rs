//! The number that a list puts before a puzzle, where it could pass for cells or for a comment.

use crate::format::draft::counts;
use crate::format::input::{Line, Token, offset};

/// More digits are the cells of a puzzle.
const MOST_DIGITS: usize = 6;
/// `No.1234.` The longest row of a grid must not pass for a label and a 4x4.
const LONGEST_LABEL: usize = 8;
/// `Puzzle no. 3.`
const WORDS_TO_START_IN: usize = 3;

/// A number with nothing but a dot or a dash between it and the cells, as in `12.53..7`.
pub struct Glued<'a> {
    pub number: usize,
    /// Whether `#` or a word shows that it is a number.
    pub is_announced: bool,
    /// The line from the first cell on.
    pub rest: Token<'a>,
}

/// The number at the start of the line, if just a grid's worth of cells follows it.
pub fn glued(line: &Line) -> Option<Glued<'_>> {
    let signs = line.signs;
    line.whole().words().take(WORDS_TO_START_IN).find_map(|word| {
        let name = word.text.trim_start_matches(char::is_alphabetic);
        let name = name.strip_prefix('.').filter(|_| name.len() < word.text.len()).unwrap_or(name);
        let numbered = name.strip_prefix(signs.any_of(['#'])).unwrap_or(name);
        let (number, rest) = split_number(numbered)?;
        let cells = rest.strip_prefix(signs.any_of(['.', '-']))?;
        // A `+` may mark a player's digit, and is then no cell.
        let unmarked = |text: &str| text.chars().filter(|&c| c != '+').count();
        let is_grid = |count: usize| counts::side(count).is_some();
        let fits = (is_grid(unmarked(cells)) || is_grid(cells.chars().count()))
            && !is_grid(unmarked(numbered));
        (fits && offset(word.text, cells) <= LONGEST_LABEL).then(|| Glued {
            number,
            is_announced: line.text[..offset(&line.text, numbered)].contains(signs.symbol())
                || numbered.len() < name.len(),
            rest: line.part(&line.text[offset(&line.text, cells)..]),
        })
    })
}

/// Whether the line starts with `#` and a digit.
pub fn starts_line(line: &Line) -> bool {
    matches!(line.text.trim_start().as_bytes(), [b'#', b'0'..=b'9', ..])
}

/// What follows a number such as `#12` at the start of the line.
pub fn after_hash(line: &Line) -> Option<Token<'_>> {
    let numbered = line.text.trim_start().strip_prefix(line.signs.any_of(['#']))?;
    after_number(numbered, line).map(|rest| line.part(rest))
}

/// The line up to its remark, and the remark. `#12` is a number, and starts none.
pub fn split_remark(line: &Line) -> (&str, &str) {
    let text = line.text.as_str();
    let starts_remark = |&(at, sign): &(usize, &str)| {
        let rest = &text[at + sign.len()..];
        let is_number = after_number(rest.trim_start(), line).is_some()
            || rest.split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok())
                && glued(&line.narrowed(line.part(first_word(rest)))).is_some();
        line.signs.is_usual(sign) && !is_number
    };
    text.split_at(text.match_indices(" #").find(starts_remark).map_or(text.len(), |(at, _)| at))
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

fn after_number<'a>(text: &'a str, line: &Line) -> Option<&'a str> {
    let (_, rest) = split_number(text)?;
    rest.strip_prefix('.').unwrap_or(rest).strip_prefix(line.signs.separator())
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(digits);
    Some((number.parse().ok().filter(|_| digits <= MOST_DIGITS)?, rest))
}
