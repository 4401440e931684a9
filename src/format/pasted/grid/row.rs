//! A row of cells, and the labels beside and above rows.

use itertools::Itertools;

use crate::board::MIN_SIZE;
use crate::format::input::{Signs, Token};

/// The first rows vote on the width.
const VOTING_ROWS: usize = 5;
/// One mark that a grid does not have is a slip; more make a row no part of it.
const MOST_STRANGERS: usize = 1;
/// Letters often leave out I.
const H_THEN_J: [Option<usize>; 2] = [Some(8), Some(10)];
/// What a column of decoration leaves of a row.
const FEWEST_UNDECORATED: usize = 3;
const LONGEST_LABEL_BEFORE_FRAME: usize = 3;

#[derive(Clone)]
pub struct Row<'a> {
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

    /// Whether the row has too many cells that are not known.
    pub fn is_strange(&self, is_known: impl Fn(&Token) -> bool) -> bool {
        self.cells.iter().filter(|cell| !is_known(cell)).count() > MOST_STRANGERS
    }

    /// The text of the cells that are not blanks.
    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.cells
            .iter()
            .map(|cell| cell.bare())
            .filter(|cell| !cell.is_blank() && !cell.is("0"))
            .map(|cell| cell.text)
    }

    /// How many columns these cells number, after at most a corner, if that is what they do.
    pub fn labels(&self) -> Option<usize> {
        let filled = self.cells.iter().filter(|cell| !cell.text.is_empty());
        let labels = filled.map(|cell| label_value(cell.bare().text, cell.signs)).collect_vec();
        let are_labels =
            |labels: &&[_]| labels.len() >= MIN_SIZE && counted(labels) == labels.len();
        [&labels[..], labels.get(1..)?].into_iter().find(are_labels).map(<[_]>::len)
    }
}

/// The commonest width among the first rows.
pub fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(VOTING_ROWS).map(|row| row.cells.len());
    let votes = |width: &usize| widths().filter(|other| other == width).count();
    widths().max_by_key(|width| (votes(width), *width)).unwrap_or(0)
}

/// The place of a label in its sequence: `3`, `C`, `r3` and `Row 3:` are all 3.
fn label_value(text: &str, signs: Signs) -> Option<usize> {
    let text = text.trim_end_matches(signs.any_of([':', '.', ')']));
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => text
            .trim_start_matches(|c: char| c.is_alphabetic() || signs.any_of([' ', '_'])(c))
            .parse()
            .ok(),
    }
}

/// How many of the labels count up from 0 or 1.
fn counted(labels: &[Option<usize>]) -> usize {
    let follows = |pair: &&[Option<usize>]| pair[1] == pair[0].map(|n| n + 1) || **pair == H_THEN_J;
    match labels.first() {
        Some(Some(0 | 1)) => 1 + labels.windows(2).take_while(follows).count(),
        _ => 0,
    }
}

/// Keeps the rows whose labels count up, without any copy of the labels on the right.
pub fn keep_labelled(rows: &mut Vec<Row>) {
    let count = counted(&rows.iter().map(|row| row.label).collect_vec());
    rows.truncate(if count < MIN_SIZE { 0 } else { count });
    let ends_with_label =
        |row: &Row| row.cells.last().and_then(|c| label_value(c.text, c.signs)) == row.label;
    if usual_width(rows) == count + 1 && rows.iter().all(ends_with_label) {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
    }
}

/// Drops the columns that hold one sign all the way down, such as a list's bullets or `+` between
/// boxes, if the grid is not square with them and the sign is no blank elsewhere.
pub fn drop_decoration(rows: &mut [Row]) {
    let width = usual_width(rows);
    if rows.len() < MIN_SIZE || rows.len() == width {
        return;
    }
    for sign in ["-", "+", "*", "•", "="] {
        let places = |row: &Row| row.cells.iter().positions(|cell| cell.is(sign)).collect_vec();
        let first = places(&rows[0]);
        if !first.is_empty()
            && first.len() + FEWEST_UNDECORATED <= rows[0].cells.len()
            && rows.iter().all(|row| places(row) == first && row.cells.len() > first.len())
        {
            rows.iter_mut().for_each(|row| row.cells.retain(|cell| cell.text != sign));
        }
    }
}

/// A row's label and the text after it.
pub fn split_label(row: Token<'_>) -> Option<(usize, &str)> {
    let signs = row.signs;
    let text = row.text.trim_start_matches(signs.separator());
    let word_end = |from: usize| text[from..].find(signs.separator()).map(|length| from + length);
    let mut end = word_end(0)?;
    let is_word_before_label =
        end > 1 && text[..end].chars().all(char::is_alphabetic) && text[end..].starts_with(' ');
    if is_word_before_label {
        end = word_end(end + 1)?;
    }
    let label = label_value(Token { text: &text[..end], ..row }.bare().text, signs)?;
    Some((label, text[end..].trim_start_matches(signs.any_of(['"', ':', ')']))))
}

/// The text from the first bar to the last, if at most a label stands before it.
pub fn inside_frame(Token { text, signs, .. }: Token<'_>) -> Option<&str> {
    let first = text.find(signs.bar())?;
    let before = text[..first].trim();
    let is_label =
        before.len() <= LONGEST_LABEL_BEFORE_FRAME && label_value(before, signs).is_some();
    (before.is_empty() || is_label).then(|| text[first..].trim_end_matches(|c| !signs.bar()(c)))
}
