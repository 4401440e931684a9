//! The few clues that keep a puzzle from having a solution.

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::Conflict;
use super::oracle::Oracle;
use super::part::Part;
use crate::board::{Candidate, Cell, PerCell, Puzzle};
use crate::search::Domains;

/// Which clash is found depends on the order in which clues are dropped, so several are tried.
const ORDERS: usize = 24;

impl Oracle<'_> {
    pub fn conflict(&mut self) -> Conflict {
        (self.announce)(Part::Clash);
        let (puzzle, blank) = (self.puzzle, self.blank.clone());
        let mut rules = Vec::new();
        let (cells, mut clash_is_minimal) = match puzzle.clash() {
            _ if self.geometry.has_clues() => {
                let found = self.clash_with_rules();
                rules = found.rules;
                (found.givens, found.is_minimal)
            }
            Some(outright) => self.shrink(&blank, &puzzle.domains(), outright.cells.to_vec()),
            None => self.culprits(&blank, &puzzle.domains()),
        };
        let givens = PerCell::from_fn(puzzle.size(), |cell| {
            puzzle.givens()[cell].filter(|_| cells.contains(&cell))
        });
        let clash = givens.entries().collect_vec();
        let core = puzzle.clone().with_geometry(self.geometry.keeping_clues(&rules));
        let mut core =
            core.and_then(|core| core.with_givens(givens)).expect("the core is part of the puzzle");

        // With no clue to blame, the fault is in a Sukaku's lists or in the geometry itself.
        let (mut clashing_lists, mut missing_from_lists) = (Vec::new(), Vec::new());
        if clash.is_empty() && rules.is_empty() && puzzle.allowed().is_some() {
            let free = Puzzle::empty(self.geometry.clone()).domains();
            let found = self.about(&core, |bare| Some(bare.culprits(&free, &blank)));
            (clashing_lists, clash_is_minimal) = found.unwrap_or_else(|| {
                (self.geometry.cells().filter(|&c| free[c] != blank[c]).collect(), false)
            });
            core = core.with_allowed(only(&free, &blank, &clashing_lists)).expect("the lists fit");
        }
        self.start_part();
        (self.announce)(Part::Fixes);
        let mut fixes = self.repairs(&clash, &rules);
        if puzzle.allowed().is_some() {
            fixes.are_complete &= self.find_missing(&mut missing_from_lists);
        }
        Conflict {
            clash,
            clashing_lists,
            clash_is_minimal,
            clashing_rules: core.geometry().clues().to_vec(),
            core,
            argument: None,
            fixes,
            missing_from_lists,
        }
    }

    /// Few cells in which `narrow` makes `wide` unsolvable, and whether each is proved to matter.
    pub fn culprits(&mut self, wide: &Domains, narrow: &Domains) -> (Vec<Cell>, bool) {
        let mut cells = self.geometry.cells().filter(|&c| wide[c] != narrow[c]).collect_vec();
        // A clash that singles expose is found with no search, and has a short argument.
        let is_plain = |cells: &[Cell]| self.singles.settled(only(wide, narrow, cells)).is_none();
        if is_plain(&cells) {
            let rng = &mut Pcg64::seed_from_u64(0);
            let attempts = (0..ORDERS)
                .take_while(|&order| order == 0 || !self.deadline.has_passed())
                .map(|_| {
                    cells.shuffle(rng);
                    drop_while_failing(cells.clone(), is_plain)
                });
            cells = attempts.min_by_key(Vec::len).unwrap_or_default();
        }
        self.shrink(wide, narrow, cells)
    }

    fn shrink(&mut self, wide: &Domains, narrow: &Domains, cells: Vec<Cell>) -> (Vec<Cell>, bool) {
        let mut is_minimal = true;
        let mut cells = drop_while_failing(cells, |rest| {
            let count = self.count(only(wide, narrow, rest), 1);
            is_minimal &= count.is_some();
            count == Some(0)
        });
        cells.sort();
        (cells, is_minimal)
    }

    /// Collects the digits that mend a Sukaku's lists. Returns whether all were tried.
    fn find_missing(&mut self, missing: &mut Vec<Candidate>) -> bool {
        let (domains, givens) = (self.puzzle.domains(), self.puzzle.givens());
        let absent = self.blank.iter().flat_map(|(cell, &list)| {
            (self.geometry.digits() - list).iter().map(move |digit| cell.with(digit))
        });
        let absent =
            absent.filter(|new| givens[new.cell].is_none_or(|d| d == new.digit)).collect_vec();
        // There is no solution without the digit, so any that there is with it must use it.
        let counts = self.count_each(&absent, 2, |new| {
            let mut domains = domains.clone();
            domains[new.cell] = new.digit.into();
            domains
        });
        missing.extend(counts.iter().positions(|&count| count == Some(1)).map(|i| absent[i]));
        !counts.contains(&None)
    }
}

/// `wide`, but with these cells as in `narrow`.
fn only(wide: &Domains, narrow: &Domains, cells: &[Cell]) -> Domains {
    let mut domains = wide.clone();
    cells.iter().for_each(|&cell| domains[cell] = narrow[cell]);
    domains
}

/// Drops each cell in turn if the rest still fail without it.
fn drop_while_failing(mut cells: Vec<Cell>, mut fails: impl FnMut(&[Cell]) -> bool) -> Vec<Cell> {
    for index in (0..cells.len()).rev() {
        let cell = cells.remove(index);
        if !fails(&cells) {
            cells.insert(index, cell);
        }
    }
    cells
}
