//! Tells from one line whether a literal starts on it.

use crate::format::input::{Line, Signs};

const BRACKETS: [char; 3] = ['[', '{', '('];
const QUOTES: [char; 2] = ['"', '\''];
/// At most a declaration comes before a literal, such as `int grid[9][9] =`.
const MOST_BRACKETS_IN_DECLARATION: usize = 8;
const LONGEST_DECLARATION: usize = 200;
/// The shortest row has a comma between each two of its four cells.
const FEWEST_COMMAS_IN_ROW: usize = 3;
/// A string this long is a row or a puzzle, and no cell.
const SHORTEST_ROW: usize = 4;

/// Whether the line opens a literal that is more than a row.
pub fn opens_document(line: &Line) -> bool {
    let text = line.text.trim_matches(' ');
    let is_alone_or_assigned = text.len() == 1 || line.signs.shows(text, "=");
    openings(line).any(|opening| {
        opening.is_nested()
            || match opening.bracket {
                "{" => opening.is_unclosed() || opening.has_key(),
                "[" => opening.is_unclosed() || opening.has_long_string(),
                _ => opening.rest.is_empty() && is_alone_or_assigned,
            }
    })
}

/// Whether the line opens one list, which may be a row of a grid.
pub fn opens_list(line: &Line) -> bool {
    has_commas_of_row(&line.text, line.signs)
        && openings(line).any(|opening| opening.bracket != "(" && opening.has_value())
}

/// An opening bracket, and the text after it.
struct Opening<'a> {
    bracket: &'a str,
    rest: &'a str,
    signs: Signs,
}

fn openings(line: &Line) -> impl Iterator<Item = Opening<'_>> {
    let (text, signs) = (line.text.trim_matches(' '), line.signs);
    let brackets = text.match_indices(signs.any_of(BRACKETS)).take(MOST_BRACKETS_IN_DECLARATION);
    let brackets = brackets.take_while(|&(at, _)| at < LONGEST_DECLARATION);
    brackets.map(move |(at, bracket)| Opening { bracket, rest: text[at + 1..].trim_start(), signs })
}

fn has_commas_of_row(text: &str, signs: Signs) -> bool {
    text.matches(signs.any_of([','])).take(FEWEST_COMMAS_IN_ROW).count() == FEWEST_COMMAS_IN_ROW
}

impl Opening<'_> {
    fn has_value(&self) -> bool {
        self.rest.starts_with(|c: char| c.is_ascii_digit() || self.signs.any_of(QUOTES)(c))
    }

    /// `[[5` and `[vec![5, 3, 0, 0`, but not the `[[Sudoku]]` of a wiki.
    fn is_nested(&self) -> bool {
        let Self { rest, signs, .. } = *self;
        let bracket = signs.any_of(BRACKETS);
        let is_name = |c: char| c.is_ascii_alphabetic() || signs.any_of([' ', '!', '.', '_'])(c);
        let has_bare_list = rest.starts_with(bracket)
            && !rest.trim_start_matches(bracket).starts_with(char::is_alphabetic);
        let has_named_list = || {
            rest.trim_start_matches(is_name).starts_with(bracket) && has_commas_of_row(rest, signs)
        };
        has_bare_list || has_named_list()
    }

    fn has_key(&self) -> bool {
        let first = self.rest.split_once(self.signs.any_of([':']));
        first.is_some_and(|(key, _)| !key.contains(self.signs.any_of([',', '}', ']'])))
    }

    /// Whether the values go on, or start, on the next line.
    fn is_unclosed(&self) -> bool {
        !self.rest.contains(self.signs.any_of([']', '}']))
            && (self.rest.is_empty() || self.has_value() || self.signs.is_comment(self.rest))
    }

    fn has_long_string(&self) -> bool {
        let quote = self.signs.any_of(QUOTES);
        let string = self.rest.strip_prefix(quote);
        string.is_some_and(|string| !string.chars().take(SHORTEST_ROW).any(quote))
    }
}
