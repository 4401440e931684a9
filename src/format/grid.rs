//! Finds a grid of cells inside its decoration: frames, labels, titles and footers.
//!
//! Every [cut](Cut) is tried on the lines in view. One that makes a square of readable cells wins.
//! If none does, the one that comes closest says what is wrong.

use itertools::Itertools;

use super::cells::{self, Token};
use super::draft::{Draft, Layout};
use super::error::ReadError;
use super::row::{self, Cut, Margin, Row, usual_width};
use super::settings::Settings;
use super::source::{Line, MAX_ROW_TEXT};
use super::{Format, Found, drawn, sheet, tidy};
use crate::board::{BoardError, MAX_SIZE, MIN_SIZE};
use crate::text::counted;

/// Lines enough for two of the largest grids, with a rule or an empty line after each row.
pub(super) const VIEW: usize = 4 * MAX_SIZE + 10;

/// Lines that are a grid, or were meant to be one.
pub(super) struct Block {
    pub draft: Found,
    /// How many lines it takes up.
    pub lines: usize,
    pub fit: Fit,
}

/// How well a cut suits the lines, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// There is a fault, but this many rows have the usual width.
    Near(usize),
    /// There is a grid, but its margin leaves in doubt where.
    Ambiguous,
    /// There is a grid, and more rows follow without a gap.
    Open,
    Exact,
}

/// The grid that starts on the first line, if one does.
pub(super) fn find(lines: &[Line], settings: &Settings) -> Option<Block> {
    let here = best(lines, settings);
    let readings = |line| Cut::all(lines).filter_map(move |cut| cut.row(line, 0, Margin::None));
    let past_gaps =
        |from: usize| from + lines[from..].iter().take(2).take_while(|l| !has_cells(l)).count();
    let top = past_gaps(0).min(lines.len().checked_sub(1)?);
    let labels = readings(&lines[top]).filter_map(|row| row.labels()).max();
    if labels.is_none() && !matches!(here, Some(Block { fit: Fit::Near(_), .. })) {
        return here;
    }
    // A title or a line of column numbers can pass for a row, until the grid is whole without it.
    let start = if labels.is_some() { top + 1 } else { 1 };
    let mut below = (start..=past_gaps(start)).filter_map(|skip| best(&lines[skip..], settings));
    let Some(Block { draft: Ok(draft), .. }) = below.find(|block| block.fit == Fit::Exact) else {
        return here;
    };
    let is_surplus_row = has_cells(&lines[0])
        && readings(&lines[0]).any(|row| could_join(&row, &draft, &lines[1..]));
    here.filter(|here| labels < Some(draft.size()) && (is_surplus_row || here.fit > Fit::Ambiguous))
}

/// Whether the row belongs with the draft that the lines `below` it make: it is like their rows, or
/// they are a whole grid only by taking an empty row from the margin.
fn could_join(row: &Row, draft: &Draft, below: &[Line]) -> bool {
    let is_known = |text: &str| {
        tidy::is_blank(text)
            || draft.symbols.as_ref().is_some_and(|symbols| symbols.digit(text).is_some())
            || below.iter().take(draft.size()).any(|line| line.text.contains(text))
    };
    let strangers = row.cells.iter().filter(|cell| !is_known(cell.text)).count();
    let ends_empty = draft.givens.values().iter().rev().take(draft.size()).all(Option::is_none);
    row.cells.len() == draft.size() && strangers < 2 || ends_empty && row.shows("")
}

/// Whether a line is more than a rule or a gap.
fn has_cells(Line { text, .. }: &Line) -> bool {
    text.contains(tidy::is_symbol) || text.contains('.') && !text.contains(['-', '='])
}

fn best(lines: &[Line], settings: &Settings) -> Option<Block> {
    let outside = lines.first()?.text.contains(tidy::is_bar).then_some(Margin::Outside);
    let margins = [Margin::None, Margin::Labels].into_iter().chain(outside);
    let ways = margins.flat_map(|margin| Cut::all(lines).map(move |cut| (cut, margin)));
    let by_cuts = ways.filter_map(|(cut, margin)| attempt(lines, cut, margin, settings));
    let by_columns = std::iter::once_with(|| drawn::by_columns(lines, settings)).flatten();
    let mut closest: Option<Block> = None;
    for block in by_cuts.chain(by_columns) {
        if block.fit == Fit::Exact {
            return Some(block);
        }
        closest = closest.filter(|closest| closest.fit >= block.fit).or(Some(block));
    }
    closest
}

fn attempt(lines: &[Line], cut: Cut, margin: Margin, settings: &Settings) -> Option<Block> {
    let is_wordy = is_prose(&cut.row(lines.first()?, 0, margin)?, cut);
    (!is_wordy || cut == Cut::Characters && may_start_a_map(lines)).then_some(())?;
    let mut rows = gather(lines, cut, margin);
    rows.first().filter(|first| first.index == 0)?;
    if margin == Margin::Labels {
        row::keep_labelled(&mut rows);
    }
    row::drop_decoration(&mut rows);
    let last_line = rows.last()?.index;
    let crop = match sheet::crop(&mut rows) {
        Ok(crop) => crop,
        Err(fault) => {
            return Some(Block { draft: Err(fault), lines: last_line + 1, fit: Fit::Ambiguous });
        }
    };
    let size = usual_width(&rows);
    let (count, is_closed) = extent(&rows, size);
    let rows = &rows[..count];
    let is_oversize = size > MAX_SIZE;
    if size < 3 || is_oversize && (count < MAX_SIZE || rows[0].cells.len() != size) {
        return None;
    }
    if cut == Cut::Characters && settings.options.from.is_none() && are_small_puzzles(rows, size) {
        return None;
    }

    let tokens = rows.iter().flat_map(|row| row.cells.iter().copied()).collect_vec();
    (!is_wordy || repeats_like_a_map(rows)).then_some(())?;
    let read = || {
        check_shape(rows, size)?;
        let format = if matches!(cut, Cut::Fields(_)) { Format::Csv } else { Format::Grid };
        let mut draft = cells::read(&tokens, format, settings)?;
        if matches!(cut, Cut::Words | Cut::Characters) && !draft.is_only_a_map {
            draft.layout = drawn::boxes(lines, rows, settings)?.map(Layout::Boxes);
        }
        draft.notes.extend(crop.note);
        Ok(draft)
    };
    let draft = read();
    let even_rows = rows.iter().filter(|row| row.cells.len() == size).count();
    let is_broken_grid = even_rows >= 3
        && 2 * even_rows > count
        && (size >= MIN_SIZE || count == size && is_closed && margin == Margin::None)
        && (repeats_like_a_map(rows)
            || [&tokens, &rows[0].cells]
                .iter()
                .all(|all| cells::look_like_cells(all, cut == Cut::Characters)));
    let fit = match draft {
        Ok(_) if is_closed => Fit::Exact,
        Ok(_) => Fit::Open,
        Err(_) if is_broken_grid || size == 9 && is_fragment(&tokens) => Fit::Near(even_rows),
        Err(_) => return None,
    };
    Some(Block { draft, lines: crop.lines.max(rows.last()?.index + 1), fit })
}

/// Whether a row has too many letters, or repeats too many, to be cells of any alphabet.
fn is_prose(row: &Row, cut: Cut) -> bool {
    let letters = || row.symbols().flat_map(str::chars).filter(|c| c.is_alphabetic());
    !cells::look_like_cells(&row.cells, cut == Cut::Characters)
        && match cut {
            Cut::Characters => letters().duplicates().count() >= 2,
            _ => letters().unique().count() > row.cells.len() + 1,
        }
}

/// Whether the first lines are single words of about one length, as the rows of a map of regions are.
fn may_start_a_map(lines: &[Line]) -> bool {
    let length = |line: &Line| {
        let word = line.text.trim();
        word.chars().all(char::is_alphanumeric).then(|| word.chars().count())
    };
    let lengths = lines.iter().take(3).map_while(length).collect_vec();
    matches!(lengths[..], [a, b, c] if a >= MIN_SIZE && a.abs_diff(b).max(a.abs_diff(c)) < 2)
}

/// Whether cells equal their neighbours, across and down, as often as the labels of regions do.
fn repeats_like_a_map(rows: &[Row]) -> bool {
    let across = rows.iter().flat_map(|row| row.cells.iter().tuple_windows());
    let down = rows.iter().tuple_windows().flat_map(|(a, b)| a.cells.iter().zip(&b.cells));
    let is_label = |cell: &Token| cell.text.starts_with(char::is_alphabetic);
    let joins = across.chain(down).filter(|(a, b)| a.text == b.text && is_label(a)).count();
    let cells = rows.iter().flat_map(|row| &row.cells);
    cells.clone().all(|cell| cell.text.starts_with(char::is_alphanumeric))
        && 2 * joins > cells.count()
}

/// The rows from the first line on, without the rules between them.
fn gather<'a>(lines: &'a [Line], cut: Cut, margin: Margin) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut follows_gap = false;
    for (index, line) in lines.iter().enumerate() {
        let has_enough = rows.len() >= 24 && rows.len() > 2 * usual_width(&rows) + 8;
        if has_enough || line.text.len() > MAX_ROW_TEXT {
            break;
        }
        match cut.row(line, index, margin).filter(|_| !tidy::is_comment(&line.text)) {
            Some(row) => rows.push(Row { follows_gap: std::mem::take(&mut follows_gap), ..row }),
            None if index == 0 || has_cells(line) => break,
            None => follows_gap |= line.text.trim().is_empty(),
        }
    }

    // Dashes are a row only where other rows use dashes for blanks.
    let has_symbols = |row: &Row| row.cells.iter().any(|cell| cell.text.contains(tidy::is_symbol));
    let worded = rows.iter().filter(|row| has_symbols(row)).take(MAX_SIZE).cloned().collect_vec();
    let is_used = |cell: &Token| worded.iter().any(|row| row.shows(cell.text));
    let width = usual_width(&worded);
    let mut gap_before_rule = false;
    rows.retain_mut(|row| {
        let may_be_rule =
            row.cells.iter().any(|cell| cell.text.contains(['-', '=', '_', '+', '*', '~']));
        let is_like_others = || row.cells.len() == width && row.cells.iter().all(is_used);
        let is_row = !may_be_rule || has_symbols(row) || is_like_others();
        row.follows_gap |= gap_before_rule;
        gap_before_rule = row.follows_gap && !is_row;
        is_row
    });
    rows
}

/// How many of the rows make the first grid, and whether a boundary follows them.
fn extent(rows: &[Row], size: usize) -> (usize, bool) {
    let (grid, rest) = rows.split_at(size.min(rows.len()));
    let is_footer = |row: &Row| {
        let strangers =
            row.cells.iter().filter(|cell| !grid.iter().any(|row| row.shows(cell.text)));
        row.cells.len() != size || strangers.count() >= 2 || row.labels() == Some(size)
    };
    let like = rest.iter().take_while(|row| row.cells.len().abs_diff(size) <= 1).count();
    let total =
        grid.len() + if like <= 2 && rest.first().is_some_and(is_footer) { 0 } else { like };
    // A row or two after a gap are too few for the next grid, and so are this one's.
    let gaps = (1..total).filter(|&at| rows[at].follows_gap && total - at > 2);
    let ends = gaps.chain([total]).collect_vec();
    let precedes_whole_grid = |pair: &&[usize]| pair[0] < size && pair[1] - pair[0] == size;
    let nearest = ends.iter().rev().min_by_key(|end| end.abs_diff(size));
    match ends.windows(2).find(precedes_whole_grid).map(|pair| &pair[0]).or(nearest) {
        Some(&end) if end < 2 * size => (end, true),
        _ => (grid.len(), false),
    }
}

/// Whether lines of 16 or 25 characters are each a whole puzzle, and not rows of a large one.
fn are_small_puzzles(rows: &[Row], width: usize) -> bool {
    let Some(size) = cells::side(width) else { return false };
    let repeats = rows.iter().filter(|row| !row.symbols().all_unique()).count();
    let are_few = rows.iter().flat_map(Row::symbols).unique().count() <= size;
    2 * repeats > rows.len() || are_few && (repeats > 0 || rows.len() != width)
}

/// Whether these are surely a row or two of a puzzle: digits, and too many blanks for a date.
fn is_fragment(tokens: &[Token]) -> bool {
    let count = |mark| tokens.iter().filter(|token| token.text == mark).count();
    let are_plain =
        tokens.iter().all(|token| matches!(token.text.as_bytes(), [b'.' | b'0'..=b'9']));
    are_plain && 3 * count(".").max(count("0")) > tokens.len()
}

fn check_shape(rows: &[Row], size: usize) -> Result<(), ReadError> {
    if let Some((index, row)) = rows.iter().find_position(|row| row.cells.len() != size) {
        let last = row.cells[row.cells.len() - 1];
        let at = row.cells.get(size).map_or(last.at.right(last.text.chars().count()), |c| c.at);
        return Err(at.error(cells::wrong_width(size, index, row.cells.len())));
    }
    let (first, found) = (rows[0].cells[0].at, rows.len());
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(first.error(BoardError::Size(size)));
    }
    if found != size {
        let grid = format!("the grid that starts on line {}", first.line);
        let fault = format!(
            "expected {size} rows of {size} cells in {grid}, found {}",
            counted(found, "row")
        );
        return Err(rows[size.min(found - 1)].cells[0].at.error(fault));
    }
    Ok(())
}
