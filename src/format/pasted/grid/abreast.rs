//! Grids that stand side by side, and how to tell them from the boxes of a larger one.

use itertools::Itertools;

use super::block::{Block, Fit};
use super::cut::{Cut, Margin};
use super::find::find;
use super::gather::has_cells;
use super::likeness::look_like_cells;
use super::seams::Seams;
use super::sheet::USUAL_SIZES;
use crate::board::{BoxShape, MIN_SIZE};
use crate::format::base::{CLASSIC_SIZE, is_most, message};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::{Line, Token};
use crate::format::pasted::{clash, line};

/// Column numbers, a rule and an empty line may stand above a grid's first row.
const MOST_LINES_ABOVE: usize = 3;

/// Grids side by side, from left to right.
struct Band {
    grids: Vec<Reading>,
    /// How many lines it takes up.
    lines: usize,
    has_visible_seams: bool,
    /// How many of the grids cannot be read, and how many repeat a given in a house.
    faults: usize,
    clashes: usize,
}

/// The grids that start side by side on the first line, and how many lines they take up. `whole` is
/// the same text as one grid. `is_expected` says that the page has had grids side by side before.
pub fn find_abreast(
    lines: &[Line],
    whole: Option<&Block>,
    is_expected: bool,
    settings: &Settings,
) -> Option<(Vec<Reading>, usize)> {
    let first = &lines[0];
    let top_row = lines.iter().find(|line| has_cells(line))?;
    let one = whole.and_then(|block| block.draft.as_ref().ok());
    let marks = || top_row.whole().words().flat_map(Token::graphemes).collect_vec();
    let is_worth_trying = match one {
        Some(one) => may_be_several(one, marks().len()),
        None => whole.is_some() || has_cells(first) && look_like_cells(&marks(), true),
    };
    is_worth_trying.then_some(())?;
    let band = Seams::all(lines)
        .filter_map(|seams| Band::read(lines, &seams, settings))
        .filter(|band| band.is_plausible(whole) && !band.is_a_puzzle_a_line(lines, settings))
        .min_by_key(|band| band.faults + band.clashes)?;
    let (Some(whole), Some(one)) = (whole, one) else { return Some(band.announced()) };

    let (size, small) = (one.size(), band.size());
    let have_givens = |least| band.puzzles().all(|grid| grid.givens.entries().count() >= least);
    let are_sound = band.faults + band.clashes == 0;
    let is_several = match settings.size() {
        _ if one.lists.is_some() && !band.has_visible_seams => false,
        _ if size <= small => are_sound,
        Some(chosen) => chosen == small,
        None if !band.has_visible_seams => are_sound && have_givens(small) && clash::is_in(one),
        None if !have_givens(1) => false,
        None if is_expected || clash::is_in(one) => true,
        // Gaps that part the rows as well as the columns draw the large grid's boxes.
        None if lines[..band.lines].iter().any(|line| line.text.trim().is_empty()) => false,
        None => {
            let shape = |size| {
                let shape = BoxShape::usual(size).unwrap_or(BoxShape { height: 1, width: size });
                format!("{}x{}", shape.height, shape.width)
            };
            let (boxes, small_boxes) = (shape(size), shape(small));
            let fault = message!("read-one-or-several", size, small, boxes, small_boxes);
            return Some((vec![Err(one.at.error(fault))], whole.lines));
        }
    };
    is_several.then(|| band.announced())
}

/// Whether a grid shows too few symbols for its size, or has room in its first row for another.
/// Its lists of candidates may be rows of boxes.
fn may_be_several(one: &Draft, marks_in_row: usize) -> bool {
    let symbols = one.givens.entries().map(|given| given.digit).unique().count();
    let has_room_for_two = one.size() >= 2 * MIN_SIZE;
    has_room_for_two && !one.is_only_a_map && !is_most(symbols, one.size())
        || marks_in_row >= 2 * one.size()
        || one.lists.is_some()
}

impl Band {
    fn read(lines: &[Line], seams: &Seams, settings: &Settings) -> Option<Self> {
        let strips = seams.strips(lines);
        let blocks = strips.iter().map(|strip| first_grid(strip, settings)).collect_vec();
        let end = blocks.iter().flatten().filter(|b| b.draft.is_ok()).map(|b| b.lines).max()?;
        // Labels and remarks may stand beside the grids, but no cells may be left over.
        let is_used_up = |(strip, block): (&Vec<Line>, &Option<Block>)| {
            let mut rest = strip.iter().take(end).skip(block.as_ref().map_or(0, |b| b.lines));
            let is_cell = |c: char| c == '.' || c.is_ascii_digit();
            rest.all(|line| line.text.matches(is_cell).count() < MIN_SIZE)
        };
        strips.iter().zip(&blocks).all(is_used_up).then_some(())?;
        let grids = blocks.into_iter().flatten().map(|block| block.draft).collect_vec();
        let rows = lines[..end].iter().filter(|line| has_cells(line)).collect_vec();
        let showing = rows.iter().filter(|row| seams.show_in(row)).count();
        (grids.len() > 1).then(|| Self {
            lines: end,
            has_visible_seams: is_most(showing, rows.len()),
            faults: grids.iter().filter(|grid| grid.is_err()).count(),
            clashes: grids.iter().flatten().filter(|grid| clash::is_in(grid)).count(),
            grids,
        })
    }

    fn puzzles(&self) -> impl Iterator<Item = &Draft> {
        self.grids.iter().flatten().filter(|grid| !grid.is_only_a_map)
    }

    fn size(&self) -> usize {
        self.grids.iter().flatten().map(Draft::size).max().unwrap_or(0)
    }

    fn is_plausible(&self, whole: Option<&Block>) -> bool {
        let (count, size) = (self.grids.len(), self.size());
        // A box of a larger grid passes for a small grid in an alphabet of its own.
        let may_be_boxes = size < CLASSIC_SIZE;
        let symbols = self.puzzles().flat_map(|grid| {
            let spell = |digit| grid.symbols.as_ref().map(|symbols| &symbols[digit]);
            grid.givens.entries().map(move |given| spell(given.digit))
        });
        let share_symbols = !may_be_boxes || symbols.unique().count() <= size;
        let goes_on_below = whole.is_some_and(|whole| whole.lines > self.lines);
        let may_have_faults = self.has_visible_seams
            && !is_most(self.faults, count)
            && !(may_be_boxes && goes_on_below);
        let may_have_clashes = self.has_visible_seams && count != size;
        let has_givens = |grid: &Draft| grid.givens.entries().next().is_some();
        let are_ordinary = USUAL_SIZES.contains(&size) && self.puzzles().all(has_givens);
        share_symbols
            && (self.has_visible_seams || are_ordinary)
            && (self.faults == 0 || may_have_faults)
            && (!is_most(self.clashes, count) || may_have_clashes)
    }

    /// Whether each line is a sound puzzle by itself, with gaps between its rows.
    fn is_a_puzzle_a_line(&self, lines: &[Line], settings: &Settings) -> bool {
        let is_puzzle = |line| match line::read_short(line, settings, false) {
            Some(Ok(draft)) => draft.size() >= self.size() && !clash::is_in(&draft),
            _ => false,
        };
        lines[..self.lines].iter().filter(|line| has_cells(line)).all(is_puzzle)
    }

    fn announced(mut self) -> (Vec<Reading>, usize) {
        for grid in self.grids.iter_mut().flatten() {
            grid.notes.push(message!("guess-side-by-side"));
        }
        (self.grids, self.lines)
    }
}

/// The grid at the top of a strip, with the lines above it counted in.
fn first_grid(strip: &[Line], settings: &Settings) -> Option<Block> {
    let is_heading = |line: &&Line| {
        let mut rows = Cut::all(strip).filter_map(|cut| cut.row(line, 0, Margin::None));
        !has_cells(line) || rows.any(|row| row.labels().is_some())
    };
    let headings = strip.iter().take(MOST_LINES_ABOVE).take_while(is_heading).count();
    let below = |skip| {
        let block = find(&strip[skip..], settings)?;
        Some(Block { lines: skip + block.lines, ..block })
    };
    // The first of the best, since `max` takes the last.
    (0..=headings).rev().filter_map(below).max_by_key(|block| block.fit >= Fit::Open)
}
