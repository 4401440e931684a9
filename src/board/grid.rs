//! The grid of candidates that deduction works on.

use serde::Serialize;

use super::{
    Candidate, Cell, Clash, Digit, DigitSet, Geometry, Marks, PerCell, Position, Puzzle, Rule,
    Solution,
};

/// What is known so far: a digit in each filled cell, and the candidates of each open one.
///
/// A filled cell has no candidates, and its digit is no candidate of any cell that it sees. Its
/// geometry is the puzzle's, with the [hidden windows](super::House::HiddenWindow) of a Windoku.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    geometry: Geometry,
    digits: PerCell<Option<Digit>>,
    candidates: PerCell<DigitSet>,
}

/// Why a grid cannot be finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Contradiction {
    /// A house holds a digit twice.
    Clash(Clash),
    /// A rule has no candidate left.
    Empty(Rule),
    /// The digits break the clue at this place in [`Geometry::clues`].
    Broken(usize),
}

impl From<&Puzzle> for Grid {
    fn from(puzzle: &Puzzle) -> Self {
        Self::start(puzzle, puzzle.geometry().with_implied_houses(), puzzle.givens())
    }
}

impl From<&Position> for Grid {
    fn from(position: &Position) -> Self {
        Self::in_geometry(position, position.puzzle().geometry().with_implied_houses())
    }
}

impl Grid {
    /// The grid under the stated rules alone, without the houses that they imply.
    pub(crate) fn as_stated(position: &Position) -> Self {
        Self::in_geometry(position, position.puzzle().geometry())
    }

    fn in_geometry(position: &Position, geometry: &Geometry) -> Self {
        let mut grid = Self::start(position.puzzle(), geometry, &position.digits());
        if let Some(Marks::Candidates(lists)) = position.marks() {
            for (cell, &list) in lists.iter() {
                grid.candidates[cell] &= list;
            }
        }
        grid
    }

    fn start(puzzle: &Puzzle, geometry: &Geometry, digits: &PerCell<Option<Digit>>) -> Self {
        let domains = puzzle.domains();
        let mut grid = Self {
            geometry: geometry.clone(),
            digits: PerCell::filled(puzzle.size(), None),
            candidates: domains.clone(),
        };
        for entry in digits.entries() {
            if domains[entry.cell].contains(entry.digit) {
                grid.place(entry);
            } else {
                // A digit outside its cell's Sukaku list leaves that cell with nothing.
                grid.candidates[entry.cell] = DigitSet::EMPTY;
            }
        }
        grid
    }

    /// The houses.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The digit of each filled cell.
    #[inline]
    pub fn digits(&self) -> &PerCell<Option<Digit>> {
        &self.digits
    }

    /// The candidates of `cell`; none if it is filled.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// The digits that `cell` may end up with: its own, or its candidates.
    #[inline]
    pub(crate) fn domain(&self, cell: Cell) -> DigitSet {
        self.candidates[cell].narrowed_to(self.digits[cell])
    }

    /// Whether `candidate` is still possible and not yet placed.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates[candidate.cell].contains(candidate.digit)
    }

    /// Whether `candidate` is placed, or still possible.
    #[inline]
    pub fn allows(&self, candidate: Candidate) -> bool {
        self.has(candidate) || self.digits[candidate.cell] == Some(candidate.digit)
    }

    /// Whether the grid could still become `solution`.
    pub fn admits(&self, solution: &Solution) -> bool {
        solution.iter().all(|(cell, &digit)| self.allows(cell.with(digit)))
    }

    /// The number of candidates in all the open cells.
    pub fn candidate_count(&self) -> usize {
        self.candidates.values().iter().map(|list| list.len()).sum()
    }

    /// The number of filled cells.
    pub(crate) fn filled_count(&self) -> usize {
        self.digits.values().iter().flatten().count()
    }

    /// Every candidate, in reading order.
    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.candidates.iter().flat_map(|(cell, list)| list.iter().map(move |d| cell.with(d)))
    }

    /// The candidates of every cell.
    pub(crate) fn candidate_lists(&self) -> PerCell<DigitSet> {
        self.candidates.clone()
    }

    /// The digits that each cell may end up with: its own digit, or its candidates.
    pub fn domains(&self) -> PerCell<DigitSet> {
        let mut domains = self.candidates.clone();
        self.digits.entries().for_each(|entry| domains[entry.cell] = entry.digit.into());
        domains
    }

    /// Every rule: first the cells, then each house with each digit.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + Clone {
        let digits = self.geometry.digits();
        let places = (self.geometry.houses())
            .flat_map(move |(house, _)| digits.iter().map(move |digit| Rule::Place(house, digit)));
        self.geometry.cells().map(Rule::Cell).chain(places)
    }

    /// The candidates that could still satisfy `rule`; none if it is satisfied already.
    #[inline]
    pub fn options(&self, rule: Rule) -> impl Iterator<Item = Candidate> + Clone {
        let (mut cell, mut left, house, digit) = match rule {
            Rule::Cell(cell) => (cell, self.candidates[cell], &[][..], DigitSet::EMPTY),
            Rule::Place(house, digit) => {
                (Cell::new(0, 0), DigitSet::EMPTY, self.geometry.cells_of(house), digit.into())
            }
        };
        let mut house = house.iter();
        std::iter::from_fn(move || {
            while left.is_empty() {
                cell = *house.next()?;
                left = self.candidates[cell] & digit;
            }
            left.first().inspect(|&digit| left -= digit).map(|digit| cell.with(digit))
        })
    }

    /// Whether a digit in the grid satisfies `rule`.
    pub(crate) fn is_satisfied(&self, rule: Rule) -> bool {
        match rule {
            Rule::Cell(cell) => self.digits[cell].is_some(),
            Rule::Place(house, digit) => {
                self.geometry.cells_of(house).iter().any(|&cell| self.digits[cell] == Some(digit))
            }
        }
    }

    /// Fills a cell, and removes the candidate's [rivals](Geometry::rivals).
    pub fn place(&mut self, candidate: Candidate) {
        self.digits[candidate.cell] = Some(candidate.digit);
        self.geometry.remove_rivals(candidate, &mut self.candidates);
        self.eliminate(candidate);
    }

    /// A copy with `candidate` placed.
    pub fn assuming(&self, candidate: Candidate) -> Self {
        let mut grid = self.clone();
        grid.place(candidate);
        grid
    }

    /// Removes a candidate.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates[candidate.cell] -= candidate.digit;
    }

    /// A rule that is plainly broken, if there is one.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let mut homeless = None;
        let broken = || {
            let condition = self.geometry.broken_condition(&self.digits)?;
            Some(Contradiction::Broken(self.geometry.conditions()[condition].0))
        };
        for (house, cells) in self.geometry.houses() {
            let (mut placed, mut possible) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in cells {
                possible |= self.candidates[cell];
                match self.digits[cell] {
                    Some(digit) if placed.contains(digit) => {
                        return Clash::find(&self.geometry, &self.digits).map(Contradiction::Clash);
                    }
                    Some(digit) => placed |= digit,
                    None => {}
                }
            }
            let missing = self.geometry.digits() - placed - possible;
            homeless = homeless.or(missing.first().map(|digit| Rule::Place(house, digit)));
        }
        let is_stranded =
            |&cell: &Cell| self.candidates[cell].is_empty() && self.digits[cell].is_none();
        let empty = || self.geometry.cells().find(is_stranded).map(Rule::Cell).or(homeless);
        broken().or_else(|| empty().map(Contradiction::Empty))
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.digits.values().iter().all(Option::is_some)
    }

    /// The grid as a solution, once every cell is filled and no digits clash.
    pub fn solution(&self) -> Option<Solution> {
        let digits = self.digits.values().iter().copied().collect::<Option<_>>()?;
        PerCell::new(digits).ok().filter(|_| self.contradiction().is_none())
    }
}

impl Position {
    /// The puzzle with the digits and the candidates of a grid that was reached from it.
    pub(crate) fn reached(puzzle: &Puzzle, grid: &Grid) -> Self {
        let placed = Self::from(puzzle.clone()).with_placed(grid.digits().clone());
        placed
            .and_then(|it| it.with_marks(Marks::Candidates(grid.candidate_lists())))
            .expect("the grid is the puzzle's")
    }
}
