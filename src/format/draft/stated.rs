//! What a reader found.

use crate::board::{
    BoardError, BoxShape, Cell, Clue, ClueKind, Digit, DigitSet, Geometry, PerCell, Symbols,
    diagonals, windows,
};
use crate::format::base::{At, Fault, Format, MarksKind, Message};
use crate::text::printable;

/// The first of what is unread shows well enough that something is.
const MOST_UNREAD: usize = 32;
const MOST_CHARACTERS_UNREAD: usize = 500;
const ELLIPSIS: &str = "...";

/// A puzzle that a reader found, or its fault.
pub type Reading = Result<Draft, Fault>;

/// How a grid is cut into boxes or regions.
#[derive(Clone, PartialEq)]
pub enum Partition {
    Boxes(BoxShape),
    Regions(PerCell<usize>),
}

impl Partition {
    pub fn geometry(&self) -> Result<Geometry, BoardError> {
        match self {
            Self::Boxes(shape) => Geometry::boxed(*shape),
            Self::Regions(labels) => Geometry::jigsaw(labels),
        }
    }
}

/// A puzzle as its text states it. `None` is what the text leaves unsaid.
pub struct Draft {
    pub format: Format,
    pub at: At,
    pub givens: PerCell<Option<Digit>>,
    pub givens_are_certain: bool,
    pub placed: PerCell<Option<Digit>>,
    /// Lists that can only be rules.
    pub allowed: Option<PerCell<DigitSet>>,
    /// Lists whose meaning the caller may choose.
    pub lists: Option<PerCell<Option<DigitSet>>>,
    pub lists_kind: Option<MarksKind>,
    /// Whether the lists still hold digits that a filled cell rules out.
    pub lists_need_pruning: bool,
    pub partition: Option<Partition>,
    /// Whether there is nothing here but the regions of a neighbouring puzzle.
    pub is_only_a_map: bool,
    pub extra_houses: Vec<Vec<Cell>>,
    /// Whether the cells at each place in the regions are houses too.
    pub has_disjoint_groups: bool,
    pub clues: Vec<Clue>,
    pub symbols: Option<Symbols>,
    pub title: Option<String>,
    /// What may stand for a rule and was not understood, each quoted or described.
    pub unread: Vec<String>,
    pub doubtful: Vec<Cell>,
    pub notes: Vec<Message>,
}

impl Draft {
    pub fn new(format: Format, at: At, size: usize) -> Self {
        Self {
            format,
            at,
            givens: PerCell::filled(size, None),
            givens_are_certain: true,
            placed: PerCell::filled(size, None),
            allowed: None,
            lists: None,
            lists_kind: None,
            lists_need_pruning: false,
            partition: None,
            is_only_a_map: false,
            extra_houses: Vec::new(),
            has_disjoint_groups: false,
            clues: Vec::new(),
            symbols: None,
            title: None,
            unread: Vec::new(),
            doubtful: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.givens.size()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.givens[cell].or(self.placed[cell]).is_none()
    }

    /// Records a cell's pencil marks, if it has any.
    pub fn mark(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            let size = self.size();
            self.lists.get_or_insert_with(|| PerCell::filled(size, None))[cell] = Some(digits);
        }
    }

    /// Records one more pencil mark.
    pub fn add_mark(&mut self, cell: Cell, digit: Digit) {
        let others = self.lists.as_ref().and_then(|lists| lists[cell]).unwrap_or_default();
        self.mark(cell, others | DigitSet::from(digit));
    }

    /// Makes a house of the diagonal that falls from the top left, or of the other one.
    pub fn add_diagonal(&mut self, from_top_left: bool) {
        let [falling, rising] = diagonals(self.size());
        self.extra_houses.push(if from_top_left { falling } else { rising });
    }

    pub fn add_diagonals(&mut self) {
        self.add_diagonal(true);
        self.add_diagonal(false);
    }

    /// Makes houses of the windows of a Windoku. Gives false if this size has none.
    pub fn add_windows(&mut self) -> bool {
        let windows = windows(self.size());
        let has_windows = !windows.is_empty();
        self.extra_houses.extend(windows);
        has_windows
    }

    /// Fails if the clue is not well formed.
    pub fn add_clue(&mut self, clue: Clue) -> Result<(), Message> {
        self.clues.push(clue.fitted(self.size()).map_err(BoardError::from)?);
        Ok(())
    }

    /// A total of 0 is none, and a cage of one cell then says nothing.
    pub fn add_cage(&mut self, total: u32, cells: Vec<Cell>) {
        if total > 0 || cells.len() > 1 {
            self.clues
                .push(Clue::new(ClueKind::Cage, cells).with_value((total > 0).then_some(total)));
        }
    }

    /// Keeps the digits of these cells apart, however many they are.
    pub fn add_region(&mut self, cells: Vec<Cell>) {
        self.clues.push(Clue::new(ClueKind::ExtraRegion, cells));
    }

    pub fn has(&self, kind: ClueKind) -> bool {
        self.clues.iter().any(|clue| clue.kind() == kind)
    }

    /// Whether a clue says no more than a house of its cells would.
    pub fn is_house(&self, clue: &Clue) -> bool {
        matches!(clue.kind(), ClueKind::Cage | ClueKind::ExtraRegion)
            && clue.cells().len() == self.size()
            && clue.value().is_none_or(|total| total as i32 == DigitSet::all(self.size()).total())
    }

    /// Leaves only rows and columns, as in a Latin square.
    pub fn remove_boxes(&mut self) {
        self.partition = Some(Partition::Boxes(BoxShape { height: 1, width: self.size() }));
    }

    /// Records something that may stand for a rule, and that was not understood.
    pub fn leave_unread(&mut self, text: &str) {
        let text = printable(text);
        let mut shown: String = text.trim().chars().take(MOST_CHARACTERS_UNREAD + 1).collect();
        if shown.chars().count() > MOST_CHARACTERS_UNREAD {
            let kept = shown.chars().take(MOST_CHARACTERS_UNREAD - ELLIPSIS.len());
            shown = kept.chain(ELLIPSIS.chars()).collect();
        }
        if self.unread.len() < MOST_UNREAD && !self.unread.contains(&shown) {
            self.unread.push(shown);
        }
    }

    /// Each cell's box or region, unless the size has no usual boxes and none are stated.
    pub fn region_labels(&self) -> Option<PerCell<usize>> {
        match &self.partition {
            Some(Partition::Regions(labels)) => Some(labels.clone()),
            Some(Partition::Boxes(shape)) => Some(shape.labels()),
            None => BoxShape::usual(self.size()).map(BoxShape::labels),
        }
    }

    pub fn has_regions(&self) -> bool {
        matches!(self.partition, Some(Partition::Regions(_)))
    }

    /// Whether it has regions that are not the usual boxes.
    pub fn is_jigsaw(&self) -> bool {
        let usual = || BoxShape::usual(self.size()).map(BoxShape::labels);
        matches!(&self.partition, Some(Partition::Regions(labels)) if Some(labels) != usual().as_ref())
    }

    pub fn has_blanks(&self) -> bool {
        self.givens.values().contains(&None)
    }

    /// Whether this is a full grid that agrees with the givens of an unfinished `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let cells = self.size() * self.size();
        self.size() == puzzle.size()
            && self.givens.entries().count() == cells
            && (1..cells).contains(&puzzle.givens.entries().count())
            && puzzle.givens.entries().all(|given| self.givens[given.cell] == Some(given.digit))
    }
}
