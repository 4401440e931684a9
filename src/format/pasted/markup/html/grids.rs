//! Which tables are grids.

use itertools::Itertools;

use super::Found;
use super::page::{Table, TableCell};
use crate::board::{BoxShape, Cell};
use crate::format::base::{Format, message};
use crate::format::draft::{Draft, Partition, Reading, Settings};
use crate::format::input::{Line, Token};
use crate::format::pasted::markup::rows;
use crate::format::pasted::{line, prose, traces};

/// Adds the table if it is a grid, and otherwise the puzzles in its cells.
pub fn find(table: &Table, settings: &Settings, found: &mut Found) {
    if let Some(grid) = read(table, settings) {
        return found.grids.push(grid);
    }
    for cell in table.rows.iter().flatten() {
        if traces::of_puzzle(&cell.text) {
            match line::read(&Line::inner(cell.text.trim(), cell.at), settings) {
                Some(Ok(draft)) => found.grids.push(Ok(Draft { format: Format::Html, ..draft })),
                _ => found.passed_over.push(cell.at.line),
            }
        }
        cell.tables.iter().for_each(|inner| find(inner, settings, found));
    }
}

fn read(table: &Table, settings: &Settings) -> Option<Reading> {
    let outer = data(table);
    let (boxes, cells) =
        joined_boxes(&outer).map_or((None, outer), |(shape, rows)| (Some(shape), rows));
    cells.iter().flatten().all(|cell| cell.tables.is_empty()).then_some(())?;
    let texts = cells
        .iter()
        .map(|row| {
            row.iter().map(|cell| cell.text.split_whitespace().collect::<String>()).collect_vec()
        })
        .collect_vec();
    let tokens = cells.iter().zip(&texts).map(|(row, texts)| {
        row.iter().zip(texts).map(|(cell, text)| Token::new(text, cell.at)).collect()
    });
    let tokens = rows::unlabelled(tokens.collect());
    let grid = rows::read(&tokens, table.at, Format::Html, settings);
    let complete = |mut draft: Draft| {
        let labels = cells.len() - draft.size();
        let cells =
            cells[labels..].iter().flat_map(|row| row.iter().skip(labels).copied()).collect_vec();
        set_work_apart(&mut draft, &cells);
        if cells.iter().any(|cell| cell.has_small_print) {
            draft.unread.push(message!("unread-small-print").as_data());
        }
        let heading = table.heading.split_whitespace().join(" ");
        Draft {
            title: prose::as_title(Token::new(&heading, table.at)).map(String::from),
            partition: draft.partition.or(boxes.map(Partition::Boxes)),
            ..draft
        }
    };
    rows::are_meant_as_grid(&tokens, &grid).then(|| grid.map(complete))
}

/// The rows of cells, without headers, or a title or a footer that runs across the table.
fn data(table: &Table) -> Vec<Vec<&TableCell>> {
    let has_data = table.rows.iter().flatten().any(|cell| !cell.is_header);
    let rows = table
        .rows
        .iter()
        .map(|row| row.iter().filter(|cell| !(has_data && cell.is_header)).collect_vec());
    rows.filter(|row| row.len() > 1).collect()
}

/// The shape of the boxes and the rows of the grid, if each cell holds a box as a table.
fn joined_boxes<'a>(bands: &[Vec<&'a TableCell>]) -> Option<(BoxShape, Vec<Vec<&'a TableCell>>)> {
    let shape = BoxShape { height: bands.first()?.len(), width: bands.len() };
    let as_box = |cell: &&'a TableCell| {
        let rows = data(cell.tables.iter().exactly_one().ok()?);
        (rows.len() == shape.height && rows.iter().all(|row| row.len() == shape.width))
            .then_some(rows)
    };
    let mut rows = Vec::new();
    for band in bands {
        let boxes: Vec<_> = band.iter().map(as_box).collect::<Option<_>>()?;
        rows.extend(
            (0..shape.height).map(|row| boxes.iter().flat_map(|rows| rows[row].clone()).collect()),
        );
    }
    Some((shape, rows))
}

/// On a form whose givens are fixed, what can be changed is the player's.
fn set_work_apart(draft: &mut Draft, cells: &[&TableCell]) {
    let filled = Cell::all(draft.size()).zip(cells).filter(|&(at, _)| draft.givens[at].is_some());
    let (placed, fixed): (Vec<_>, Vec<_>) = filled.partition(|(_, cell)| cell.is_editable);
    for (cell, _) in placed.into_iter().filter(|_| !fixed.is_empty()) {
        draft.placed[cell] = draft.givens[cell].take();
    }
}
