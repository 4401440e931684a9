//! How a draft and the caller's options make a position.

use super::settings::Settings;
use super::stated::{Draft, Partition};
use super::{rule_line, rules};
use crate::board::{
    BoardError, BoxShape, Cell, ClueKind, DigitSet, Geometry, Grid, Marks, PerCell, Position,
    Puzzle, disjoint_groups,
};
use crate::format::base::{Fault, Format, MarksKind, Message, ReadOptions, message, quoted};
use crate::text::printable;

/// One puzzle of an input, and how it was read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with the player's work if the format has any.
    pub position: Position,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The format that it was found in.
    pub format: Format,
    /// What was inferred, for the user to check. A collection may repeat a note.
    pub notes: Vec<String>,
    /// False where the format shows givens and the player's digits alike.
    pub givens_are_certain: bool,
    /// True where the boxes are not square and nothing said which way they lie.
    pub boxes_are_assumed: bool,
}

/// Turns drafts into entries. A collection repeats its geometry and its notes, which are costly to
/// build and to put into words, so it keeps the last of each.
#[derive(Default)]
pub struct Builder {
    last: Option<(Partition, Vec<Vec<Cell>>, Geometry)>,
    last_notes: (Vec<Message>, Vec<String>),
}

impl Builder {
    pub fn build(&mut self, mut draft: Draft, settings: &Settings) -> Result<Entry, Fault> {
        let (size, at) = (draft.size(), draft.at);
        if draft.is_only_a_map {
            return Err(at.error(message!("read-map-alone")));
        }
        let option = settings.options.regions.as_ref().map_or("box", |_| "regions");
        if let (Some(asked), Some(own)) = (&settings.partition, &draft.partition)
            && asked != own
            && asked.geometry().ok() != own.geometry().ok()
        {
            draft.notes.push(message!("guess-layout-overruled", option));
        }
        let stated = settings.partition.clone().or(draft.partition.take());
        let boxes_are_assumed = stated.is_none() && size.isqrt().pow(2) != size;
        let partition =
            stated.or(BoxShape::usual(size).map(Partition::Boxes)).ok_or_else(|| {
                at.error(message!("read-no-boxes", fault = BoardError::NoBoxes(size), size))
            })?;
        if let (true, Partition::Boxes(BoxShape { height, width })) =
            (boxes_are_assumed, &partition)
        {
            draft.notes.push(message!("guess-boxes", size, height = *height, width = *width));
        }
        for rule in &settings.options.rules {
            let in_rule =
                |fault| at.error(message!("read-declared-rule", rule = quoted(rule), fault));
            rule_line::apply(rule, &mut draft).map_err(in_rule)?;
        }
        if !settings.options.rules.is_empty() {
            rules::reconsider(&mut draft);
        }
        let houses = take_houses(&mut draft, &partition).map_err(|e| at.error(e))?;
        let mut geometry =
            self.geometry(partition, houses, &settings.options).map_err(|e| at.error(e))?;
        if geometry.size() != size {
            let other = geometry.size();
            return Err(at.error(message!("read-layout-misfit", option, other, size)));
        }
        if !draft.clues.is_empty() {
            geometry = geometry.with_clues(draft.clues.drain(..)).map_err(|e| at.error(e))?;
        }
        if let Some(symbols) = settings.symbols_for(size, at)? {
            draft.symbols = Some(symbols.clone());
        }
        if settings.options.ignore_unread {
            draft.unread.clear();
        }
        let position =
            position(&mut draft, geometry, settings.options.marks).map_err(|e| at.error(e))?;
        let Draft { format, notes, givens_are_certain, .. } = draft;
        if notes != self.last_notes.0 {
            let texts = notes.iter().map(Message::text).collect();
            self.last_notes = (notes, texts);
        }
        let notes = self.last_notes.1.clone();
        Ok(Entry { position, line: at.line, format, notes, givens_are_certain, boxes_are_assumed })
    }

    fn geometry(
        &mut self,
        partition: Partition,
        houses: Vec<Vec<Cell>>,
        options: &ReadOptions,
    ) -> Result<Geometry, BoardError> {
        if let Some((.., geometry)) =
            self.last.as_ref().filter(|l| l.0 == partition && l.1 == houses)
        {
            return Ok(geometry.clone());
        }
        let mut geometry = partition.geometry()?;
        if !houses.is_empty() {
            geometry = geometry.with_houses(houses.clone())?;
        }
        if options.diagonal {
            geometry = geometry.with_diagonals()?;
        }
        if options.windoku {
            geometry = geometry.with_windows()?;
        }
        self.last = Some((partition, houses, geometry.clone()));
        Ok(geometry)
    }
}

/// The extra houses, with the clues that are only that. A cage stays one beside other clues.
fn take_houses(draft: &mut Draft, partition: &Partition) -> Result<Vec<Vec<Cell>>, BoardError> {
    let (mut houses, clues) =
        (std::mem::take(&mut draft.extra_houses), std::mem::take(&mut draft.clues));
    let has_only_houses = clues.iter().all(|clue| draft.is_house(clue));
    for clue in clues {
        match draft.is_house(&clue) && (has_only_houses || clue.kind() == ClueKind::ExtraRegion) {
            true => houses.push(clue.cells().to_vec()),
            false => draft.clues.push(clue),
        }
    }
    if draft.has_disjoint_groups {
        houses.extend(disjoint_groups(partition.geometry()?.regions()));
    }
    Ok(houses)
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
    if !draft.unread.is_empty() {
        puzzle = puzzle.with_unread(std::mem::take(&mut draft.unread));
    }
    if !draft.doubtful.is_empty() {
        puzzle = puzzle.with_doubtful(draft.doubtful.drain(..));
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
        draft.notes.push(message!("guess-lists", kind = kind.name()));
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
        let domains = Grid::as_stated(&position).domains();
        Cell::all(size).for_each(|cell| lists[cell] &= domains[cell]);
    }
    position.with_marks(if kind == MarksKind::All {
        Marks::Candidates(lists)
    } else {
        Marks::Notes(lists)
    })
}
