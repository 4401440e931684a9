//! A puzzle together with a player's work on it.

use super::puzzle::{check_digits, check_lists};
use super::{BoardError, Cell, Digit, DigitSet, Geometry, PerCell, Puzzle};

/// A player's pencil marks. The lists of filled cells mean nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marks {
    /// All that the player has left: any other digit is eliminated.
    Candidates(PerCell<DigitSet>),
    /// Jottings, which eliminate nothing.
    Notes(PerCell<DigitSet>),
}

impl Marks {
    /// The lists, whichever kind they are.
    pub fn lists(&self) -> &PerCell<DigitSet> {
        let (Self::Candidates(lists) | Self::Notes(lists)) = self;
        lists
    }
}

/// A puzzle partway through. The player's work may be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    /// Boxed, so that the untouched positions of a collection are quick to move.
    work: Option<Box<Work>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Work {
    placed: Option<PerCell<Option<Digit>>>,
    marks: Option<Marks>,
}

impl From<Puzzle> for Position {
    #[inline]
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, work: None }
    }
}

impl Position {
    /// Sets the player's digits. One that only repeats its cell's given is left out.
    pub fn with_placed(self, mut placed: PerCell<Option<Digit>>) -> Result<Self, BoardError> {
        check_digits(self.puzzle.geometry(), &placed)?;
        for given in self.puzzle.givens().entries() {
            if placed[given.cell].take().is_some_and(|digit| digit != given.digit) {
                return Err(BoardError::PlacedOverGiven(given.cell));
            }
        }
        let has_any = placed.entries().next().is_some();
        Ok(self.with_work(|work| work.placed = has_any.then_some(placed)))
    }

    /// Sets the player's pencil marks.
    pub fn with_marks(self, marks: Marks) -> Result<Self, BoardError> {
        check_lists(self.puzzle.geometry(), marks.lists())?;
        Ok(self.with_work(|work| work.marks = Some(marks)))
    }

    /// The position with a misread cell put right, and no longer [doubtful](Puzzle::doubtful). The
    /// digit is a given, unless it takes the place of one of the player's.
    pub fn corrected(&self, cell: Cell, digit: Option<Digit>) -> Result<Self, BoardError> {
        let size = self.puzzle.size();
        if !cell.is_inside(size) {
            return Err(BoardError::CellOutside { cell, size });
        }
        let (mut givens, mut digits) = (self.puzzle.givens().clone(), self.digits());
        givens[cell] = digit.filter(|_| givens[cell] == digits[cell]);
        digits[cell] = digit;
        let others = self.puzzle.doubtful().iter().copied().filter(|&other| other != cell);
        let puzzle = self.puzzle.clone().with_givens(givens)?.with_doubtful(others);
        Self { puzzle, work: self.work.clone() }.with_placed(digits)
    }

    /// The position with no cell [doubtful](Puzzle::doubtful).
    pub fn confirmed(self) -> Self {
        Self { puzzle: self.puzzle.with_doubtful([]), ..self }
    }

    /// Leaves no empty box behind, so that equal positions compare equal.
    fn with_work(self, change: impl FnOnce(&mut Work)) -> Self {
        let mut work = self.work.unwrap_or_default();
        change(&mut work);
        Self { work: (*work != Work::default()).then_some(work), ..self }
    }

    /// The puzzle, without the player's work.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// See [`Puzzle::bare_givens_mut`].
    #[inline]
    pub(crate) fn bare_givens_mut(&mut self, geometry: &Geometry) -> Option<&mut [Option<Digit>]> {
        self.puzzle.bare_givens_mut(geometry).filter(|_| self.work.is_none())
    }

    /// The player's digits, if there are any.
    pub fn placed(&self) -> Option<&PerCell<Option<Digit>>> {
        self.work.as_ref()?.placed.as_ref()
    }

    /// The player's pencil marks, if there are any.
    pub fn marks(&self) -> Option<&Marks> {
        self.work.as_ref()?.marks.as_ref()
    }

    /// The givens and the player's digits together.
    pub fn digits(&self) -> PerCell<Option<Digit>> {
        let mut digits = self.puzzle.givens().clone();
        for entry in self.placed().into_iter().flat_map(PerCell::entries) {
            digits[entry.cell] = Some(entry.digit);
        }
        digits
    }
}
