//! What a reader found, and how the caller's options turn it into a position.

use itertools::Itertools;

use super::error::{At, ReadError, printable};
use super::{Entry, Format, MarksKind, ReadOptions, alphabet, cells, tidy};
use crate::board::{
    BoardError, BoxShape, Cell, Digit, DigitSet, Geometry, Grid, Marks, PerCell, Position, Puzzle,
    Symbols,
};

/// How a grid is cut into blocks.
#[derive(Clone, PartialEq)]
pub(super) enum Layout {
    Boxes(BoxShape),
    Regions(PerCell<usize>),
}

/// A puzzle as its text states it. `None` is what the text leaves unsaid.
pub(super) struct Draft {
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
    pub layout: Option<Layout>,
    /// Whether there is nothing here but the layout of a neighbouring puzzle.
    pub is_only_a_map: bool,
    pub extra_houses: Vec<Vec<Cell>>,
    pub symbols: Option<Symbols>,
    pub title: Option<String>,
    pub notes: Vec<String>,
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
            layout: None,
            is_only_a_map: false,
            extra_houses: Vec::new(),
            symbols: None,
            title: None,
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

    /// Makes a house of the diagonal that falls from the top left, or of the other one.
    pub fn add_diagonal(&mut self, from_top_left: bool) {
        let size = self.size();
        let cell = |row| Cell::new(row, if from_top_left { row } else { size - 1 - row });
        self.extra_houses.push((0..size).map(cell).collect());
    }

    pub fn add_diagonals(&mut self) {
        self.add_diagonal(true);
        self.add_diagonal(false);
    }

    pub fn has_regions(&self) -> bool {
        matches!(self.layout, Some(Layout::Regions(_)))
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

/// The caller's options, parsed once.
pub(super) struct Settings {
    pub options: ReadOptions,
    symbols: Option<Symbols>,
    layout: Option<Layout>,
}

impl Settings {
    pub fn new(options: ReadOptions) -> Result<Self, ReadError> {
        let symbols = options.symbols.as_deref().map(alphabet::declared).transpose();
        let symbols = symbols.map_err(|error| At::START.error(format!("--symbols: {error}")))?;
        let layout = match &options.regions {
            Some(map) => Some(Layout::Regions(region_labels(map)?)),
            None => options.box_shape.map(Layout::Boxes),
        };
        Ok(Self { options, symbols, layout })
    }

    /// The declared symbols that are punctuation.
    pub fn punctuation(&self) -> Vec<char> {
        let symbols = self.symbols.iter().flat_map(Symbols::as_slice);
        symbols
            .filter_map(|symbol| symbol.parse().ok())
            .filter(char::is_ascii_punctuation)
            .collect()
    }

    /// Whether the caller leaves any of these formats open.
    pub fn allows(&self, formats: &[Format]) -> bool {
        self.options.from.is_none_or(|from| formats.contains(&from))
    }

    /// The declared alphabet, which must suit a grid of this size.
    pub fn symbols_for(&self, size: usize, at: At) -> Result<Option<&Symbols>, ReadError> {
        match self.symbols.as_ref().map(|symbols| symbols.as_slice().len()) {
            Some(found) if found != size => {
                Err(at.error(format!("--symbols: {}", BoardError::SymbolCount { size, found })))
            }
            _ => Ok(self.symbols.as_ref()),
        }
    }
}

/// The map of `--regions`: a word or else a character for each cell, in any frame.
fn region_labels(map: &str) -> Result<PerCell<usize>, ReadError> {
    let lines = map.split(['\n', '\r']).map(tidy::line);
    let text =
        lines.filter(|line| !line.starts_with('#') && line.contains(tidy::is_symbol)).join(" ");
    let words: Vec<_> = cells::words(&text, At::START).collect();
    let letters: Vec<_> = words.iter().flat_map(|w| cells::graphemes(w.text, w.at)).collect();
    let is_by_word = cells::side(words.len()).is_some() && words.iter().all(|w| w.text.len() < 4);
    let labels = if is_by_word { words } else { letters };
    let size = cells::side(labels.len()).ok_or_else(|| {
        let fault = cells::wrong_count(labels.len(), At::START);
        At::START.error(format!("--regions needs one label a cell: {}", fault.message()))
    })?;
    let first_like =
        |cell: Cell| labels.iter().position(|l| l.text == labels[cell.index(size)].text);
    Ok(PerCell::from_fn(size, |cell| first_like(cell).unwrap_or(0)))
}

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
            let (flag, other) =
                (settings.options.regions.as_ref().map_or("box", |_| "regions"), geometry.size());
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
        let mut geometry = match &layout {
            Layout::Boxes(shape) => Geometry::boxed(*shape)?,
            Layout::Regions(labels) => Geometry::jigsaw(labels)?,
        };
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
