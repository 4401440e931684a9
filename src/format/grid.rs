//! Finds a grid of cells inside its decoration: frames, labels, titles and footers.
//!
//! Every [cut](Cut) is tried on the lines in view. One that makes a square of readable cells wins.
//! If none does, the one that comes closest says what is wrong.

use itertools::Itertools;

use super::cells::{self, Token};
use super::draft::{Draft, Layout, Settings};
use super::error::ReadError;
use super::row::{self, Cut, Margin, Row};
use super::source::{Line, MAX_ROW_TEXT};
use super::{Format, drawn, sheet, tidy};
use crate::board::{BoardError, MAX_SIZE, MIN_SIZE};

/// Lines enough for two of the largest grids, with a rule or an empty line after each row.
pub(super) const VIEW: usize = 4 * MAX_SIZE + 10;

/// Lines that are a grid, or were meant to be one.
pub(super) struct Block {
    pub draft: Result<Draft, ReadError>,
    /// How many lines it takes up.
    pub lines: usize,
    /// How many rows have the usual width.
    pub even_rows: usize,
    /// Whether it ends at a gap or at other text, and not in the midst of like rows.
    pub is_closed: bool,
}

/// The grid that starts on the first line, if one does.
pub(super) fn find(lines: &[Line], settings: &Settings) -> Option<Block> {
    let here = best(lines, settings);
    let first = lines.first()?;
    let cuts = [
        Cut::Fields(','),
        Cut::Fields(';'),
        Cut::Fields('\t'),
        Cut::Bars,
        Cut::Words,
        Cut::Characters,
    ];
    let mut readings = cuts.into_iter().filter_map(|cut| cut.row(first, 0, Margin::None));
    let is_heading = readings.any(|row| row.is_heading());
    if !is_heading && here.as_ref().is_none_or(|block| block.draft.is_ok()) {
        return here;
    }
    // A title or a line of column numbers can pass for a row, until the grid is whole without it.
    let next = 1 + lines[1..].iter().take_while(|line| !has_cells(line)).count();
    let below = (1..=next.min(3))
        .filter_map(|skip| best(lines.get(skip..)?, settings))
        .find(|b| b.is_closed && b.draft.is_ok());
    let Some(Ok(draft)) = below.map(|block| block.draft) else { return here };
    let is_surplus_row = |row: Row| {
        let symbols = draft.symbols.as_ref();
        let is_cell = |text| {
            tidy::is_blank(text) || text == "0" || symbols.is_some_and(|s| s.digit(text).is_some())
        };
        row.cells.len() == draft.size()
            && !row.is_empty()
            && row.cells.iter().all(|cell| is_cell(cell.text))
    };
    let is_surplus = has_cells(first)
        && cuts.into_iter().filter_map(|cut| cut.row(first, 0, Margin::None)).any(is_surplus_row);
    let is_unsure = here.as_ref().is_some_and(|block| block.even_rows == usize::MAX);
    if is_heading || !(is_surplus || is_unsure) { None } else { here }
}

fn has_cells(line: &Line) -> bool {
    line.text.contains(tidy::is_symbol)
        || line.text.contains('.') && !line.text.contains(['-', '='])
}

fn best(lines: &[Line], settings: &Settings) -> Option<Block> {
    let first = &lines.first()?.text;
    let delimited = [',', ';', '\t'].into_iter().filter(|&d| first.contains(d)).map(Cut::Fields);
    let has_bars = first.contains(tidy::is_bar);
    let cuts = delimited.chain(has_bars.then_some(Cut::Bars)).chain([Cut::Words, Cut::Characters]);
    let margins =
        [Margin::None, Margin::Labels].into_iter().chain(has_bars.then_some(Margin::Outside));
    let mut closest: Option<Block> = None;
    let rank = |block: &Block| (block.draft.is_ok(), block.even_rows);
    let by_cuts = margins
        .cartesian_product(cuts.collect_vec())
        .filter_map(|(margin, cut)| attempt(lines, cut, margin, settings));
    for block in
        by_cuts.chain(std::iter::once_with(|| drawn::by_columns(lines, settings)).flatten())
    {
        if block.is_closed && block.draft.is_ok() {
            return Some(block);
        }
        closest = closest.filter(|closest| rank(closest) >= rank(&block)).or(Some(block));
    }
    closest
}

/// The commonest width among the first rows.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || {
        rows.iter()
            .filter(|row| !row.is_empty() || row.cells.len() > 3)
            .take(5)
            .map(|row| row.cells.len())
    };
    widths()
        .max_by_key(|&width| (widths().filter(|&other| other == width).count(), width))
        .unwrap_or(0)
}

/// The rows from the first line on, without the rules between them.
fn gather<'a>(lines: &'a [Line], cut: Cut, margin: Margin) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut follows_gap = false;
    for (index, line) in
        lines.iter().enumerate().take_while(|(_, line)| line.text.len() < MAX_ROW_TEXT)
    {
        match cut.row(line, index, margin) {
            Some(row) if !line.text.starts_with('#') || tidy::is_row_with_hashes(&line.text) => {
                rows.push(Row { follows_gap: std::mem::take(&mut follows_gap), ..row });
            }
            _ if index == 0 || has_cells(line) => break,
            _ => follows_gap |= line.text.trim().is_empty(),
        }
        if rows.len() >= 24 && rows.len() > 3 * usual_width(&rows) + 6 {
            break;
        }
    }
    // Dashes are a row only where other rows use dashes for blanks.
    let has_symbols = |row: &Row| row.cells.iter().any(|cell| cell.text.contains(tidy::is_symbol));
    let worded = rows.iter().filter(|row| has_symbols(row)).take(MAX_SIZE).cloned().collect_vec();
    let is_used =
        |text: &str| worded.iter().flat_map(|row| &row.cells).any(|cell| cell.text == text);
    let width = usual_width(&worded);
    let mut gap = false;
    rows.retain_mut(|row| {
        let is_like_others =
            row.cells.len() == width && row.cells.iter().all(|cell| is_used(cell.text));
        let is_rule =
            row.cells.iter().any(|cell| cell.text.contains(['-', '=', '_', '+', '*', '~']));
        let is_row = has_symbols(row) || is_like_others || !is_rule;
        row.follows_gap |= gap;
        gap = row.follows_gap && !is_row;
        is_row
    });
    rows
}

/// How many of the rows make the first grid, and whether a boundary follows them.
fn extent(rows: &[Row], size: usize) -> (usize, bool) {
    let belongs = |row: &Row| {
        let is_known =
            |text| rows[..size].iter().flat_map(|row| &row.cells).any(|cell| cell.text == text);
        row.cells.len() == size && row.cells.iter().filter(|cell| !is_known(cell.text)).count() < 2
    };
    // The next grid may have other symbols, so only a few rows at the end can be a footer.
    let like = rows.iter().skip(size).take_while(|row| row.cells.len().abs_diff(size) <= 1).count();
    let surplus = match rows.get(size..).unwrap_or_default() {
        [next, ..] if like <= 2 && (!belongs(next) || next.is_heading()) => 0,
        _ => like,
    };
    let total = rows.len().min(size) + surplus;
    let ends = (1..total).filter(|&at| rows[at].follows_gap && total - at > 2).chain([total]);
    match ends.min_by_key(|&end| (end.abs_diff(size), usize::MAX - end)) {
        Some(end) if end < 2 * size => (end, true),
        _ => (size, false),
    }
}

fn attempt(lines: &[Line], cut: Cut, margin: Margin, settings: &Settings) -> Option<Block> {
    let mut rows = gather(lines, cut, margin);
    if rows.first()?.index != 0 {
        return None;
    }
    let mut notes = Vec::new();
    let mut margin_lines = 0;
    if margin == Margin::Labels {
        let labels = rows.iter().map(|row| row.label).collect_vec();
        rows.truncate((MIN_SIZE..=rows.len()).take_while(|&n| counts_up_to(&labels, n)).last()?);
        drop_labels_on_the_right(&mut rows);
    }
    if matches!(cut, Cut::Fields(_) | Cut::Bars) {
        match sheet::crop(&mut rows, &mut notes) {
            Ok(used) => margin_lines = used,
            Err(error) => {
                let lines = rows.last()?.index + 1;
                return Some(Block {
                    draft: Err(error),
                    lines,
                    even_rows: usize::MAX,
                    is_closed: true,
                });
            }
        }
    }
    let size = usual_width(&rows);
    if size < 3 || size > MAX_SIZE && (rows[0].cells.len() != size || rows.len() < MAX_SIZE) {
        return None;
    }
    let (count, is_closed) = extent(&rows, size);
    let rows = &rows[..count];
    let even_rows = rows.iter().filter(|row| row.cells.len() == size).count();
    let tokens = rows.iter().flat_map(|row| row.cells.iter().copied()).collect_vec();
    if cut == Cut::Characters && are_small_puzzles(rows, size) && settings.options.from.is_none() {
        return None;
    }
    let format = if matches!(cut, Cut::Fields(_)) { Format::Csv } else { Format::Grid };
    let draft = check_shape(rows, size)
        .and_then(|()| cells::read(&tokens, format, settings))
        .and_then(|mut draft| {
            if matches!(cut, Cut::Words | Cut::Characters) && !draft.is_only_a_map {
                draft.layout = drawn::boxes(lines, rows, settings)?.map(Layout::Boxes);
            }
            draft.notes.append(&mut notes);
            Ok(draft)
        });
    let is_credible = even_rows >= 3
        && 2 * even_rows > count
        && looks_like_cells(&tokens, cut == Cut::Characters)
        && (size >= MIN_SIZE || count == size);
    let lines = margin_lines.max(rows.last()?.index + 1);
    (draft.is_ok() || is_credible).then_some(Block { draft, lines, even_rows, is_closed })
}

fn counts_up_to(labels: &[Option<usize>], count: usize) -> bool {
    row::counts_up(&labels[..count])
}

fn drop_labels_on_the_right(rows: &mut [Row]) {
    let ends = rows.iter().filter_map(|row| row.cells.last().copied()).collect_vec();
    let column = Row { cells: ends, index: 0, label: None, follows_gap: false };
    if usual_width(rows) == rows.len() + 1 && column.is_heading() {
        rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len() - 1));
    }
}

/// Whether lines of 16 or 25 characters are each a whole puzzle, and not rows of a large one.
fn are_small_puzzles(rows: &[Row], width: usize) -> bool {
    let Some(size) = cells::side(width) else { return false };
    let symbols = |row: &'_ Row<'_>| -> Vec<String> {
        let shown = row.cells.iter().filter(|cell| !tidy::is_blank(cell.text) && cell.text != "0");
        shown.map(|cell| cell.text.to_owned()).collect()
    };
    let repeat = rows.iter().filter(|row| !symbols(row).iter().all_unique()).count();
    let are_few = rows.iter().flat_map(symbols).unique().count() <= size;
    2 * repeat > rows.len() || are_few && (repeat > 0 || rows.len() != width)
}

/// Whether enough of the tokens are digits or blanks to rule out prose.
pub(super) fn looks_like_cells(tokens: &[Token], are_characters: bool) -> bool {
    let is_cell = |text: &str| {
        tidy::is_blank(text)
            || cells::bare(text).bytes().all(|byte| byte.is_ascii_digit())
            || !are_characters
                && (text.len() == 1 || !text.contains(char::is_alphabetic) && !text.is_ascii())
    };
    let share = if are_characters { 4 } else { 7 };
    10 * tokens.iter().filter(|token| is_cell(token.text)).count() >= share * tokens.len()
}

/// The message for the row with this index.
pub(super) fn wrong_width(size: usize, index: usize, found: usize) -> String {
    format!("expected {size} cells in row {}, found {found}", index + 1)
}

fn check_shape(rows: &[Row], size: usize) -> Result<(), ReadError> {
    if let Some((index, row)) = rows.iter().find_position(|row| row.cells.len() != size) {
        let found = row.cells.len();
        let last = row.cells[found - 1];
        let at = row.cells.get(size).map_or(last.at.right(last.text.chars().count()), |c| c.at);
        return Err(at.error(wrong_width(size, index, found)));
    }
    let (first, found) = (rows[0].cells[0].at, rows.len());
    if size > MAX_SIZE && found > MAX_SIZE || size < MIN_SIZE {
        return Err(first.error(BoardError::Size(size)));
    }
    if found != size {
        let at = rows[size.min(found - 1)].cells[0].at;
        let grid = format!("the grid that starts on line {}", first.line);
        return Err(
            at.error(format!("expected {size} rows of {size} cells in {grid}, found {found} rows"))
        );
    }
    Ok(())
}
