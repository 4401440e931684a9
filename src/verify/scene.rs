//! A grid, asked about things that an untrusted proof names.

use itertools::Itertools;

use super::flaw::{Flaw, Refusal, ensure};
use crate::board::{Candidate, Cell, DigitSet, Grid, Rule};

#[derive(Clone, Copy)]
pub(super) struct Scene<'a>(pub &'a Grid);

impl Scene<'_> {
    pub fn cell(self, cell: Cell) -> Result<(), Refusal> {
        if cell.is_inside(self.0.geometry().size()) {
            Ok(())
        } else {
            Err(Flaw::NoSuchCell(cell).into())
        }
    }

    pub fn candidates<'c>(
        self,
        candidates: impl IntoIterator<Item = &'c Candidate>,
    ) -> Result<(), Refusal> {
        candidates.into_iter().try_for_each(|&candidate| {
            self.cell(candidate.cell)?;
            if self.0.has(candidate) { Ok(()) } else { Err(Flaw::NotACandidate(candidate).into()) }
        })
    }

    pub fn rule(self, rule: Rule) -> Result<(), Refusal> {
        match rule {
            Rule::Cell(cell) => self.cell(cell),
            Rule::Place(house, digit) => {
                self.0.geometry().house_index(house).ok_or(Flaw::NoSuchHouse(house))?;
                ensure(self.0.geometry().digits().contains(digit), "flaw-digit-too-large")
            }
        }
    }

    /// The candidates of a rule that is still to be satisfied, so that one of them is true.
    pub fn options(self, rule: Rule) -> Result<Vec<Candidate>, Refusal> {
        self.rule(rule)?;
        ensure(!self.0.is_satisfied(rule), "flaw-rule-satisfied")?;
        Ok(self.0.options(rule).collect())
    }

    pub fn is_emptied(self, rule: Rule) -> Result<(), Refusal> {
        ensure(self.options(rule)?.is_empty(), "flaw-contradiction-absent")
    }

    /// Checks that these are open cells that must all differ.
    pub fn set(self, cells: &[Cell]) -> Result<(), Refusal> {
        cells.iter().try_for_each(|&cell| self.options(Rule::Cell(cell)).map(drop))?;
        let all_differ =
            cells.iter().array_combinations().all(|[&a, &b]| self.0.geometry().sees(a, b));
        ensure(all_differ, "flaw-set-not-peers")
    }

    /// Whether the cells of a [set](Self::set) would have too few digits if `assumed` were true.
    pub fn starves(self, set: &[Cell], assumed: &[Candidate]) -> bool {
        let options = set.iter().flat_map(|&cell| self.0.options(Rule::Cell(cell)));
        let left = options.filter(|&option| !self.conflicts_with_any(option, assumed));
        left.map(|option| option.digit).collect::<DigitSet>().len() < set.len()
    }

    pub fn conflicts(self, a: Candidate, b: Candidate) -> bool {
        self.0.geometry().conflicts(a, b)
    }

    pub fn conflicts_with_any(self, candidate: Candidate, others: &[Candidate]) -> bool {
        others.iter().any(|&other| self.conflicts(candidate, other))
    }
}
