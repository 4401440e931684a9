//! Reads the lines in view as a grid, cut in one way.

use itertools::Itertools;

use super::block::{Block, Fit};
use super::cut::{Cut, Margin};
use super::gather::{extent, gather};
use super::likeness::{
    are_small_puzzles, is_fragment, is_prose, look_like_cells, may_start_a_map, repeats_like_a_map,
};
use super::row::{self, Row, usual_width};
use super::{drawn, sheet};
use crate::board::{BoardError, MAX_SIZE, MIN_SIZE};
use crate::format::base::{CLASSIC_SIZE, Fault, Format, is_most, message};
use crate::format::draft::{Partition, Settings, cells, counts};
use crate::format::input::{Line, Token};

/// A 3x3 is no sudoku, but is near enough to be told so.
const NARROWEST: usize = 3;
/// It takes this many rows of one width to show that a grid was meant.
const FEWEST_EVEN_ROWS: usize = 3;

pub fn attempt(lines: &[Line], cut: Cut, margin: Margin, settings: &Settings) -> Option<Block> {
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
    let are_long_lines = size > MAX_SIZE && (count < MAX_SIZE || rows[0].cells.len() != size);
    let may_be_lines = cut == Cut::Characters && settings.options.from.is_none();
    if size < NARROWEST
        || are_long_lines
        || may_be_lines && are_small_puzzles(rows, size)
        || is_wordy && !repeats_like_a_map(rows)
    {
        return None;
    }

    let tokens = rows.iter().flat_map(|row| row.cells.iter().copied()).collect_vec();
    let read = || {
        check_shape(rows, size)?;
        let format = if matches!(cut, Cut::Fields(_)) { Format::Csv } else { Format::Grid };
        let mut draft = cells::read(&tokens, format, settings)?;
        if matches!(cut, Cut::Words | Cut::Characters) && !draft.is_only_a_map {
            draft.partition = drawn::boxes(lines, rows, settings)?.map(Partition::Boxes);
        }
        draft.notes.extend(crop.note);
        Ok(draft)
    };
    let draft = read();
    let even_rows = rows.iter().filter(|row| row.cells.len() == size).count();
    let is_even = even_rows >= FEWEST_EVEN_ROWS && is_most(even_rows, count);
    let is_bare_square = count == size && is_closed && margin == Margin::None;
    let are_cells = |tokens: &[Token]| look_like_cells(tokens, cut == Cut::Characters);
    let is_broken_grid = || {
        is_even
            && (size >= MIN_SIZE || is_bare_square)
            && (repeats_like_a_map(rows) || are_cells(&tokens) && are_cells(&rows[0].cells))
    };
    let fit = match draft {
        Ok(_) if is_closed => Fit::Exact,
        Ok(_) => Fit::Open,
        Err(_) if is_broken_grid() || size == CLASSIC_SIZE && is_fragment(&tokens) => {
            Fit::Near(even_rows)
        }
        Err(_) => return None,
    };
    Some(Block { draft, lines: crop.lines.max(rows.last()?.index + 1), fit })
}

fn check_shape(rows: &[Row], size: usize) -> Result<(), Fault> {
    if let Some((index, row)) = rows.iter().find_position(|row| row.cells.len() != size) {
        let last = row.cells[row.cells.len() - 1];
        let at = row.cells.get(size).map_or(last.at.right(last.text.chars().count()), |c| c.at);
        return Err(at.error(counts::wrong_width(size, index, row.cells.len())));
    }
    let (first, found) = (rows[0].cells[0].at, rows.len());
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(first.error(BoardError::Size(size)));
    }
    if found != size {
        let fault = message!("read-grid-height", size, line = first.line, found);
        return Err(rows[size.min(found - 1)].cells[0].at.error(fault));
    }
    Ok(())
}
