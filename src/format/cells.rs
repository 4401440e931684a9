//! From the text of each cell to a draft. Every format that spells out its cells comes through here.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::Alphabet;
use super::draft::{Draft, Layout};
use super::error::{At, ReadError, quoted};
use super::settings::Settings;
use super::{Format, Found, tidy};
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
        tidy::is_blank(text)
            || text.bytes().all(|byte| byte.is_ascii_digit() || b"xX".contains(&byte))
            || is_lone(token)
    };
    10 * tokens.iter().filter(is_cell).count() >= tokens.len() * if are_characters { 4 } else { 7 }
}

/// A cell's text without what spreadsheets and Markdown add: `**5**`, `5.0`, `5,00`, `5E+00` and
/// `05` are all 5.
pub(super) fn bare(text: &str) -> &str {
    const NUMBERS: &str = " 0 1 2 3 4 5 6 7 8 910111213141516171819202122232425";
    if text.len() < 2 {
        return text;
    }
    let inner = text.trim_matches(['*', '_', '`', '\'', '"', '=', ' ']);
    let text = if inner.is_empty() { text.trim_matches(['`', '\'', '"', ' ']) } else { inner };
    let is_dressed = text.starts_with(|c: char| c.is_ascii_digit())
        && (text.contains(['.', ',', '+']) || text.len() == 2 && text.starts_with('0'));
    let value = is_dressed.then(|| text.replace(',', ".").parse::<f64>().ok()).flatten();
    let whole = value.filter(|value| value.fract() == 0.0 && *value <= MAX_SIZE as f64);
    whole.map_or(text, |value| NUMBERS[2 * value as usize..][..2].trim_start())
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
    let is_patch =
        |&(count, name): &(usize, &str)| count <= size + size / 2 && name.chars().count() <= 2;
    let is_patchy = names.len() <= size + 2 && names.iter().all(is_patch);
    // The same digits in every row or column are a faulty puzzle; Latin squares use letters.
    let is_striped = Cell::all(size)
        .all(|cell| label(cell.row(), cell.col()) == label(0, cell.col()))
        || Cell::all(size).all(|cell| label(cell.row(), cell.col()) == label(cell.row(), 0));
    let number = |cell: Cell| names.partition_point(|name| name.1 < label(cell.row(), cell.col()));
    (is_patchy && !(is_striped && label(0, 0).parse::<u8>().is_ok()))
        .then(|| PerCell::from_fn(size, number))
}

/// What a cell holds, still as text: one mark, or a list of them.
struct Content<'a> {
    marks: Vec<&'a str>,
    is_placed: bool,
}

impl<'a> Content<'a> {
    /// `is_symbol` knows the symbols that have several characters.
    fn new(text: &'a str, size: usize, is_symbol: impl Fn(&str) -> bool) -> Self {
        let whole = if text.len() == 1 || is_symbol(text) { text } else { bare(text) };
        if whole.len() == 1 || is_symbol(whole) || tidy::is_blank(whole) {
            return Self { marks: vec![whole], is_placed: false };
        }
        if let Some(digit) = whole
            .strip_prefix(['u', '+'])
            .filter(|d| d.len() == 1 && d.parse::<u8>().is_ok() || is_symbol(d))
        {
            return Self { marks: vec![digit], is_placed: true };
        }
        // Forums point out a pattern with a sign before or after a list. `-7` is no such list.
        let list = whole.trim_matches(['#', '-', '+', '^', '@', '%', '~', '*']);
        let is_negative = list.len() == 1 && whole.starts_with('-');
        let list = if list.is_empty() || is_negative { whole } else { list };
        let mut marks =
            list.graphemes(true).filter(|&mark| mark != "," && mark != " ").collect_vec();
        // A list as long as a row keeps each symbol in its place, with blanks between.
        if marks.len() == size && marks.iter().any(|mark| !tidy::is_blank(mark)) {
            marks.retain(|mark| !tidy::is_blank(mark));
        }
        Self { marks, is_placed: false }
    }
}

/// Whether `12` is a number here. It is one in a large grid, unless other cells are longer lists.
fn has_numbers(tokens: &[Token], size: usize) -> bool {
    let long = || {
        tokens
            .iter()
            .map(|token| bare(token.text))
            .filter(|text| text.len() > 1 && !tidy::is_blank(text))
    };
    size > 9
        && 2 * long().filter(|text| text.parse().is_ok_and(|n: usize| n <= size)).count()
            > long().count()
}

/// Reads a square number of cells, in reading order, as a puzzle or as a map of regions.
pub(super) fn read(tokens: &[Token], format: Format, settings: &Settings) -> Found {
    let at = tokens.first().map_or(At::START, |token| token.at);
    let size = side(tokens.len()).ok_or_else(|| wrong_count(tokens.len(), at))?;
    let mut draft = Draft::new(format, at, size);
    if let Some(map) = region_map(tokens) {
        (draft.layout, draft.is_only_a_map) = (Some(Layout::Regions(map)), true);
        return Ok(draft);
    }

    let declared = settings.symbols_for(size, at)?;
    let has_numbers = has_numbers(tokens, size);
    let is_symbol = |text: &str| {
        declared.is_some_and(|symbols| symbols.digit(text).is_some())
            || has_numbers && matches!(text.as_bytes(), [b'1'..=b'9', b'0'..=b'9'])
    };
    let contents =
        tokens.iter().map(|token| Content::new(token.text, size, is_symbol)).collect_vec();
    let marks = contents.iter().flat_map(|content| &content.marks).copied().collect_vec();
    // A puzzle that uses none of the declared symbols is only to be written in them.
    let declared = declared.filter(|&symbols| {
        let alphabet = Alphabet::new(symbols.clone());
        marks.iter().any(|&mark| mark != "0" && alphabet.digit(mark).is_some())
    });
    let alphabet = Alphabet::infer(&marks, size, declared).map_err(|fault| at.error(fault))?;

    for ((cell, content), token) in Cell::all(size).zip(&contents).zip(tokens) {
        let digits: Option<DigitSet> = content.marks.iter().map(|m| alphabet.digit(m)).collect();
        match (digits.filter(|digits| digits.len() == content.marks.len()), &content.marks[..]) {
            (Some(digits), [_]) if content.is_placed => draft.placed[cell] = digits.only(),
            (Some(digits), [_]) => draft.givens[cell] = digits.only(),
            (Some(digits), _) => draft.mark(cell, digits),
            (None, [mark]) if alphabet.is_blank(mark) => {}
            (None, _) => {
                let (symbols, found) = (alphabet.describe(), quoted(token.text));
                let place = format!("{cell} of a {size}x{size} grid");
                let fault =
                    format!("expected a blank or one of {symbols} in {place}, found {found}");
                return Err(token.at.error(fault));
            }
        }
    }
    settle_lists(&mut draft, tokens, settings)?;
    Ok(Draft { notes: alphabet.notes, symbols: Some(alphabet.symbols), ..draft })
}

/// Decides what the blanks are in a grid that has pencil marks.
fn settle_lists(draft: &mut Draft, tokens: &[Token], settings: &Settings) -> Result<(), ReadError> {
    let Some(mut lists) = draft.lists.take() else { return Ok(()) };
    let open = Cell::all(draft.size()).zip(tokens).filter(|&(cell, _)| draft.is_open(cell));
    let (listed, blanks): (Vec<_>, Vec<_>) = open.partition(|&(cell, _)| lists[cell].is_some());
    if blanks.len() <= listed.len() && blanks.iter().all(|(_, token)| token.text == "_") {
        // Among full lists, `_` is a cell with no candidate left.
        blanks.iter().for_each(|&(cell, _)| lists[cell] = Some(DigitSet::EMPTY));
    } else if let ([(cell, token)], None) = (&listed[..], settings.options.marks) {
        // One list alone is likelier a slip of the finger.
        let fault = format!("expected one symbol in {cell}, found {}", quoted(token.text));
        return Err(token.at.error(fault + "; if that is a pencil mark, say --marks notes"));
    }
    (draft.lists, draft.givens_are_certain) = (Some(lists), false);
    if matches!(draft.format, Format::Grid | Format::Csv) {
        draft.format = Format::Pencilmarks;
    }
    Ok(())
}
