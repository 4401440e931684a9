//! What follows from a deadly pattern: one of its guardians must be true.

use itertools::Itertools;

use crate::board::CellSet;
use crate::board::{Candidate, Cell, Digit, DigitSet, Puzzle, Rule};
use crate::technique::found_steps::{Depth, FoundSteps};
use crate::technique::view::View;
use crate::trace::{Deadly, PatternCell, Reason};

const LARGEST_SUBSET: usize = 4;

pub(super) struct Pattern<'a, const W: usize> {
    view: &'a View<'a, W>,
    cells: Vec<PatternCell>,
    guardians: Vec<Candidate>,
    /// The cells that have guardians.
    roof: CellSet<W>,
}

impl<'a, const W: usize> Pattern<'a, W> {
    /// Gives `None` if a house holds more than two of the cells, or the setter prevents the swap.
    pub fn uniform(
        view: &'a View<W>,
        puzzle: &Puzzle,
        cells: CellSet<W>,
        digits: DigitSet,
    ) -> Option<Self> {
        let pattern = cells.iter().map(|cell| PatternCell { cell, digits }).collect();
        Self::new(view, puzzle, pattern).filter(|_| view.houses_around(cells).next().is_none())
    }

    pub fn new(view: &'a View<W>, puzzle: &Puzzle, cells: Vec<PatternCell>) -> Option<Self> {
        let is_free = |c: &PatternCell| {
            puzzle.allowed().is_none_or(|lists| (c.digits - lists[c.cell]).is_empty())
                && !view.geometry.is_clued(c.cell)
        };
        let spare = |&PatternCell { cell, digits }: &PatternCell| {
            (view.candidates(cell) - digits).iter().map(move |d| cell.with(d))
        };
        let guardians = cells.iter().flat_map(spare).collect_vec();
        let roof = guardians.iter().map(|guardian| guardian.cell).collect();
        (cells.iter().all(is_free) && !guardians.is_empty()).then_some(Self {
            view,
            cells,
            guardians,
            roof,
        })
    }

    pub fn escapes(&self, found: &mut FoundSteps) {
        self.direct(found);
        if self.roof.len() > 1 {
            self.with_subset(found);
        }
        if let Some([a, b]) = self.roof.iter().collect_array() {
            self.with_link(a, b, found);
        }
    }

    /// Removes what conflicts with every guardian.
    pub fn direct(&self, found: &mut FoundSteps) {
        let reason = || self.reason(Vec::new(), CellSet::EMPTY);
        if let Some(cell) = self.roof.only() {
            found.add(self.pattern_digits(cell).iter().map(|digit| cell.with(digit)), reason);
        } else if let Some(digit) = self.spare_digits().only() {
            found.add(self.view.seeing_all(self.roof, digit).with(digit), reason);
        }
    }

    /// The guardians act as one more cell in a naked subset.
    fn with_subset(&self, found: &mut FoundSteps) {
        let spare = self.spare_digits();
        let pattern: CellSet<W> = self.cells.iter().map(|c| c.cell).collect();
        // In a grave every open cell is in the pattern, and any may join the subset.
        let taken = if self.view.open.is_within(pattern) { self.roof } else { pattern };
        for (_, house) in self.view.houses_around(self.roof).filter(|_| spare.len() > 1) {
            self.view.each_subset(
                house - taken,
                LARGEST_SUBSET,
                LARGEST_SUBSET + 1,
                &mut |subset, digits| {
                    if digits.len() == subset.len() + 1 && (spare - digits).is_empty() {
                        let targets = digits.iter().flat_map(|d| {
                            ((house & self.view.places(d)) - subset - self.roof).with(d)
                        });
                        found.add(targets, || self.reason(Vec::new(), subset));
                    }
                },
            );
        }
    }

    /// Two cells have guardians, and a pattern digit in either would force one into the other.
    fn with_link(&self, a: Cell, b: Cell, found: &mut FoundSteps) {
        for digit in (self.pattern_digits(a) & self.pattern_digits(b)).iter() {
            if let Some((rule, _)) = self.conjugates(a, digit).find(|&(_, other)| other == b) {
                let others = |cell: Cell| {
                    (self.pattern_digits(cell) - digit).iter().map(move |d| cell.with(d))
                };
                found.add(others(a).chain(others(b)), || self.reason(vec![rule], CellSet::EMPTY));
            } else if self.cells.len() == 4 && !self.view.geometry.sees(a, b) {
                let is_inside =
                    |&(_, other): &(Rule, Cell)| self.cells.iter().any(|c| c.cell == other);
                let [at_a, at_b] = [a, b].map(|cell| self.conjugates(cell, digit).find(is_inside));
                if let (Some((at_a, _)), Some((at_b, _))) = (at_a, at_b) {
                    found.add([a.with(digit), b.with(digit)], || {
                        self.reason(vec![at_a, at_b], CellSet::EMPTY)
                    });
                }
            }
        }
    }

    /// The corner across from `plain` shares one digit with only its two neighbours, so it cannot
    /// take the other.
    pub fn hidden(&self, plain: Cell, found: &mut FoundSteps) {
        let is_across = |cell: &Cell| cell.row() != plain.row() && cell.col() != plain.col();
        let Some(across) = self.cells.iter().map(|part| part.cell).find(is_across) else { return };
        if !self.roof.contains(across) && found.depth != Depth::Thorough {
            return;
        }
        for digit in self.pattern_digits(across).iter() {
            let beside =
                [Cell::new(across.row(), plain.col()), Cell::new(plain.row(), across.col())];
            let links =
                beside.map(|cell| self.conjugates(across, digit).find(|&(_, other)| other == cell));
            if let [Some((first, _)), Some((second, _))] = links {
                let targets = (self.pattern_digits(across) - digit).iter().map(|d| across.with(d));
                found.add(targets, || self.reason(vec![first, second], CellSet::EMPTY));
            }
        }
    }

    /// The houses in which `digit` can go only in `cell` and one other, with that other.
    fn conjugates(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = (Rule, Cell)> {
        self.view.houses_around(cell.into()).filter_map(move |(house, cells)| {
            Some((Rule::Place(house, digit), ((cells & self.view.places(digit)) - cell).only()?))
        })
    }

    /// Those of the cell's two pattern digits that are still candidates.
    fn pattern_digits(&self, cell: Cell) -> DigitSet {
        let own = self.cells.iter().filter(|c| c.cell == cell).map(|c| c.digits);
        self.view.candidates(cell) & own.collect::<DigitSet>()
    }

    fn spare_digits(&self) -> DigitSet {
        self.guardians.iter().map(|guardian| guardian.digit).collect()
    }

    fn reason(&self, links: Vec<Rule>, subset: CellSet<W>) -> Reason {
        Reason::Deadly(Deadly { pattern: self.cells.clone(), links, subset: subset.to_vec() })
    }
}
