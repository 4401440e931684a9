//! How a draft and the caller's options make a position.

use super::draft::{Draft, Layout};
use super::error::{ReadError, printable};
use super::settings::Settings;
use super::{Entry, Format, MarksKind, ReadOptions};
use crate::board::{
    BoardError, BoxShape, Cell, DigitSet, Geometry, Grid, Marks, PerCell, Position, Puzzle,
};

/// Turns drafts into entries. It keeps the last geometry, because one is costly to build.
#[derive(Default)]
pub(super) struct Builder {
    last: Option<(Layout, Vec<Vec<Cell>>, Geometry)>,
}

impl Builder {
    pub fn build(&mut self, mut draft: Draft, settings: &Settings) -> Result<Entry, ReadError> {
        let (size, at) = (draft.size(), draft.at);
        if draft.is_only_a_map {
            return Err(at.error("this is a map of regions; expected a grid of givens beside it"));
        }
        let flag = settings.options.regions.as_ref().map_or("box", |_| "regions");
        if let (Some(asked), Some(own)) = (&settings.layout, &draft.layout)
            && asked != own
            && asked.geometry().ok() != own.geometry().ok()
        {
            draft.notes.push(format!("--{flag} takes the place of the input's own layout"));
        }
        let stated = settings.layout.clone().or(draft.layout.take());
        let boxes_are_assumed = stated.is_none() && size.isqrt().pow(2) != size;
        let layout = stated.or(BoxShape::usual(size).map(Layout::Boxes)).ok_or_else(|| {
            let cause = BoardError::NoBoxes(size);
            at.error(format!("{cause}; give --regions, or --box 1x{size} for a Latin square"))
        })?;
        if let (true, Layout::Boxes(BoxShape { height, width })) = (boxes_are_assumed, &layout) {
            draft.notes.push(format!(
                "took the boxes of the {size}x{size} grid to be {height} high and {width} wide; \
                 --box {width}x{height} makes them tall"
            ));
        }
        let houses = std::mem::take(&mut draft.extra_houses);
        let geometry = self.geometry(layout, houses, &settings.options).map_err(|e| at.error(e))?;
        if geometry.size() != size {
            let other = geometry.size();
            return Err(at.error(format!(
                "--{flag} is for a {other}x{other} grid, but this one is {size}x{size}"
            )));
        }
        if let Some(symbols) = settings.symbols_for(size, at)? {
            draft.symbols = Some(symbols.clone());
        }
        let position =
            position(&mut draft, geometry, settings.options.marks).map_err(|e| at.error(e))?;
        let Draft { format, notes, givens_are_certain, .. } = draft;
        Ok(Entry { position, line: at.line, format, notes, givens_are_certain, boxes_are_assumed })
    }

    fn geometry(
        &mut self,
        layout: Layout,
        houses: Vec<Vec<Cell>>,
        options: &ReadOptions,
    ) -> Result<Geometry, BoardError> {
        if let Some((.., geometry)) = self.last.as_ref().filter(|l| l.0 == layout && l.1 == houses)
        {
            return Ok(geometry.clone());
        }
        let mut geometry = layout.geometry()?;
        if !houses.is_empty() {
            geometry = geometry.with_houses(houses.clone())?;
        }
        if options.diagonal {
            geometry = geometry.with_diagonals()?;
        }
        if options.windoku {
            geometry = geometry.with_windows()?;
        }
        self.last = Some((layout, houses, geometry.clone()));
        Ok(geometry)
    }
}

fn position(
    draft: &mut Draft,
    geometry: Geometry,
    chosen: Option<MarksKind>,
) -> Result<Position, BoardError> {
    let (size, all) = (draft.size(), geometry.digits());
    let mut puzzle = Puzzle::new(geometry, draft.givens.clone())?;
    if let Some(symbols) = draft.symbols.take() {
        puzzle = puzzle.with_symbols(symbols)?;
    }
    if let Some(title) = draft.title.take().filter(|title| !title.trim().is_empty()) {
        let is_stored = draft.format == Format::Json;
        puzzle = puzzle.with_title(if is_stored { title } else { printable(title.trim()) });
    }
    if let Some(allowed) = draft.allowed.take() {
        puzzle = puzzle.with_allowed(allowed)?;
    }
    let Some(lists) = draft.lists.take() else {
        return Position::from(puzzle).with_placed(draft.placed.clone());
    };

    let is_complete = lists.iter().all(|(cell, list)| list.is_some() || !draft.is_open(cell));
    let usual = if is_complete { MarksKind::All } else { MarksKind::Notes };
    let kind = chosen.or(draft.lists_kind).unwrap_or(usual);
    if chosen.is_none() && (draft.format != Format::Json || draft.lists_kind.is_none()) {
        let meaning = match kind {
            MarksKind::Rules => "part of the puzzle",
            MarksKind::All => "all that the player has left",
            MarksKind::Notes => "jottings that eliminate nothing",
        };
        draft.notes.push(format!("took the candidate lists to be {meaning} (--marks {kind})"));
    }
    let filled = |cell| draft.givens[cell].or(draft.placed[cell]).map(DigitSet::from);
    let mut lists = PerCell::from_fn(size, |cell| match kind {
        MarksKind::Rules => draft.givens[cell].map(DigitSet::from).or(lists[cell]).unwrap_or(all),
        MarksKind::All => lists[cell].or(filled(cell)).unwrap_or(all),
        MarksKind::Notes => lists[cell].unwrap_or_default(),
    });
    if kind == MarksKind::Rules {
        draft.givens_are_certain = true;
        let domains = puzzle.domains();
        let allowed = PerCell::from_fn(size, |cell| domains[cell] & lists[cell]);
        if allowed != domains {
            puzzle = puzzle.with_allowed(allowed)?;
        }
        return Position::from(puzzle).with_placed(draft.placed.clone());
    }
    let position = Position::from(puzzle).with_placed(draft.placed.clone())?;
    if draft.lists_need_pruning {
        let domains = Grid::from(&position).domains();
        Cell::all(size).for_each(|cell| lists[cell] &= domains[cell]);
    }
    position.with_marks(if kind == MarksKind::All {
        Marks::Candidates(lists)
    } else {
        Marks::Notes(lists)
    })
}
