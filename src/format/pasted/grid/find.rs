//! Chooses among the ways to read the lines in view.

use super::attempt::attempt;
use super::block::{Block, Fit};
use super::cut::{Cut, Margin};
use super::drawn;
use super::gather::has_cells;
use super::row::Row;
use crate::format::draft::{Draft, Settings};
use crate::format::input::{Line, Token};

/// A rule and an empty line may stand between a heading and the first row.
const MOST_GAPS: usize = 2;

/// The grid that starts on the first line, if one does.
pub fn find(lines: &[Line], settings: &Settings) -> Option<Block> {
    let here = best(lines, settings);
    let readings = |line| Cut::all(lines).filter_map(move |cut| cut.row(line, 0, Margin::None));
    let past_gaps = |from: usize| {
        from + lines[from..].iter().take(MOST_GAPS).take_while(|l| !has_cells(l)).count()
    };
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
    let is_known = |cell: &Token| {
        cell.is_blank()
            || draft.symbols.as_ref().is_some_and(|symbols| symbols.digit(cell.text).is_some())
            || below.iter().take(draft.size()).any(|line| line.text.contains(cell.text))
    };
    let is_like_theirs = row.cells.len() == draft.size() && !row.is_strange(is_known);
    let ends_empty = draft.givens.values().iter().rev().take(draft.size()).all(Option::is_none);
    is_like_theirs || ends_empty && row.shows("")
}

fn best(lines: &[Line], settings: &Settings) -> Option<Block> {
    let first = lines.first()?;
    let outside = first.text.contains(first.signs.bar()).then_some(Margin::Outside);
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
