//! The ways to cut a line of text into a row of cells.

use itertools::Itertools;

use super::cells::{self, Token, bare};
use super::source::Line;
use super::tidy::{self, is_bar, is_separator, is_symbol};
use crate::board::MIN_SIZE;

/// Where one cell ends and the next begins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Cut {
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

impl<'a> Row<'a> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }

    pub fn shows(&self, text: &str) -> bool {
        self.cells.iter().any(|cell| cell.text == text)
    }

    /// The text of the cells that are not blanks.
    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.cells
            .iter()
            .map(|cell| bare(cell.text))
            .filter(|&text| !tidy::is_blank(text) && text != "0")
    }

    /// How many columns these cells number, after at most a corner, if that is what they do.
    pub fn labels(&self) -> Option<usize> {
        let filled = self.cells.iter().filter(|cell| !cell.text.is_empty());
        let labels = filled.map(|cell| label_value(bare(cell.text))).collect_vec();
        let are_labels =
            |labels: &&[_]| labels.len() >= MIN_SIZE && counted(labels) == labels.len();
        [&labels[..], labels.get(1..)?].into_iter().find(are_labels).map(<[_]>::len)
    }
}

/// The commonest width among the first rows.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(5).map(|row| row.cells.len());
    let votes = |width: &usize| widths().filter(|other| other == width).count();
    widths().max_by_key(|width| (votes(width), *width)).unwrap_or(0)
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

/// How many of the labels count up from 0 or 1. Letters often leave out I.
fn counted(labels: &[Option<usize>]) -> usize {
    let follows = |pair: &&[Option<usize>]| {
        pair[1] == pair[0].map(|n| n + 1) || **pair == [Some(8), Some(10)]
    };
    match labels.first() {
        Some(Some(0 | 1)) => 1 + labels.windows(2).take_while(follows).count(),
        _ => 0,
    }
}

/// Keeps the rows whose labels count up, without any copy of the labels on the right.
pub(super) fn keep_labelled(rows: &mut Vec<Row>) {
    let count = counted(&rows.iter().map(|row| row.label).collect_vec());
    rows.truncate(if count < MIN_SIZE { 0 } else { count });
    let ends_with_label =
        |row: &Row| row.cells.last().and_then(|c| label_value(c.text)) == row.label;
    if usual_width(rows) == count + 1 && rows.iter().all(ends_with_label) {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
    }
}

/// Drops the columns that hold one sign all the way down, such as a list's bullets or `+` between
/// boxes, if the grid is not square with them and the sign is no blank elsewhere.
pub(super) fn drop_decoration(rows: &mut [Row]) {
    let width = usual_width(rows);
    if rows.len() < MIN_SIZE || rows.len() == width {
        return;
    }
    for sign in ["-", "+", "*", "•", "="] {
        let places = |row: &Row| row.cells.iter().positions(|cell| cell.text == sign).collect_vec();
        let first = places(&rows[0]);
        if !first.is_empty()
            && first.len() + 2 < rows[0].cells.len()
            && rows.iter().all(|row| places(row) == first && row.cells.len() > first.len())
        {
            rows.iter_mut().for_each(|row| row.cells.retain(|cell| cell.text != sign));
        }
    }
}

/// A row's label and the text after it.
fn split_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(is_separator);
    let word_end = |from: usize| text[from..].find(is_separator).map(|length| from + length);
    let mut end = word_end(0)?;
    if end > 1 && text[..end].chars().all(char::is_alphabetic) && text[end..].starts_with(' ') {
        end = word_end(end + 1)?;
    }
    Some((label_value(bare(&text[..end]))?, text[end..].trim_start_matches(['"', ':', ')'])))
}

/// The text from the first bar to the last, if at most a label stands before it.
pub(super) fn inside_frame(text: &str) -> Option<&str> {
    let first = text.find(is_bar)?;
    let before = text[..first].trim();
    let is_label = before.is_empty() || before.len() <= 3 && label_value(before).is_some();
    is_label.then(|| text[first..].trim_end_matches(|c| !is_bar(c)))
}

/// The line without a remark at its end. A lone `#` among cells is a blank.
fn without_remark(text: &str) -> &str {
    let is_remark = |rest: &str| rest.contains(char::is_alphabetic) && !rest.contains('#');
    let split =
        [" # ", " // "].iter().find_map(|sign| text.split_once(sign).filter(|p| is_remark(p.1)));
    split.map_or(text, |(cells, _)| cells)
}

impl Cut {
    /// The cuts worth trying on a grid that starts with these lines, the most telling first.
    pub fn all(lines: &[Line]) -> impl Iterator<Item = Self> {
        let first = lines.first().map_or("", |line| &line.text);
        let has_no_frame = lines
            .iter()
            .take(9)
            .any(|line| line.text.contains('|') && !line.text.trim_start().starts_with('|'));
        let cuts = [
            (Self::Fields(','), first.contains(',')),
            (Self::Fields(';'), first.contains(';')),
            (Self::Fields('\t'), first.contains('\t')),
            (Self::Bars, first.contains(is_bar)),
            (Self::Fields('|'), first.contains('|') && has_no_frame),
            (Self::Brackets, first.contains("][")),
            (Self::Words, true),
            (Self::Characters, true),
        ];
        cuts.into_iter().filter_map(|(cut, is_likely)| is_likely.then_some(cut))
    }

    /// The cells of a line, or `None` if it is not a row when cut this way.
    pub fn row<'a>(self, line: &'a Line, index: usize, margin: Margin) -> Option<Row<'a>> {
        let text = without_remark(&line.text);
        let (label, text) = match (margin, self) {
            (Margin::None, _) => (None, text),
            (Margin::Outside, _) => (None, inside_frame(text)?),
            (Margin::Labels, Self::Fields(delimiter)) => {
                let (label, rest) = split_label(text)?;
                (Some(label), rest.trim_start_matches(' ').strip_prefix(delimiter)?)
            }
            (Margin::Labels, _) => split_label(text).map(|(label, rest)| (Some(label), rest))?,
        };
        let cells = self.cells(line, text).filter(|cells| cells.len() > 1)?;
        Some(Row { cells, index, label, follows_gap: false })
    }

    fn cells<'a>(self, line: &'a Line, text: &'a str) -> Option<Vec<Token<'a>>> {
        let words = || cells::words(text, line.at_part(text));
        let fields = match self {
            Self::Fields(delimiter) => {
                let list = text
                    .rsplit_once(['[', '{', '('])
                    .and_then(|(_, rest)| rest.split_once([']', '}', ')']));
                let is_one_list = text.matches(['[', '{', '(']).count() == 1;
                fields(line, list.filter(|_| is_one_list).map_or(text, |(inside, _)| inside), |c| {
                    c == delimiter
                })
            }
            Self::Bars => {
                let text = text.trim();
                let text = text.strip_prefix(is_bar).unwrap_or(text);
                fields(line, text.strip_suffix(is_bar).unwrap_or(text), is_bar)
            }
            Self::Brackets => {
                let insides = text.split('[').skip(1).filter_map(|rest| rest.split(']').next());
                insides
                    .map(|inside| Token { text: inside.trim(), at: line.at_part(inside) })
                    .collect()
            }
            // These cuts would lose empty fields.
            _ if tidy::has_word(text) || text.contains(",,") || text.contains(";;") => return None,
            Self::Words => return Some(words().collect()),
            // A small puzzle with a rating after it is no row.
            _ if words().nth(1).is_some()
                && words().any(|word| word.text.len() >= 16 && word.text.is_ascii()) =>
            {
                return None;
            }
            Self::Characters => {
                return Some(
                    words().flat_map(|word| cells::graphemes(word.text, word.at)).collect(),
                );
            }
        };
        let filled = || fields.iter().filter(|field| !field.text.is_empty());
        (2 * filled().filter(|field| is_wordy(field)).count() <= filled().count()).then_some(fields)
    }
}

/// Whether a field is a title or a remark, and neither a cell nor a list of candidates.
fn is_wordy(field: &Token) -> bool {
    let text = bare(field.text);
    if text.len() == 1 || tidy::is_blank(text) {
        return false;
    }
    let is_list = text.bytes().all(|b| matches!(b, b'1'..=b'9')) && text.bytes().all_unique();
    let symbols = cells::graphemes(text, field.at).filter(|mark| mark.text.starts_with(is_symbol));
    symbols.count() > 2 && !is_list
        || text.contains(' ') && !text.contains(',')
        || text.starts_with('#')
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
        let text = field.trim_matches([' ', '\t', '"', '\'', '[', ']', '{', '}']);
        let token = Token { text, at: at.right(if text.is_empty() { 0 } else { indent }) };
        at = at.right(field.chars().count() + 1);
        token
    };
    text.split(ends_field).map(token).collect()
}
