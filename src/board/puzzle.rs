//! A puzzle as its setter wrote it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{BoardError, Cell, Digit, DigitSet, Geometry, House, PerCell, Symbols};

/// A full grid. Solutions sort in lexicographic order.
pub type Solution = PerCell<Digit>;

/// A geometry with givens. The givens may clash, or leave any number of solutions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    geometry: Geometry,
    givens: PerCell<Option<Digit>>,
    extras: Option<Box<Extras>>,
}

/// What most puzzles lack, kept apart so that those of a collection are quick to move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Extras {
    allowed: Option<PerCell<DigitSet>>,
    /// `None` for the standard ones.
    symbols: Option<Symbols>,
    title: Option<String>,
    unread: Vec<String>,
    doubtful: Vec<Cell>,
}

/// The same digit twice in one house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clash {
    /// The house that holds both.
    pub house: House,
    /// The repeated digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
}

impl Clash {
    /// The first clash among these digits, looking at rows and columns before other houses.
    pub(crate) fn find(geometry: &Geometry, digits: &PerCell<Option<Digit>>) -> Option<Self> {
        let clash_in = |(house, cells): (House, &[Cell])| {
            let mut seen = DigitSet::EMPTY;
            cells.iter().find_map(|&second| {
                let digit = digits[second]?;
                if !seen.contains(digit) {
                    seen |= digit;
                    return None;
                }
                let &first = cells.iter().find(|&&cell| digits[cell] == Some(digit))?;
                Some(Self { house, digit, cells: [first, second] })
            })
        };
        geometry.houses().filter_map(clash_in).min_by_key(|clash| !clash.house.is_line())
    }
}

impl Puzzle {
    /// A puzzle with these givens, written in the standard symbols.
    #[inline]
    pub fn new(geometry: Geometry, givens: PerCell<Option<Digit>>) -> Result<Self, BoardError> {
        check_digits(&geometry, &givens)?;
        Ok(Self { geometry, givens, extras: None })
    }

    /// A puzzle with no givens.
    pub fn empty(geometry: Geometry) -> Self {
        Self { givens: PerCell::filled(geometry.size(), None), geometry, extras: None }
    }

    /// The same puzzle with other givens.
    pub fn with_givens(self, givens: PerCell<Option<Digit>>) -> Result<Self, BoardError> {
        check_digits(&self.geometry, &givens)?;
        Ok(Self { givens, ..self })
    }

    /// The same givens in another geometry of the same size.
    pub fn with_geometry(self, geometry: Geometry) -> Result<Self, BoardError> {
        check_digits(&geometry, &self.givens)?;
        Ok(Self { geometry, ..self })
    }

    /// Restricts each cell to a list of digits, as a Sukaku does.
    pub fn with_allowed(self, allowed: PerCell<DigitSet>) -> Result<Self, BoardError> {
        check_lists(&self.geometry, &allowed)?;
        Ok(self.with_extras(|extras| extras.allowed = Some(allowed)))
    }

    /// Writes the puzzle in another alphabet.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, BoardError> {
        let (size, found) = (self.size(), symbols.as_slice().len());
        if found != size {
            return Err(BoardError::SymbolCount { size, found });
        }
        Ok(self.with_extras(|extras| extras.symbols = (!symbols.is_standard()).then_some(symbols)))
    }

    /// Names the puzzle.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        self.with_extras(|extras| extras.title = Some(title.into()))
    }

    /// Sets what is [unread](Self::unread).
    pub fn with_unread(self, unread: Vec<String>) -> Self {
        self.with_extras(|extras| extras.unread = unread)
    }

    /// Sets the [doubtful](Self::doubtful) cells. Any outside the grid are left out.
    pub fn with_doubtful(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().filter(|cell| cell.is_inside(self.size()));
        let cells = cells.sorted().dedup().collect();
        self.with_extras(|extras| extras.doubtful = cells)
    }

    /// Leaves no empty box behind, so that equal puzzles compare equal.
    fn with_extras(self, change: impl FnOnce(&mut Extras)) -> Self {
        let mut extras = self.extras.unwrap_or_default();
        change(&mut extras);
        Self { extras: (*extras != Extras::default()).then_some(extras), ..self }
    }

    /// The houses.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The setter's digits.
    #[inline]
    pub fn givens(&self) -> &PerCell<Option<Digit>> {
        &self.givens
    }

    /// The givens, to be changed within the geometry's digits, if the puzzle is no more than
    /// givens in this geometry.
    #[inline]
    pub(super) fn bare_givens_mut(&mut self, geometry: &Geometry) -> Option<&mut [Option<Digit>]> {
        (self.extras.is_none() && self.geometry == *geometry).then(|| self.givens.values_mut())
    }

    /// The lists of a Sukaku.
    #[inline]
    pub fn allowed(&self) -> Option<&PerCell<DigitSet>> {
        self.extras.as_ref()?.allowed.as_ref()
    }

    /// The alphabet.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        let own = self.extras.as_ref().and_then(|extras| extras.symbols.as_ref());
        own.unwrap_or_else(|| Symbols::shared_standard(self.size()))
    }

    /// Whether the symbols are the standard ones.
    #[inline]
    pub(crate) fn has_standard_symbols(&self) -> bool {
        self.extras.as_ref().is_none_or(|extras| extras.symbols.is_none())
    }

    /// Appends digits in the puzzle's symbols, with spaces between them if any is long.
    pub(crate) fn push_digits(&self, out: &mut String, digits: &[Digit]) {
        const CLASSIC_CELLS: usize = 81;
        if let Ok(digits) = <&[_; CLASSIC_CELLS]>::try_from(digits)
            && self.has_standard_symbols()
            && let Ok(line) = std::str::from_utf8(&digits.map(|digit| b'0' + digit.get() as u8))
        {
            // With a constant length the copy is inlined.
            return out.push_str(&line[..CLASSIC_CELLS]);
        }
        let symbols = self.symbols();
        let gap = if symbols.are_single() { "" } else { " " };
        out.extend(itertools::intersperse(digits.iter().map(|&digit| &symbols[digit]), gap));
    }

    /// The name, if it has one. It is the user's text and may hold any character.
    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    /// Whatever in the puzzle's source may stand for a rule and was not understood, such as prose
    /// or shading. Every answer holds only under the rules that were. It is the user's text.
    #[inline]
    pub fn unread(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.unread)
    }

    /// The cells that may have been misread from a picture, in reading order.
    #[inline]
    pub fn doubtful(&self) -> &[Cell] {
        self.extras.as_ref().map_or(&[], |extras| &extras.doubtful)
    }

    /// The digits that the setter leaves each cell, before any house is considered.
    #[inline]
    pub fn domains(&self) -> PerCell<DigitSet> {
        let all = self.geometry.digits();
        let mut domains = self.givens.map(|&given| all.narrowed_to(given));
        if let Some(allowed) = self.allowed() {
            for (domain, &list) in domains.values_mut().iter_mut().zip(allowed.values()) {
                *domain &= list;
            }
        }
        domains
    }

    /// Two givens that break a rule outright, if there are any.
    pub fn clash(&self) -> Option<Clash> {
        Clash::find(&self.geometry, &self.givens)
    }
}

#[inline]
pub(super) fn check_digits(
    geometry: &Geometry,
    digits: &PerCell<Option<Digit>>,
) -> Result<(), BoardError> {
    // Collections come through here, so look for the faulty cell only when there is one.
    let highest = digits.values().iter().map(|digit| digit.map_or(0, |d| d.get() as u8)).max();
    if digits.size() == geometry.size() && highest <= Some(geometry.size() as u8) {
        return Ok(());
    }
    check_lists(geometry, &digits.map(|digit| digit.iter().copied().collect()))
}

pub(super) fn check_lists(
    geometry: &Geometry,
    lists: &PerCell<DigitSet>,
) -> Result<(), BoardError> {
    let size = geometry.size();
    if lists.size() != size {
        return Err(BoardError::CellCount { expected: size * size, found: lists.values().len() });
    }
    match lists.iter().find(|&(_, &list)| !(list - geometry.digits()).is_empty()) {
        Some((cell, _)) => Err(BoardError::DigitRange { cell, size }),
        None => Ok(()),
    }
}
