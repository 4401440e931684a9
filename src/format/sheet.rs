//! Finds the grid on a spreadsheet, where an empty field may be a blank or just margin.

use std::ops::Range;

use itertools::Itertools;

use super::cells::bare;
use super::error::ReadError;
use super::grid::usual_width;
use super::row::Row;
use super::tidy;
use crate::board::{MAX_SIZE, MIN_SIZE};

/// The sizes that puzzles mostly have, likeliest first.
const USUAL_SIZES: [usize; 7] = [9, 16, 25, 4, 6, 12, 8];

/// Which rows, or which columns, hold anything.
struct Axis(Vec<bool>);

impl Axis {
    /// From the first that holds anything to the last, looking no further than `limit` from the first.
    fn span(&self, limit: usize) -> Range<usize> {
        let start = self.0.iter().position(|&filled| filled).unwrap_or(0);
        let length =
            self.0[start..].iter().take(limit).rposition(|&filled| filled).map_or(0, |at| at + 1);
        start..start + length
    }

    /// Each way to pick `size` of them that leaves out only empty ones.
    fn placements(&self, size: usize) -> Vec<Vec<usize>> {
        let is_filled = |at: usize| self.0.get(at) == Some(&true);
        let span = self.span(size);
        let empty_after = self.0[span.end..].iter().take_while(|&&filled| !filled).count();
        let starts = span.end.saturating_sub(size)..=span.start;
        let whole = starts.filter(|start| start + size <= span.end + empty_after);
        // Some sheets have an empty row or column between boxes, or between all rows.
        let all = self.span(usize::MAX);
        let spaced = (1..size)
            .filter(|&step| size.is_multiple_of(step) && all.len() == size + size / step - 1)
            .find_map(|step| {
                let (cells, spacers): (Vec<_>, Vec<_>) =
                    all.clone().partition(|at| (at - all.start) % (step + 1) != step);
                (!spacers.into_iter().any(is_filled)).then_some(cells)
            });
        match spaced {
            Some(cells) => vec![cells],
            None if is_filled(span.start + size) && !self.0.len().is_multiple_of(size) => {
                Vec::new()
            }
            None => whole.map(|start| (start..start + size).collect()).collect(),
        }
    }
}

/// Cuts the margins off the first grid, if it has any, and returns the lines that they take up.
pub(super) fn crop(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> Result<usize, ReadError> {
    let width = usual_width(rows);
    let height = (MIN_SIZE..rows.len())
        .find(|&at| rows[at].follows_gap && !rows[at - 1].follows_gap && at + 1 >= width.min(9))
        .unwrap_or(rows.len());
    let sheet = &rows[..height];
    let texts = || sheet.iter().flat_map(|row| &row.cells).map(|cell| bare(cell.text));
    if !texts().any(str::is_empty) || texts().all(str::is_empty) {
        return Ok(0);
    }
    let is_filled = |row: &Row, col: usize| row.cells.get(col).is_some_and(|c| !c.text.is_empty());
    let widest = sheet.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let across = Axis((0..widest).map(|col| sheet.iter().any(|row| is_filled(row, col))).collect());
    let down = Axis(sheet.iter().map(|row| !row.is_empty()).collect());

    let symbols =
        texts().filter(|text| !tidy::is_blank(text) && *text != "0").unique().collect_vec();
    let numbers = symbols.iter().filter_map(|text| text.parse().ok()).filter(|&n| n <= width);
    let least = numbers
        .max()
        .unwrap_or_else(|| symbols.len().min(width))
        .max(symbols.iter().filter(|text| text.chars().count() == 1).count().min(width));
    let used = across.span(usize::MAX).len();
    let is_tight =
        |size: usize| size == least || size == least + 1 && size != width - 1 || size == used;
    let fits = |&size: &usize| {
        let holds_all =
            |cols: &Vec<usize>| (0..widest).all(|col| !across.0[col] || cols.contains(&col));
        (MIN_SIZE..=MAX_SIZE.min(width)).contains(&size)
            && size >= least
            && is_tight(size)
            && used + 2 >= size
            && down.span(size).len() + 2 >= size
            && across.placements(size).first().is_some_and(holds_all)
            && !down.placements(size).is_empty()
    };
    let Some(size) = USUAL_SIZES.into_iter().chain([width, used]).find(fits) else { return Ok(0) };
    if (width, height) == (size, size) {
        return Ok(0);
    }
    // With empty fields for blanks, a row of another length has lost or gained a cell.
    let (cols, lines) = (across.placements(size), down.placements(size));
    let is_dense = lines[0].iter().all(|&at| cols[0].iter().all(|&col| is_filled(&sheet[at], col)));
    if !is_dense && lines[0].iter().any(|&at| sheet[at].cells.len() != width) {
        return Ok(0);
    }
    let ([cols], [lines]) = (&cols[..], &lines[..]) else {
        let which = if cols.len() > 1 { "columns" } else { "rows" };
        return Err(sheet[0].cells[0].at.error(format!(
            "cannot tell which empty {which} belong to the {size}x{size} grid and which are margin; \
             delete the margin, or write 0 in the blanks"
        )));
    };
    let after = lines[size - 1] + 1;
    let rest = if down.0[after..].contains(&true) { after } else { height };
    let lines_used = sheet[rest - 1].index + 1;
    if !is_dense && (width > size || lines[0] > 0) {
        notes.push(format!("left out the empty margin around a {size}x{size} grid"));
    }
    let cropped = |row: &Row<'_>| -> Vec<usize> {
        cols.iter().copied().filter(|&col| col < row.cells.len()).collect()
    };
    *rows = (lines.iter().map(|&at| &rows[at]))
        .map(|row| Row {
            cells: cropped(row).into_iter().map(|col| row.cells[col]).collect(),
            follows_gap: false,
            ..*row
        })
        .collect();
    Ok(lines_used)
}
