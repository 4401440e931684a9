//! The position, the moves that change it, and their history.

use std::mem;

use itertools::Itertools;

use super::tints::{self, Tints};
use crate::board::{
    Candidate, Cell, Clue, ClueKind, Condition, Contradiction, Digit, DigitSet, Grid, Marks,
    PerCell, Position, Puzzle,
};
use crate::deduce::{Mistake, MistakeKind};
use crate::say;
use crate::technique::clues::digit_sets;
use crate::text::{and, or};
use crate::wording::{Picture, Role, Voice, clue_name};

/// A position that is being played or typed in, with a cursor.
#[derive(Debug, Clone)]
pub struct Game {
    now: Moment,
    past: Vec<Moment>,
    future: Vec<Moment>,
    /// Where the next move is made. It must stay inside the grid.
    pub cursor: Cell,
    /// The digit that is picked out wherever it stands, or is pencilled.
    pub highlighted: Option<Digit>,
}

/// Why a move was not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell holds a given.
    #[error("{}", say!("tutor-given", cell = .0))]
    Given(Cell),
    /// The cell is filled, so it takes no marks.
    #[error("{}", say!("tutor-filled"))]
    Filled,
    /// The board rules this symbol out of the cell.
    #[error("{}", say!("tutor-ruled-out", cell = .0, digit = .1))]
    RuledOut(Cell, String),
    /// The cell does not have this symbol as a pencil mark.
    #[error("{}", say!("tutor-unmarked", cell = .0, digit = .1))]
    Unmarked(Cell, String),
}

/// What undo brings back.
#[derive(Debug, Clone)]
struct Moment {
    position: Position,
    is_editing: bool,
    /// The player's notes, while automatic marks stand in their place.
    notes_aside: Option<Marks>,
    tints: Tints,
    /// Where the move that led here was made.
    cell: Cell,
}

impl Game {
    /// Starts from `position`: at its first doubtful cell, in the editor, or at its first empty cell.
    pub fn new(position: Position, is_editing: bool) -> Self {
        let open = position.digits().iter().find(|(_, digit)| digit.is_none()).map(|it| it.0);
        let doubtful = position.puzzle().doubtful().first().copied();
        let cursor = doubtful.or(open.filter(|_| !is_editing)).unwrap_or(Cell::new(0, 0));
        let position = showing_rules(position);
        let now = Moment {
            position,
            is_editing,
            notes_aside: None,
            tints: Tints::default(),
            cell: cursor,
        };
        Self { now, past: Vec::new(), future: Vec::new(), cursor, highlighted: None }
    }

    /// The puzzle, with the work done on it.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The puzzle alone.
    pub fn puzzle(&self) -> &Puzzle {
        self.position().puzzle()
    }

    /// Whether moves change the clues.
    pub fn is_editing(&self) -> bool {
        self.now.is_editing
    }

    /// Whether the marks are true candidates, which placed digits keep up to date.
    pub fn has_automatic_marks(&self) -> bool {
        matches!(self.position().marks(), Some(Marks::Candidates(_)))
    }

    /// The digits on the board. The editor shows only the clues.
    pub fn digits(&self) -> PerCell<Option<Digit>> {
        if self.is_editing() { self.puzzle().givens().clone() } else { self.position().digits() }
    }

    /// The pencil marks on the board.
    pub fn marks(&self) -> PerCell<DigitSet> {
        match self.position().marks().filter(|_| !self.is_editing()) {
            Some(Marks::Notes(lists)) => lists.clone(),
            Some(Marks::Candidates(_)) => Grid::as_stated(self.position()).candidate_lists(),
            _ => PerCell::filled(self.puzzle().size(), DigitSet::EMPTY),
        }
    }

    /// The cells whose digit is repeated in a house, or breaks a clue.
    pub fn clashes(&self) -> Vec<Cell> {
        let (digits, geometry) = (self.digits(), self.puzzle().geometry());
        let is_repeated = |entry: &Candidate| {
            geometry.peers(entry.cell).iter().any(|&peer| digits[peer] == Some(entry.digit))
        };
        let is_broken = |(clue, condition): &&(usize, Condition)| {
            condition.peers().is_none()
                && geometry.clues()[*clue]
                    .is_broken(condition, geometry.size(), |cell| digits[cell])
        };
        let breaches =
            geometry.conditions().iter().filter(is_broken).flat_map(|(_, it)| it.cells());
        digits
            .entries()
            .filter(is_repeated)
            .map(|entry| entry.cell)
            .chain(breaches)
            .sorted()
            .dedup()
            .collect()
    }

    /// How the digits on the board break a variant's clue, if they do.
    pub fn breach(&self) -> Option<String> {
        let grid = Grid::as_stated(self.position());
        let Contradiction::Broken(clue) = grid.contradiction()? else { return None };
        let voice = Voice { grid: &grid, symbols: self.puzzle().symbols() };
        Some(say!("advice-breach", claim = voice.contradiction(Contradiction::Broken(clue))))
    }

    /// Whether every cell is filled, and no rule is broken.
    pub fn is_solved(&self) -> bool {
        !self.digits().values().contains(&None)
            && Grid::as_stated(self.position()).solution().is_some()
            && self.clashes().is_empty()
    }

    /// What each cage at the cursor can still hold, going by the board alone.
    pub fn combinations(&self) -> Vec<String> {
        let grid = Grid::as_stated(self.position());
        let cages =
            self.puzzle().geometry().clues().iter().filter(|clue| {
                clue.kind() == ClueKind::Cage && clue.cells().contains(&self.cursor)
            });
        let tell = |cage: &Clue| {
            let (name, total) = (clue_name(cage), cage.value()? as i32);
            let Some(sets) =
                digit_sets(&cage.cells().iter().map(|&cell| grid.domain(cell)).collect_vec())
            else {
                return Some(say!("tutor-many-combinations", name));
            };
            let sets = sets
                .into_iter()
                .filter(|set| set.total() == total)
                .map(|set| set.iter().map(Digit::get).collect_vec());
            let sums = sets.sorted().map(|set| set.iter().join("+")).collect_vec();
            Some(say!("tutor-combinations", name, count = sums.len(), combinations = or(&sums)))
        };
        let told = cages.filter_map(tell).collect_vec();
        if told.is_empty() { vec![say!("tutor-no-cage", cell = self.cursor)] } else { told }
    }

    /// Moves the cursor, round the edges.
    pub fn move_by(&mut self, down: isize, right: isize) {
        let size = self.puzzle().size() as isize;
        let wrapped = |from: usize, by: isize| (from as isize + by).rem_euclid(size) as usize;
        self.cursor =
            Cell::new(wrapped(self.cursor.row(), down), wrapped(self.cursor.col(), right));
    }

    /// Moves the cursor to the next or previous cell in reading order that is `wanted`.
    pub fn seek(&mut self, is_forward: bool, wanted: impl Fn(Cell) -> bool) {
        let mut cells: Vec<Cell> = self.puzzle().geometry().cells().collect();
        cells.rotate_left(self.cursor.index(self.puzzle().size()));
        let mut others = cells.into_iter().skip(1).filter(|&cell| wanted(cell));
        let found = if is_forward { others.next() } else { others.next_back() };
        self.cursor = found.unwrap_or(self.cursor);
    }

    /// Fills or empties the cell at the cursor: with a clue in the editor, else as the player.
    ///
    /// # Panics
    /// If the digit is too large for the puzzle.
    pub fn write(&mut self, digit: Option<Digit>) {
        let (cell, mut digits) = (self.cursor, self.position().digits());
        if self.is_at_doubt() {
            return self.change(
                self.position().corrected(cell, digit).expect("the digit is the puzzle's"),
            );
        }
        if self.digits()[cell] == digit {
            return;
        }
        // Whatever the old digit had ruled out is possible again.
        let old = digits[cell]
            .map(|old| Mistake { candidate: cell.with(old), kind: MistakeKind::WrongDigit });
        let marks = self.position().without_mistakes(old.as_slice()).marks().cloned();
        let mut givens = self.puzzle().givens().clone();
        digits[cell] = digit;
        givens[cell] = digit.filter(|_| self.is_editing());
        let puzzle = self.puzzle().clone().with_givens(givens).expect("the digit is the puzzle's");
        self.change(assemble(puzzle, digits, marks));
    }

    /// The player's move at the cursor: a digit in pen or in pencil, or with `None` the rubber.
    pub fn enter(&mut self, digit: Option<Digit>, is_pencil: bool) -> Result<(), Refusal> {
        let cell = self.cursor;
        let (is_filled, marks) = (self.digits()[cell].is_some(), self.marks()[cell]);
        match digit {
            _ if self.is_at_doubt() && !is_pencil => {
                self.write(digit);
                self.cursor = self.puzzle().doubtful().first().copied().unwrap_or(cell);
            }
            _ if self.puzzle().givens()[cell].is_some() => return Err(Refusal::Given(cell)),
            None if !is_filled && self.has_automatic_marks() => {}
            None if !is_filled => self.mark(DigitSet::EMPTY),
            Some(_) if is_pencil && is_filled => return Err(Refusal::Filled),
            Some(digit) if is_pencil && marks.contains(digit) => self.mark(marks - digit),
            Some(digit) if is_pencil => {
                self.mark(marks | digit);
                if !self.marks()[cell].contains(digit) {
                    return Err(Refusal::RuledOut(cell, self.puzzle().symbols()[digit].to_owned()));
                }
            }
            _ => self.write(digit),
        }
        Ok(())
    }

    fn is_at_doubt(&self) -> bool {
        self.puzzle().doubtful().contains(&self.cursor)
    }

    /// Which cells may have been misread from a picture, and what to do about it.
    pub fn doubt(&self) -> Option<String> {
        let cells = self.puzzle().doubtful();
        (!cells.is_empty()).then(|| say!("doubt-how", count = cells.len(), cells = and(cells)))
    }

    /// Takes the doubtful cells to be right as they stand.
    pub fn confirm(&mut self) {
        self.change(self.position().clone().confirmed());
    }

    /// Sets the pencil marks of the cell at the cursor.
    fn mark(&mut self, digits: DigitSet) {
        let mut lists = self.marks();
        lists[self.cursor] = digits;
        let is_blank = lists.values().iter().all(|list| list.is_empty());
        self.set_marks(match self.has_automatic_marks() {
            true => Some(Marks::Candidates(lists)),
            false => (!is_blank).then_some(Marks::Notes(lists)),
        });
    }

    /// Shows the candidates in place of the player's notes, or the notes again.
    pub fn toggle_automatic_marks(&mut self) {
        self.set_marks(match self.has_automatic_marks() {
            true => self.now.notes_aside.clone(),
            false => Some(Marks::Candidates(Grid::as_stated(self.position()).candidate_lists())),
        });
    }

    fn set_marks(&mut self, marks: Option<Marks>) {
        self.change(assemble(self.puzzle().clone(), self.position().digits(), marks));
    }

    /// Takes over the tutor's grid. If only candidates went, automatic marks come on to show it.
    pub fn adopt(&mut self, grid: &Grid) {
        self.adopt_showing(grid, *grid.digits() == self.position().digits());
    }

    pub(super) fn adopt_showing(&mut self, grid: &Grid, needs_candidates: bool) {
        let marks = if self.has_automatic_marks() || needs_candidates {
            Some(Marks::Candidates(grid.candidate_lists()))
        } else {
            self.position().marks().cloned()
        };
        self.change(assemble(self.puzzle().clone(), grid.digits().clone(), marks));
    }

    /// The player's colours.
    pub fn tints(&self) -> &Tints {
        &self.now.tints
    }

    /// Changes the colours, as a move that can be undone.
    pub fn tint(&mut self, change: impl FnOnce(&mut Tints)) {
        let mut next = Moment { cell: self.cursor, ..self.now.clone() };
        change(&mut next.tints);
        if next.tints != self.now.tints {
            self.record(next);
        }
    }

    /// Gives the next colour to the cell at the cursor, or to one of its pencil marks.
    pub fn cycle_tint(&mut self, digit: Option<Digit>) -> Result<(), Refusal> {
        let cell = self.cursor;
        match digit {
            None => self.tint(|it| tints::cycle(&mut it.cells, cell)),
            Some(digit) if self.marks()[cell].contains(digit) => {
                self.tint(|it| tints::cycle(&mut it.candidates, cell.with(digit)));
            }
            Some(digit) => {
                return Err(Refusal::Unmarked(cell, self.puzzle().symbols()[digit].to_owned()));
            }
        }
        Ok(())
    }

    /// The highlighted digit and the coloured candidates, as marks on the player's board.
    pub fn picture(&self) -> Picture {
        let (digits, marks, mut picture) = (self.digits(), self.marks(), Picture::default());
        let is_shown = |it: &Candidate| match digits[it.cell] {
            Some(digit) => digit == it.digit,
            None => marks[it.cell].contains(it.digit),
        };
        let cells = self.puzzle().geometry().cells();
        let lit = self
            .highlighted
            .into_iter()
            .cartesian_product(cells)
            .map(|(digit, cell)| cell.with(digit));
        picture.mark(lit.filter(is_shown), Role::Pattern);
        picture.roles.extend(self.tints().candidates.iter().filter(|it| is_shown(it.0)));
        picture
    }

    /// Starts on another puzzle, as a move that can be undone.
    pub fn replace(&mut self, position: Position) {
        self.cursor = Cell::new(0, 0);
        let position = showing_rules(position);
        let (tints, cell) = (Tints::default(), self.cursor);
        self.record(Moment { position, is_editing: true, notes_aside: None, tints, cell });
    }

    /// Goes between the editor and the game. Undo stays on the side where each move was made.
    pub fn set_editing(&mut self, is_editing: bool) {
        self.record(Moment { is_editing, cell: self.cursor, ..self.now.clone() });
    }

    fn change(&mut self, position: Position) {
        let notes_aside = match self.has_automatic_marks() {
            true => self.now.notes_aside.clone(),
            false => self.position().marks().cloned(),
        };
        if position != *self.position() {
            self.record(Moment { position, notes_aside, cell: self.cursor, ..self.now.clone() });
        }
    }

    fn record(&mut self, moment: Moment) {
        self.past.push(mem::replace(&mut self.now, moment));
        self.future.clear();
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop() else { return false };
        let is_inside = self.now.cell.is_inside(earlier.position.puzzle().size());
        self.cursor = if is_inside { self.now.cell } else { earlier.cell };
        self.future.push(mem::replace(&mut self.now, earlier));
        true
    }

    /// Returns whether there was a move to redo.
    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.cursor = later.cell;
        self.past.push(mem::replace(&mut self.now, later));
        true
    }
}

/// The position with these digits and marks. Candidates that the digits rule out are dropped.
fn assemble(puzzle: Puzzle, digits: PerCell<Option<Digit>>, marks: Option<Marks>) -> Position {
    let bare = Position::from(puzzle).with_placed(digits).expect("the digits keep the givens");
    let marked = |marks| bare.clone().with_marks(marks).expect("the marks are the puzzle's");
    match marks {
        Some(lists @ Marks::Candidates(_)) => {
            marked(Marks::Candidates(Grid::as_stated(&marked(lists)).candidate_lists()))
        }
        Some(notes) => marked(notes),
        None => bare,
    }
}

/// A Sukaku cannot be played without its lists, so it starts with automatic marks.
fn showing_rules(position: Position) -> Position {
    match (position.puzzle().allowed(), position.marks()) {
        (Some(lists), None) => {
            let marks = Marks::Candidates(lists.clone());
            assemble(position.puzzle().clone(), position.digits(), Some(marks))
        }
        _ => position,
    }
}
