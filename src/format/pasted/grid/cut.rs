//! The ways to cut a line of text into a row of cells.

use itertools::Itertools;

use super::row::{Row, inside_frame, split_label};
use crate::board::MIN_SIZE;
use crate::format::base::{CLASSIC_SIZE, is_most};
use crate::format::input::{Line, Token};

/// A cell has a number of two digits at most, unless it is a list.
const MOST_SYMBOLS_IN_A_CELL: usize = 2;

/// Where one cell ends and the next begins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cut {
    /// At this delimiter, as in a spreadsheet. A cell may be empty.
    Fields(char),
    /// At each upright line, as in a Markdown table. A cell may be empty.
    Bars,
    /// Inside each pair of square brackets. A cell may be empty.
    Brackets,
    /// At spaces and at the frame.
    Words,
    /// After each character.
    Characters,
}

/// What stands beside the cells of each row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Margin {
    None,
    /// The row's number or letter comes first, and perhaps last as well.
    Labels,
    /// Whatever is outside the frame.
    Outside,
}

impl Cut {
    /// The cuts worth trying on a grid that starts with these lines, the most telling first.
    pub fn all(lines: &[Line]) -> impl Iterator<Item = Self> {
        let first = lines.first();
        let shows = |sign| first.is_some_and(|line| line.signs.shows(&line.text, sign));
        let is_unframed =
            |line: &Line| line.text.contains('|') && !line.text.trim_start().starts_with('|');
        let cuts = [
            (Self::Fields(','), shows(",")),
            (Self::Fields(';'), shows(";")),
            (Self::Fields('\t'), shows("\t")),
            (Self::Bars, first.is_some_and(|line| line.text.contains(line.signs.bar()))),
            (Self::Fields('|'), shows("|") && lines.iter().take(CLASSIC_SIZE).any(is_unframed)),
            (Self::Brackets, shows("][")),
            (Self::Words, true),
            (Self::Characters, true),
        ];
        cuts.into_iter().filter_map(|(cut, is_likely)| is_likely.then_some(cut))
    }

    /// The cells of a line, or `None` if it is not a row when cut this way.
    pub fn row<'a>(self, line: &'a Line, index: usize, margin: Margin) -> Option<Row<'a>> {
        let row = without_remark(line);
        let (label, text) = match (margin, self) {
            (Margin::None, _) => (None, row.text),
            (Margin::Outside, _) => (None, inside_frame(row)?),
            (Margin::Labels, Self::Fields(delimiter)) => {
                let (label, rest) = split_label(row)?;
                (Some(label), rest.trim_start_matches(' ').strip_prefix(delimiter)?)
            }
            (Margin::Labels, _) => split_label(row).map(|(label, rest)| (Some(label), rest))?,
        };
        let cells = self.cells(line, text).filter(|cells| cells.len() > 1)?;
        Some(Row { cells, index, label, follows_gap: false })
    }

    fn cells<'a>(self, line: &'a Line, text: &'a str) -> Option<Vec<Token<'a>>> {
        let signs = line.signs;
        let words = || line.part(text).words();
        let has_empty_fields = || signs.shows(text, ",,") || signs.shows(text, ";;");
        let is_whole_puzzle =
            |word: Token| word.text.len() >= MIN_SIZE * MIN_SIZE && word.text.is_ascii();
        let is_rated_puzzle = || words().nth(1).is_some() && words().any(is_whole_puzzle);
        let fields = match self {
            Self::Fields(delimiter) => {
                let opening = signs.any_of(['[', '{', '(']);
                let is_one_list = text.matches(opening).count() == 1;
                let list = text.split_once(opening).filter(|_| is_one_list);
                let list =
                    list.and_then(|(_, rest)| rest.split_once(signs.any_of([']', '}', ')'])));
                line.part(list.map_or(text, |(inside, _)| inside)).fields(|c| c == delimiter)
            }
            Self::Bars => {
                let text = text.trim();
                let text = text.strip_prefix(signs.bar()).unwrap_or(text);
                line.part(text.strip_suffix(signs.bar()).unwrap_or(text)).fields(signs.bar())
            }
            Self::Brackets => {
                let insides = text.split('[').skip(1).filter_map(|rest| rest.split(']').next());
                insides.map(|inside| Token { text: inside.trim(), ..line.part(inside) }).collect()
            }
            Self::Words | Self::Characters if signs.has_word(text) || has_empty_fields() => {
                return None;
            }
            Self::Words => return Some(words().collect()),
            Self::Characters if is_rated_puzzle() => return None,
            Self::Characters => return Some(words().flat_map(Token::graphemes).collect()),
        };
        let filled = || fields.iter().filter(|field| !field.text.is_empty());
        let wordy = filled().filter(|field| is_wordy(field.bare())).count();
        (!is_most(wordy, filled().count())).then_some(fields)
    }
}

/// The line without a remark at its end. A lone `#` among cells is a blank.
fn without_remark(line: &Line) -> Token<'_> {
    let is_remark = |rest: &str| rest.contains(char::is_alphabetic) && !line.signs.shows(rest, "#");
    let mut signs = [" # ", " // "].into_iter().filter(|sign| line.signs.is_usual(sign));
    let split =
        signs.find_map(|sign| line.text.split_once(sign).filter(|(_, rest)| is_remark(rest)));
    line.part(split.map_or(&line.text, |(cells, _)| cells))
}

/// Whether a field is a title or a remark, and neither a cell nor a list of candidates.
fn is_wordy(field: Token) -> bool {
    let Token { text, signs, .. } = field;
    if text.len() == 1 || field.is_blank() {
        return false;
    }
    let is_list = text.bytes().all(|b| matches!(b, b'1'..=b'9')) && text.bytes().all_unique();
    let symbols = field.graphemes().filter(Token::starts_with_symbol).count();
    let is_phrase = text.contains(' ') && !signs.shows(text, ",");
    symbols > MOST_SYMBOLS_IN_A_CELL && !is_list
        || is_phrase
        || text.starts_with(signs.any_of(['#']))
}
