//! Rows whose cells the markup has already told apart.

use itertools::Itertools;

use crate::board::MIN_SIZE;
use crate::format::base::{At, Format, Share, is_most, message};
use crate::format::draft::{Reading, Settings, cells, counts};
use crate::format::input::Token;
use crate::format::pasted::grid::{USUAL_SIZES, look_like_cells};
use crate::text;

/// A faulty grid has this many blanks, and besides its symbols only a blank and a few slips.
const BLANKS_IN_A_GRID: Share = Share(1, 4);
const MOST_STRANGERS: usize = 4;

/// The width that most rows have.
pub fn usual_width<T>(rows: &[Vec<T>]) -> usize {
    rows.iter().map(Vec::len).sorted().dedup_with_count().max().map_or(0, |(_, width)| width)
}

/// The grid that starts at `at`, or what keeps the rows from being one.
pub fn read(rows: &[Vec<Token>], at: At, format: Format, settings: &Settings) -> Reading {
    let (size, found) = (usual_width(rows), rows.len());
    match rows.iter().find_position(|row| row.len() != size) {
        Some((index, row)) => {
            let at = row.first().map_or(at, |cell| cell.at);
            Err(at.error(counts::wrong_width(size, index, row.len())))
        }
        None if rows.is_empty() => Err(at.error(message!("read-no-rows"))),
        None if found != size => Err(at.error(message!("read-array-height", size, found))),
        None => cells::read(&rows.concat(), format, settings),
    }
}

/// The rows without those labels that run both along the top and down the left side.
pub fn unlabelled(mut rows: Vec<Vec<Token>>) -> Vec<Vec<Token>> {
    let counts_up = |labels: Vec<&Token>| {
        let place = |label: &&Token| {
            label
                .text
                .trim_start_matches(|it| text::names_a_row(it) || text::names_a_column(it))
                .parse()
                .ok()
        };
        let letter = |label: &&Token| label.text.parse::<char>().ok().map(|c| c as usize);
        let rises = |places: Option<Vec<usize>>| {
            places.is_some_and(|places| {
                places.iter().tuple_windows().all(|(a, b)| a.checked_add(1) == Some(*b))
            })
        };
        rises(labels.iter().map(place).collect()) || rises(labels.iter().map(letter).collect())
    };
    let Some((corner, top)) = rows.first().and_then(|row| row.split_first()) else { return rows };
    // Labels make a table one larger than a grid.
    let is_usual_size = USUAL_SIZES.contains(&rows.len());
    if corner.is_blank()
        && !is_usual_size
        && counts_up(top.iter().collect())
        && counts_up(rows[1..].iter().filter_map(|row| row.first()).collect())
    {
        rows.remove(0);
        rows.iter_mut().for_each(|row| _ = row.drain(..row.len().min(1)));
    }
    rows
}

/// Whether a table that may hold anything was meant as a grid. A calendar was not.
pub fn are_meant_as_grid(rows: &[Vec<Token>], found: &Reading) -> bool {
    let (width, cells) = (usual_width(rows), rows.concat());
    let blanks = cells.iter().filter(|cell| cell.is_blank() || cell.text == "0").count();
    let marks = cells.iter().filter(|cell| cell.graphemes().count() <= 1).count();
    let is_small = width.min(rows.len()) < MIN_SIZE;
    let has_few_symbols =
        || cells.iter().map(|cell| cell.text).unique().count() <= width + MOST_STRANGERS;
    !is_small
        && blanks < cells.len()
        && (found.is_ok() && look_like_cells(&cells, false)
            || is_most(marks, cells.len())
                && BLANKS_IN_A_GRID.is_reached(blanks, cells.len())
                && has_few_symbols())
}
