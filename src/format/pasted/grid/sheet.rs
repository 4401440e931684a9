//! Finds the grid on a spreadsheet, where an empty field may be a blank or just margin.

use std::ops::Range;

use itertools::Itertools;

use super::row::{Row, usual_width};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::base::{Fault, Message, message};
use crate::format::input::Token;

/// The sizes that puzzles mostly have, likeliest first.
pub const USUAL_SIZES: [usize; 7] = [9, 16, 25, 4, 6, 12, 8];
/// An empty line ends the sheet once it is as high as it is wide, or this high.
const HEIGHT_OF_A_WHOLE_SHEET: usize = 8;
/// A grid may have an empty row or column at each edge.
const MOST_EMPTY_EDGES: usize = 2;
/// So few short rows are likelier mistakes than an editor's trimming.
const MOST_MISTAKEN_ROWS: usize = 2;

/// What cutting off a margin came to.
#[derive(Default)]
pub struct Crop {
    /// How many lines the grid and its margin take up.
    pub lines: usize,
    pub note: Option<Message>,
}

/// Which rows, or which columns, hold anything.
struct Axis(Vec<bool>);

impl Axis {
    fn of_columns(rows: &[Row]) -> Self {
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_filled =
            |row: &Row, col: usize| row.cells.get(col).is_some_and(|c| !c.text.is_empty());
        Self((0..widest).map(|col| rows.iter().any(|row| is_filled(row, col))).collect())
    }

    fn is_filled(&self, at: usize) -> bool {
        self.0.get(at) == Some(&true)
    }

    /// From the first that holds anything to the last, taking at most `limit`.
    fn span(&self, limit: usize) -> Range<usize> {
        let start = self.0.iter().position(|&filled| filled).unwrap_or(0);
        let last = self.0[start..].iter().take(limit).rposition(|&filled| filled);
        start..last.map_or(start, |last| start + last + 1)
    }

    /// Each way to pick `size` of them that leaves out only empty ones, or those of later grids.
    fn placements(&self, size: usize) -> Vec<Vec<usize>> {
        if let Some(spaced) = self.spaced(size) {
            return vec![spaced];
        }
        let span = self.span(size);
        if self.is_filled(span.start + size) && !self.0.len().is_multiple_of(size) {
            return Vec::new();
        }
        let room = span.end + self.0[span.end..].iter().take_while(|&&filled| !filled).count();
        let starts =
            (span.end.saturating_sub(size)..=span.start).filter(|start| start + size <= room);
        starts.map(|start| (start..start + size).collect()).collect()
    }

    /// The `size` that are left if there is an empty one between boxes, or between all cells.
    fn spaced(&self, size: usize) -> Option<Vec<usize>> {
        let all = self.span(usize::MAX);
        let step = (1..size)
            .find(|&step| size.is_multiple_of(step) && all.len() == size + size / step - 1)?;
        let is_cell = |at: &usize| (at - all.start) % (step + 1) != step;
        let (cells, spacers): (Vec<_>, Vec<_>) = all.clone().partition(is_cell);
        spacers.into_iter().all(|at| !self.is_filled(at)).then_some(cells)
    }
}

/// Cuts the margins off the first grid, if it has any.
pub fn crop(rows: &mut Vec<Row>) -> Result<Crop, Fault> {
    if !rows.iter().any(|row| row.shows("")) || rows.iter().all(Row::is_empty) {
        return Ok(Crop::default());
    }
    if has_written_blanks(rows) {
        drop_empty_fields(rows);
        return Ok(Crop::default());
    }
    if pad_trimmed_rows(rows) {
        return Ok(Crop { lines: 0, note: Some(message!("guess-short-rows")) });
    }
    let width = usual_width(rows);
    let is_break = |&at: &usize| rows[at].follows_gap && !rows[at - 1].follows_gap;
    let height = (width.clamp(MIN_SIZE, HEIGHT_OF_A_WHOLE_SHEET)..rows.len())
        .find(is_break)
        .unwrap_or(rows.len());
    let sheet = &rows[..height];
    let (across, down) =
        (Axis::of_columns(sheet), Axis(sheet.iter().map(|row| !row.is_empty()).collect()));
    let size = size_of(sheet, &across, &down).filter(|&size| (width, height) != (size, size));
    let Some(size) = size else { return Ok(Crop::default()) };
    let (cols, lines) = (across.placements(size), down.placements(size));
    // A row of another length has lost or gained a cell, which is the caller's to report.
    if lines[0].iter().any(|&at| sheet[at].cells.len() != width) {
        return Ok(Crop::default());
    }
    let ([cols], [lines]) = (&cols[..], &lines[..]) else {
        let which = if cols.len() > 1 { "columns" } else { "rows" };
        return Err(sheet[0].cells[0].at.error(message!("read-unclear-margin", which, size)));
    };
    let after = lines[size - 1] + 1;
    let end = if down.0[after..].contains(&true) { after } else { height };
    let note = (width > size).then(|| message!("guess-margin", size));
    let crop = Crop { lines: sheet[end - 1].index + 1, note };
    let cropped = |&at: &usize| {
        let cells = cols.iter().filter_map(|&col| rows[at].cells.get(col).copied()).collect();
        Row { cells, follows_gap: false, ..rows[at] }
    };
    *rows = lines.iter().map(cropped).collect();
    Ok(crop)
}

/// The size that the symbols call for and the filled fields all but reach.
fn size_of(sheet: &[Row], across: &Axis, down: &Axis) -> Option<usize> {
    let width = usual_width(sheet);
    let symbols = sheet.iter().flat_map(Row::symbols).unique().collect_vec();
    let highest = symbols.iter().filter_map(|text| text.parse().ok()).filter(|&n| n <= width).max();
    let least = highest.unwrap_or(symbols.len().min(width));
    let used = across.span(usize::MAX).len();
    let holds_all = |cols: &Vec<usize>| {
        across.0.iter().positions(|&filled| filled).all(|col| cols.contains(&col))
    };
    USUAL_SIZES.into_iter().chain([width, used]).find(|&size| {
        let is_possible = (least.max(MIN_SIZE)..=width.min(MAX_SIZE)).contains(&size);
        // The givens may leave out one symbol.
        let is_called_for = size <= least + 1 || size == used;
        let could_be_whole_sheet = width <= least + 1 && USUAL_SIZES.contains(&width);
        let is_reached = used.min(down.span(size).len()) + MOST_EMPTY_EDGES >= size;
        is_possible
            && is_called_for
            && (size == width || !could_be_whole_sheet)
            && is_reached
            && across.placements(size).first().is_some_and(holds_all)
            && !down.placements(size).is_empty()
    })
}

/// Whether blanks are written out, so that no empty field is a cell.
fn has_written_blanks(rows: &[Row]) -> bool {
    let columns = Axis::of_columns(rows);
    let cells = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.bare());
    let written =
        cells.filter(|cell| cell.is("0") || !cell.text.is_empty() && cell.is_blank()).count();
    let holes = |row: &Row| {
        row.cells
            .iter()
            .enumerate()
            .filter(|(col, c)| c.text.is_empty() && columns.is_filled(*col))
            .count()
    };
    written >= MIN_SIZE && rows.iter().all(|row| row.is_empty() || holes(row) == 0)
}

fn drop_empty_fields(rows: &mut Vec<Row>) {
    let mut follows_empty_row = false;
    rows.retain_mut(|row| {
        row.cells.retain(|cell| !cell.text.is_empty());
        row.follows_gap |= std::mem::replace(&mut follows_empty_row, row.cells.is_empty());
        !row.cells.is_empty()
    });
}

/// Restores the empty fields that an editor has trimmed from the end of every row that had any.
fn pad_trimmed_rows(rows: &mut [Row]) -> bool {
    let size = rows.len();
    let ends_filled = |row: &Row| row.cells.last().is_some_and(|cell| !cell.text.is_empty());
    let is_trimmed = rows.iter().all(ends_filled)
        && rows.iter().map(|row| row.cells.len()).max() == Some(size)
        && rows.iter().filter(|row| row.cells.len() < size).count() > MOST_MISTAKEN_ROWS;
    for row in rows.iter_mut().filter(|_| is_trimmed) {
        let blank = Token { text: "", ..row.cells[row.cells.len() - 1] };
        row.cells.resize(size, blank);
    }
    is_trimmed
}
