//! Signs, in text that is not read, of a puzzle or of a player's work.

use itertools::Itertools;

use crate::board::MIN_SIZE;
use crate::format::base::{CLASSIC_CELLS, Share, is_most};
use crate::format::draft::counts;
use crate::text::{names_a_column, names_a_row};

/// A 9x9 with a slip, or with a stop after it, is still a puzzle.
const MOST_MISSING_CELLS: usize = 3;
/// A puzzle has this many blanks, and this many givens.
const BLANKS: Share = Share(1, 4);
const GIVENS: Share = Share(1, 10);
/// One group of three digits is likelier a rating or a count.
const FEWEST_TRIPLES: usize = 2;

fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | '*')
}

fn is_given(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// Whether the text has the cells of a 9x9 with no letter among them, or those of a smaller or a
/// larger grid in one word.
pub fn of_puzzle(text: &str) -> bool {
    let is_mixed = |text: &str| {
        let (blanks, givens) = (text.matches(is_blank).count(), text.matches(is_given).count());
        let cells = blanks + givens;
        (BLANKS.is_reached(blanks, cells) && GIVENS.is_reached(givens, cells)).then_some(cells)
    };
    let is_classic = |text| is_mixed(text).is_some_and(|n| n + MOST_MISSING_CELLS >= CLASSIC_CELLS);
    let is_square = |word: &str| {
        let lengths = [word.len(), word.strip_suffix('.').unwrap_or(word).len()];
        word.contains("..")
            && lengths.into_iter().any(|n| counts::side(n).is_some())
            && is_mixed(word).is_some()
    };
    text.len() >= MIN_SIZE * MIN_SIZE
        && (text.split(char::is_alphabetic).any(is_classic)
            || text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').any(is_square))
}

/// Whether the text lists candidates, as `412 217`, or moves, as `r1c2=4` and `r1c2<>4`.
pub fn of_work(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || ",;:()[]{}".contains(c));
    let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).collect_vec();
    let triples = numbers.iter().filter(|word| is_triple(word)).count();
    let is_move = |(r, row, c, col, sign): (char, char, char, char, char)| {
        is_given(row)
            && is_given(col)
            && "=<≠!-:#".contains(sign)
            && names_a_row(r)
            && names_a_column(c)
    };
    triples >= FEWEST_TRIPLES && is_most(triples, numbers.len())
        || text.chars().filter(|&c| c != ' ').tuple_windows().any(is_move)
}

/// Whether the word could be a digit, a row and a column.
pub fn is_triple(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9'])
}
