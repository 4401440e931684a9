//! From the text of each cell to a draft. Every format that spells out its cells comes through here.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::Alphabet;
use super::draft::{Draft, Layout, Settings};
use super::error::{At, ReadError, quoted};
use super::{Format, tidy};
use crate::board::{BoardError, Cell, DigitSet, MAX_SIZE, MIN_SIZE, PerCell};

/// The text of one cell, and where it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub at: At,
}

/// Each grapheme of `text` as a token, where `text` starts at `at`.
pub(super) fn graphemes(text: &str, mut at: At) -> impl Iterator<Item = Token<'_>> {
    let is_ascii = text.is_ascii();
    let mut rest = text;
    std::iter::from_fn(move || {
        let text = if is_ascii { rest.get(..1)? } else { rest.graphemes(true).next()? };
        let token = Token { text, at };
        (rest, at) = (&rest[text.len()..], at.right(text.chars().count()));
        Some(token)
    })
}

/// The runs of characters between separators, as tokens.
pub(super) fn words(text: &str, mut at: At) -> impl Iterator<Item = Token<'_>> {
    let word = move |text| {
        let token = Token { text, at };
        at = at.right(text.chars().count() + 1);
        token
    };
    text.split(tidy::is_separator).map(word).filter(|token| !token.text.is_empty())
}

/// The side of the grid that has this many cells.
pub(super) fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && (MIN_SIZE..=MAX_SIZE).contains(size))
}

/// The error for a number of cells that makes no grid.
pub(super) fn wrong_count(found: usize, at: At) -> ReadError {
    let size = found.isqrt();
    if size * size == found && size > 1 {
        return at.error(BoardError::Size(size));
    }
    let size = [4, 6, 8, 9, 12, 16, 25].into_iter().min_by_key(|n: &usize| {
        // Most puzzles are 9x9, so that size claims the doubtful counts.
        found.abs_diff(n * n) * if *n == 9 { 1 } else { 8 }
    });
    let size = size.unwrap_or(9);
    at.error(format!("expected {} cells for a {size}x{size} grid, found {found}", size * size))
}

/// The message for the row with this index.
pub(super) fn wrong_width(size: usize, index: usize, found: usize) -> String {
    format!("expected {size} cells in row {}, found {found}", index + 1)
}

/// Whether enough of the tokens are digits or blanks to rule out prose. Lone letters count too,
/// unless the tokens `are_characters`.
pub(super) fn look_like_cells(tokens: &[Token], are_characters: bool) -> bool {
    let is_lone = |token: &Token| !are_characters && graphemes(token.text, token.at).count() == 1;
    let is_cell = |token: &&Token| {
        let text = bare(token.text);
        tidy::is_blank(text) || text.bytes().all(|byte| byte.is_ascii_digit()) || is_lone(token)
    };
    10 * tokens.iter().filter(is_cell).count() >= tokens.len() * if are_characters { 4 } else { 7 }
}

/// A cell's text without what spreadsheets and Markdown add: `**5**`, `5.0`, `5,00` and `05` are 5.
pub(super) fn bare(text: &str) -> &str {
    let inner = text.trim_matches(['*', '_', '`', '\'', '"', '=', ' ']);
    let text = if inner.is_empty() { text.trim_matches(['`', '\'', '"', ' ']) } else { inner };
    let is_number = |text: &str| (1..=2).contains(&text.len()) && text.parse::<i8>().is_ok();
    let whole = match text.split_once(['.', ',']) {
        Some((whole, zeros)) if is_number(whole) && zeros.bytes().all(|b| b == b'0') => whole,
        _ => text,
    };
    whole.strip_prefix('0').filter(|_| whole.len() == 2 && is_number(whole)).unwrap_or(whole)
}

/// The labels as numbers, if they look like a map of regions: patches of about a row's size. A
/// faulty map counts, so that it is reported and not dropped.
pub(super) fn region_map(tokens: &[Token]) -> Option<PerCell<usize>> {
    let size = side(tokens.len())?;
    let label = |row: usize, col: usize| tokens[row * size + col].text;
    let joins = (0..size).cartesian_product(1..size).map(|(a, b)| {
        usize::from(label(a, b) == label(a, b - 1)) + usize::from(label(b, a) == label(b - 1, a))
    });
    if 4 * joins.sum::<usize>() < 3 * size * (size - 1)
        || tokens.iter().any(|token| tidy::is_blank(token.text))
    {
        return None;
    }
    let names: Vec<_> = tokens.iter().map(|token| token.text).sorted().dedup_with_count().collect();
    let is_patchy = names.iter().all(|&(count, _)| count <= size + size / 2);
    // The same digits in every row or column are a faulty puzzle; Latin squares use letters.
    let is_striped = Cell::all(size)
        .all(|cell| label(cell.row(), cell.col()) == label(0, cell.col()))
        || Cell::all(size).all(|cell| label(cell.row(), cell.col()) == label(cell.row(), 0));
    let number = |cell: Cell| names.partition_point(|name| name.1 < label(cell.row(), cell.col()));
    (is_patchy && !(is_striped && label(0, 0).parse::<u8>().is_ok()))
        .then(|| PerCell::from_fn(size, number))
}

/// What a cell holds, still as text.
struct Content<'a> {
    marks: Vec<&'a str>,
    is_placed: bool,
}

impl<'a> Content<'a> {
    fn new(text: &'a str, size: usize, is_symbol: impl Fn(&str) -> bool) -> Self {
        if text.len() == 1 || is_symbol(text) || tidy::is_blank(bare(text)) {
            let mark = if text.len() == 1 || is_symbol(text) { text } else { bare(text) };
            return Self { marks: vec![mark], is_placed: false };
        }
        let placed = text.strip_prefix(['u', '+']).filter(|rest| rest.parse::<u8>().is_ok());
        // Forums point out a pattern with a sign before or after a list.
        let text = bare(placed.unwrap_or(text));
        let unsigned = text.trim_matches(['#', '-', '+', '^', '@', '%', '~', '*']);
        let text = if unsigned.len() > 1 || !text.starts_with('-') && !unsigned.is_empty() {
            unsigned
        } else {
            text
        };
        let mut marks: Vec<_> =
            if is_symbol(text) { vec![text] } else { text.graphemes(true).collect() };
        if marks.len() == size && marks.iter().any(|mark| !tidy::is_blank(mark)) {
            marks.retain(|mark| !tidy::is_blank(mark));
        }
        if marks.len() > 1 {
            marks.retain(|&mark| mark != "," && mark != " ");
        }
        Self { is_placed: placed.is_some() && marks.len() == 1, marks }
    }
}

/// Reads a square number of cells, in reading order, as a puzzle or as a map of regions.
pub(super) fn read(
    tokens: &[Token],
    format: Format,
    settings: &Settings,
) -> Result<Draft, ReadError> {
    let at = tokens.first().map_or(At::START, |token| token.at);
    let size = side(tokens.len()).ok_or_else(|| wrong_count(tokens.len(), at))?;
    let mut draft = Draft::new(format, at, size);
    if let Some(map) = region_map(tokens) {
        (draft.layout, draft.is_only_a_map) = (Some(Layout::Regions(map)), true);
        return Ok(draft);
    }

    let declared = settings.symbols_for(size, at)?;
    // Above 9x9, 12 is a number unless other cells show that it is a list.
    let is_number = |text: &str| text.len() == 2 && text.parse::<u8>().is_ok();
    let long = tokens
        .iter()
        .map(|token| bare(token.text))
        .filter(|text| text.len() > 1 && text.starts_with(tidy::is_symbol));
    let has_numbers = size > 9
        && 2 * long
            .clone()
            .filter(|text| is_number(text) && text.parse().is_ok_and(|n: usize| n <= size))
            .count()
            > long.count();
    let is_declared = |text: &str| declared.is_some_and(|symbols| symbols.digit(text).is_some());
    let is_symbol = |text: &str| {
        is_declared(text) || has_numbers && is_number(text) && !text.starts_with(['0', '-', '+'])
    };
    let contents: Vec<_> = tokens.iter().map(|t| Content::new(t.text, size, is_symbol)).collect();
    let marks: Vec<_> = contents.iter().flat_map(|content| &content.marks).copied().collect();
    // Digits with an alphabet that they are no part of are to be written in that alphabet.
    let known = declared.map(|symbols| Alphabet::new(symbols.clone()));
    let is_used = known
        .is_some_and(|known| marks.iter().any(|&mark| mark != "0" && known.digit(mark).is_some()));
    let alphabet =
        Alphabet::infer(&marks, size, declared.filter(|_| is_used)).map_err(|m| at.error(m))?;

    let mut lists = Vec::new();
    for ((cell, content), token) in Cell::all(size).zip(&contents).zip(tokens) {
        let digits: Option<DigitSet> = content.marks.iter().map(|m| alphabet.digit(m)).collect();
        match (digits.filter(|digits| digits.len() == content.marks.len()), &content.marks[..]) {
            (Some(digits), [_]) if content.is_placed => draft.placed[cell] = digits.only(),
            (Some(digits), [_]) => draft.givens[cell] = digits.only(),
            (Some(digits), _) => lists.push((cell, digits, token)),
            (None, [mark]) if alphabet.is_blank(mark) => {}
            (None, _) => {
                let (symbols, found) = (alphabet.describe(), quoted(token.text));
                let wanted =
                    format!("a blank or one of {symbols} in {cell} of a {size}x{size} grid");
                return Err(token.at.error(format!("expected {wanted}, found {found}")));
            }
        }
    }
    let blanks =
        Cell::all(size).zip(tokens).filter(|&(cell, _)| draft.is_open(cell)).count() - lists.len();
    if let [(cell, _, token)] = lists[..]
        && blanks > 0
        && settings.options.marks.is_none()
    {
        let found = quoted(token.text);
        return Err(token.at.error(format!(
            "expected one symbol in {cell}, found {found}; if that is a pencil mark, say --marks notes"
        )));
    }
    if !lists.is_empty() {
        // Among full lists, `_` is a cell with no candidate left.
        let is_dead = |cell: Cell| tokens[cell.index(size)].text == "_" && blanks <= lists.len();
        let mut all = PerCell::from_fn(size, |cell| is_dead(cell).then_some(DigitSet::EMPTY));
        lists.iter().for_each(|&(cell, digits, _)| all[cell] = Some(digits));
        (draft.lists, draft.givens_are_certain) = (Some(all), false);
        if !format.is_one_per_line() && format != Format::Json {
            draft.format = Format::Pencilmarks;
        }
    }
    draft.notes = alphabet.notes;
    draft.symbols = Some(alphabet.symbols);
    Ok(draft)
}
