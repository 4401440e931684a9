//! The clues that a proper puzzle can do without.

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::domains::with_clues;
use super::oracle::Oracle;
use super::part::Part;
use super::{Edit, Fix, Minimized, Proper};
use crate::board::{Candidate, Clue, Solution};
use crate::search::Domains;
use crate::symmetry::Symmetry;

/// Which clues end up spare depends on the order, so a small grid tries several.
const ORDERS: usize = 16;

impl Oracle<'_> {
    pub fn proper(&mut self, solution: Solution) -> Proper {
        (self.announce)(Part::SpareClues);
        let clues = self.puzzle.givens().entries().collect_vec();
        let edited = self.edited();
        let rivals = self.count_each(&clues, 1, |&clue| denying(edited(&[clue], &[]), clue));
        let those_with = |answer| {
            let positions = rivals.iter().positions(|&found| found == answer);
            positions.map(|index| clues[index]).collect_vec()
        };
        let (redundant, untested) = (those_with(Some(0)), those_with(None));
        self.start_part();
        let removable_together = match redundant.len() {
            0 | 1 => Some(true),
            _ => self.count(edited(&redundant, &[]), 2).map(|count| count == 1),
        };
        self.start_part();
        let (redundant_rules, untested_rules) = self.spare_rules(&solution);
        let has_spare = !redundant.is_empty() || !redundant_rules.is_empty();
        let minimal =
            (has_spare || untested.is_empty() && untested_rules.is_empty()).then_some(!has_spare);
        Proper {
            solution,
            grade: None,
            redundant,
            untested,
            redundant_rules,
            untested_rules,
            minimal,
            removable_together,
        }
    }

    /// The rules that could each go, and those that went untested.
    fn spare_rules(&mut self, solution: &Solution) -> (Vec<Clue>, Vec<Clue>) {
        let rules = self.geometry.clues();
        let are_spare = self.quick_ones_first(rules, |this, rule| {
            this.has_work_left().then_some(())?;
            let without = Fix::of_rule(rule, None).apply(this.puzzle);
            // Where a dot has gone, a negative rule applies.
            Some(without.geometry().clues_hold(solution) && this.count_of(&without, 2)? == 1)
        });
        let those = |answer| {
            are_spare.iter().positions(|&it| it == answer).map(|at| rules[at].clone()).collect()
        };
        (those(Some(true)), those(None))
    }

    /// The puzzle must have one solution.
    pub fn minimize(&mut self, symmetry: Symmetry) -> Minimized {
        let (puzzle, blank) = (self.puzzle, self.blank.clone());
        let by_orbit = |clue: &Candidate| symmetry.orbit(clue.cell, puzzle.size());
        let orbits = puzzle.givens().entries().into_group_map_by(by_orbit).into_values();
        let mut orbits = orbits.sorted().collect_vec();
        let rng = &mut Pcg64::seed_from_u64(0);
        let attempts = (0..if puzzle.size() <= 9 { ORDERS } else { 1 }).map(|_| {
            orbits.shuffle(rng);
            self.strip(&blank, orbits.clone())
        });
        let best = attempts.min_by_key(|(kept, is_minimal)| (!is_minimal, kept.len()));
        let (kept, proved_minimal) = best.expect("there is at least one order");
        let removed = puzzle.givens().entries().filter(|clue| !kept.contains(clue)).collect_vec();
        let puzzle = Fix::new(Edit::Several, removed.clone(), Vec::new()).apply(puzzle);
        Minimized { puzzle, removed, proved_minimal }
    }

    /// Drops each group of clues in turn if `base` still has one solution with those that are left.
    /// Returns the clues that stay, and whether each group of them is proved to be needed.
    pub fn strip(
        &mut self,
        base: &Domains,
        mut groups: Vec<Vec<Candidate>>,
    ) -> (Vec<Candidate>, bool) {
        let mut is_minimal = true;
        for index in 0..groups.len() {
            let group = std::mem::take(&mut groups[index]);
            let without = with_clues(base, groups.iter().flatten().copied());
            let is_spare = match group[..] {
                [clue] => self.count(denying(without, clue), 1).map(|rivals| rivals == 0),
                _ => self.count(without, 2).map(|count| count == 1),
            };
            is_minimal &= is_spare.is_some();
            if is_spare != Some(true) {
                groups[index] = group;
            }
        }
        (groups.into_iter().flatten().sorted().collect(), is_minimal)
    }
}

/// A second solution must differ in the cell that lost its clue, and saying so narrows the search.
fn denying(mut domains: Domains, clue: Candidate) -> Domains {
    domains[clue.cell] -= clue.digit;
    domains
}
