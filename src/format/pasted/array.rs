//! A grid as an array: of rows that are arrays or strings, or of all its cells.

use itertools::Itertools;

use super::grid::{self, look_like_cells};
use crate::board::{MAX_SIZE, MIN_SIZE};
use crate::format::base::{At, CLASSIC_CELLS, CLASSIC_SIZE, Format, message};
use crate::format::draft::{Reading, Settings, cells, counts};
use crate::format::input::{Line, Signs, Token, tidy};
use crate::format::json::{Kind, Node};

/// A list whose length is nearer than this to 81 was meant to be a puzzle.
const NEAR_MISS: usize = 10;
/// It takes this many rows of one width to show that a grid was meant.
const FEWEST_EVEN_ROWS: usize = 3;
/// The rows and columns of what is no sudoku, but near enough to be told so.
const TOO_SMALL: (usize, usize) = (3, 3);

/// The array as one grid, if it is one or was meant to be.
pub fn read(array: &Node, settings: &Settings) -> Option<Reading> {
    let items = array.children();
    let is_mark = |text: &str| text.chars().count() < MIN_SIZE || Signs::USUAL.is_blank(text);
    let are_81_cells = items.len() == CLASSIC_CELLS
        && items.iter().any(|item| item.children().len() != CLASSIC_SIZE);
    let is_flat = are_81_cells || items.iter().all(|item| item.text().is_some_and(is_mark));
    // Cells that say which row they are in may be in some other order.
    let is_in_order =
        || items.iter().filter_map(|cell| cell.get(&["row", "y"])?.number()).is_sorted();
    match (is_flat && is_in_order()).then(|| texts(items)).flatten() {
        Some(cells) => of_cells(&tokens(&cells), settings),
        None if items.iter().all(|item| item.text().is_some()) => of_strings(items, settings),
        None if items.iter().any(Node::is_object) => None,
        None => of_rows(array, settings),
    }
}

fn of_cells(cells: &[Token], settings: &Settings) -> Option<Reading> {
    let is_near =
        counts::side(cells.len()).is_some() || cells.len().abs_diff(CLASSIC_CELLS) < NEAR_MISS;
    let found = is_near.then(|| cells::read(cells, Format::Json, settings))?;
    (found.is_ok() || cells.len() > MAX_SIZE && look_like_cells(cells, false)).then_some(found)
}

fn of_strings(rows: &[Node], settings: &Settings) -> Option<Reading> {
    let line = |row: &Node| Line::inner(row.text().unwrap_or_default(), row.at.right(1));
    let block = grid::find(&rows.iter().take(grid::VIEW).map(line).collect_vec(), settings)?;
    (block.lines >= rows.len()).then_some(block.draft)
}

fn of_rows(array: &Node, settings: &Settings) -> Option<Reading> {
    let rows = array.children();
    let width = |row: &Node| row.children().len();
    let (even_rows, size) = rows.iter().map(width).sorted().dedup_with_count().max()?;
    let texts = texts(rows.iter().flat_map(Node::children))?;
    let cells = tokens(&texts);

    // The items may be whole puzzles, and not rows.
    let are_grids = rows.iter().flat_map(Node::children).all(|cell| width(cell) == size);
    let marks = cells.iter().map(|cell| cell.text).counts();
    // In one large grid only the blank is commoner than a row is long.
    let has_one_common_mark = marks.values().filter(|&&count| count > size).count() == 1;
    let are_small = |side: usize| marks.len() <= side + 1 && !has_one_common_mark;
    let are_flat_grids = counts::side(size).is_some_and(|side| size > MAX_SIZE || are_small(side));
    if are_grids
        || are_flat_grids
        || even_rows < FEWEST_EVEN_ROWS
        || size < MIN_SIZE && (size, rows.len()) != TOO_SMALL
    {
        return None;
    }
    let found = match rows.iter().find_position(|row| width(row) != size) {
        Some((index, row)) => Err(row.at.error(counts::wrong_width(size, index, width(row)))),
        None if rows.len() != size => {
            let found = rows.len();
            Err(array.at.error(message!("read-array-height", size, found)))
        }
        None => cells::read(&cells, Format::Json, settings),
    };
    (found.is_ok() || look_like_cells(&cells, false)).then_some(found)
}

fn tokens(texts: &[(String, At)]) -> Vec<Token<'_>> {
    texts.iter().map(|(text, at)| Token::new(text, *at)).collect()
}

fn texts<'a>(cells: impl IntoIterator<Item = &'a Node>) -> Option<Vec<(String, At)>> {
    cells.into_iter().map(|cell| Some((cell_text(cell)?, cell.at))).collect()
}

/// The text of a value that could be one cell: a mark, a list of candidates or `{"value": 5}`.
fn cell_text(node: &Node) -> Option<String> {
    // A longer text may be a whole puzzle.
    let short = |node: &Node| {
        node.text()
            .filter(|text| text.chars().count() < MIN_SIZE * MIN_SIZE)
            .map(|text| tidy::line(text, Signs::USUAL).trim().to_owned())
    };
    if node.is_object() {
        let value = short(node.get(&["value", "digit", "val", "number"])?)?;
        let flag = node.get(&["given", "isGiven", "fixed", "isFixed"]);
        let is_placed = flag.is_some_and(|flag| !flag.is_set());
        return Some(if is_placed && value.parse().is_ok_and(|n: u8| n > 0) {
            format!("u{value}")
        } else {
            value
        });
    }
    match &node.kind {
        Kind::Group(list) if list.len() <= CLASSIC_SIZE => list.iter().map(short).collect(),
        _ => short(node),
    }
}
