//! Which lines are rows, and how many of the rows make the first grid.

use itertools::Itertools;

use super::cut::{Cut, Margin};
use super::likeness::is_within_a_slip;
use super::row::{Row, usual_width};
use crate::board::MAX_SIZE;
use crate::format::base::MAX_ROW_TEXT;
use crate::format::input::{Line, Token};

/// What a rule is drawn with, and a blank may be too.
const STROKES: [char; 6] = ['-', '=', '_', '+', '*', '~'];
/// Gathering stops at two grids and some rules, but not before this many rows.
const FEWEST_GATHERED: usize = 24;
const ROWS_BEYOND_TWO_GRIDS: usize = 8;
/// So few rows are no grid of their own: they are a footer, or the end of the grid above.
const MOST_STRAY_ROWS: usize = 2;

/// Whether a line is more than a rule or a gap.
pub fn has_cells(line: &Line) -> bool {
    let is_dotted = line.text.contains('.') && !line.text.contains(['-', '=']);
    line.whole().has_symbol() || is_dotted
}

/// The rows from the first line on, without the rules between them.
pub fn gather<'a>(lines: &'a [Line], cut: Cut, margin: Margin) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut follows_gap = false;
    for (index, line) in lines.iter().enumerate() {
        let has_enough = rows.len() >= FEWEST_GATHERED
            && rows.len() > 2 * usual_width(&rows) + ROWS_BEYOND_TWO_GRIDS;
        if has_enough || line.text.len() > MAX_ROW_TEXT {
            break;
        }
        match cut.row(line, index, margin).filter(|_| !line.is_comment()) {
            Some(row) => rows.push(Row { follows_gap: std::mem::take(&mut follows_gap), ..row }),
            None if index == 0 || has_cells(line) => break,
            None => follows_gap |= line.text.trim().is_empty(),
        }
    }
    drop_rules(&mut rows);
    rows
}

/// Dashes are a row only where other rows use dashes for blanks.
fn drop_rules(rows: &mut Vec<Row>) {
    let has_symbols = |row: &Row| row.cells.iter().any(Token::has_symbol);
    let worded = rows.iter().filter(|row| has_symbols(row)).take(MAX_SIZE).cloned().collect_vec();
    let is_used = |cell: &Token| worded.iter().any(|row| row.shows(cell.text));
    let width = usual_width(&worded);
    let mut gap_before_rule = false;
    rows.retain_mut(|row| {
        let may_be_rule = row.cells.iter().any(|cell| cell.text.contains(STROKES));
        let is_like_others = || row.cells.len() == width && row.cells.iter().all(is_used);
        let is_row = !may_be_rule || has_symbols(row) || is_like_others();
        row.follows_gap |= gap_before_rule;
        gap_before_rule = row.follows_gap && !is_row;
        is_row
    });
}

/// How many of the rows make the first grid, and whether a boundary follows them.
pub fn extent(rows: &[Row], size: usize) -> (usize, bool) {
    let (grid, rest) = rows.split_at(size.min(rows.len()));
    let is_known = |cell: &Token| grid.iter().any(|row| row.shows(cell.text));
    let is_footer = |row: &Row| {
        row.cells.len() != size || row.is_strange(is_known) || row.labels() == Some(size)
    };
    let like = rest.iter().take_while(|row| is_within_a_slip(row.cells.len(), size)).count();
    let has_footer = like <= MOST_STRAY_ROWS && rest.first().is_some_and(is_footer);
    let total = grid.len() + if has_footer { 0 } else { like };
    let gaps = (1..total).filter(|&at| rows[at].follows_gap && total - at > MOST_STRAY_ROWS);
    let ends = gaps.chain([total]).collect_vec();
    let precedes_whole_grid = |pair: &&[usize]| pair[0] < size && pair[1] - pair[0] == size;
    let nearest = ends.iter().rev().min_by_key(|end| end.abs_diff(size));
    let two_grids = 2 * size;
    match ends.windows(2).find(precedes_whole_grid).map(|pair| &pair[0]).or(nearest) {
        Some(&end) if end < two_grids => (end, true),
        _ => (grid.len(), false),
    }
}
