//! The ways to cut a line of text into a row of cells.

use itertools::Itertools;

use super::cells::{self, Token, bare};
use super::source::Line;
use super::tidy::{self, is_bar, is_separator, is_symbol};

/// Where one cell ends and the next begins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// At this delimiter, as in a spreadsheet. A cell may be empty.
    Fields(char),
    /// At each upright line, as in a Markdown table. A cell may be empty.
    Bars,
    /// At spaces and at the frame.
    Words,
    /// After each character.
    Characters,
}

/// What stands beside the cells of each row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Margin {
    None,
    /// The row's number or letter comes first, and perhaps last as well.
    Labels,
    /// Whatever is outside the frame.
    Outside,
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub cells: Vec<Token<'a>>,
    /// Which of the lines in view this is.
    pub index: usize,
    pub label: Option<usize>,
    /// Whether an empty line comes before it.
    pub follows_gap: bool,
}

impl Row<'_> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }

    /// Whether these cells number the columns, after at most a corner.
    pub fn is_heading(&self) -> bool {
        let labels = self.cells.iter().filter(|cell| !cell.text.is_empty());
        let labels: Vec<_> = labels.map(|cell| label_value(bare(cell.text))).collect();
        labels.len() >= 4 && (counts_up(&labels) || labels.len() > 4 && counts_up(&labels[1..]))
    }
}

/// The place of a label in its sequence: `3`, `C`, `r3` and `Row 3:` are all 3.
fn label_value(text: &str) -> Option<usize> {
    let text = text.trim_end_matches([':', '.', ')']);
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => text
            .trim_start_matches(|c: char| c.is_alphabetic() || c == ' ' || c == '_')
            .parse()
            .ok(),
    }
}

/// Whether labels count up from the start. Lettered rows often leave out I.
pub(super) fn counts_up(labels: &[Option<usize>]) -> bool {
    matches!(labels.first(), Some(Some(0 | 1)))
        && labels.iter().tuple_windows().all(|pair| match pair {
            (Some(a), Some(b)) => a.checked_add(1) == Some(*b) || (*a, *b) == (8, 10),
            _ => false,
        })
}

/// A row's label and the text after it.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    let word_end = |from: usize| text[from..].find(is_separator).map(|length| from + length);
    let mut end = word_end(0)?;
    if end > 1 && text[..end].chars().all(char::is_alphabetic) && text[end..].starts_with(' ') {
        end = word_end(end + 1)?;
    }
    Some((bare(&text[..end]), text[end..].trim_start_matches(['"', ':', ')'])))
}

/// The text between the first bar and the last, if at most a label stands before it.
pub(super) fn inside_frame(text: &str) -> Option<&str> {
    let (first, last) = (text.find(is_bar)?, text.rfind(is_bar)?);
    let before = text[..first].trim();
    let is_label = before.is_empty() || before.len() <= 3 && label_value(before).is_some();
    (is_label && first < last)
        .then(|| &text[first..last + text[last..].chars().next().map_or(0, char::len_utf8)])
}

impl Cut {
    /// The cells of a line, or `None` if it is not a row when cut this way.
    pub fn row<'a>(self, line: &'a Line, index: usize, margin: Margin) -> Option<Row<'a>> {
        let code = [" # ", " // "].iter().fold(line.text.as_str(), |text, sign| {
            text.split_once(sign)
                .filter(|(_, remark)| remark.contains(char::is_alphabetic) && !remark.contains('#'))
                .map_or(text, |(code, _)| code)
        });
        let (label, mut text) = match margin {
            Margin::None => (None, code),
            Margin::Labels => split_label(code).map(|(label, rest)| (Some(label), rest))?,
            Margin::Outside => (None, inside_frame(code)?),
        };
        if let (Some(_), Self::Fields(delimiter)) = (label, self) {
            text = text.trim_start_matches(' ').strip_prefix(delimiter)?;
        }
        let at = line.at_part(text);
        let cells: Vec<_> = match self {
            Self::Fields(delimiter) => fields(line, text, |c| c == delimiter),
            Self::Bars => {
                let text = text.trim();
                let text = text.strip_prefix(is_bar).unwrap_or(text);
                fields(line, text.strip_suffix(is_bar).unwrap_or(text), is_bar)
            }
            _ if tidy::has_word(text) || text.contains(",,") || text.contains(";;") => return None,
            Self::Words => cells::words(text, at).collect(),
            Self::Characters => cells::words(text, at)
                .flat_map(|word| cells::graphemes(word.text, word.at))
                .collect(),
        };
        let filled = cells.iter().filter(|cell| !cell.text.is_empty());
        let is_prose = matches!(self, Self::Fields(_) | Self::Bars)
            && 2 * filled.clone().filter(|cell| is_wordy(cell.text)).count() > filled.count();
        let label = match label {
            Some(label) => Some(label_value(label)?),
            None => None,
        };
        (cells.len() > 1 && !is_prose).then_some(Row { cells, index, label, follows_gap: false })
    }
}

/// Whether a field is a title or a remark, and neither a cell nor a list of candidates.
fn is_wordy(field: &str) -> bool {
    let field = bare(field);
    let is_list = field.bytes().all(|b| matches!(b, b'1'..=b'9')) && field.bytes().all_unique();
    let symbols =
        cells::graphemes(field, super::error::At::START).filter(|g| g.text.starts_with(is_symbol));
    symbols.count() > 2 && !is_list && !tidy::is_blank(field)
        || field.contains(' ') && !field.contains(',')
        || field.len() > 1 && field.starts_with('#') && !tidy::is_blank(field)
}

/// The fields between delimiters that are not in quotes, trimmed.
pub(super) fn fields<'a>(
    line: &'a Line,
    text: &'a str,
    is_delimiter: impl Fn(char) -> bool,
) -> Vec<Token<'a>> {
    let mut at = line.at_part(text);
    let mut is_quoted = false;
    let ends_field = |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && is_delimiter(c)
    };
    let token = |field: &'a str| {
        let indent = field.len() - field.trim_start_matches([' ', '"']).len();
        let text = field.trim_matches(|c| {
            matches!(c, ' ' | '\t' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
        });
        let token = Token { text, at: at.right(if text.is_empty() { 0 } else { indent }) };
        at = at.right(field.chars().count() + 1);
        token
    };
    text.split(ends_field).map(token).collect()
}
