//! The few givens and rules that keep a variant from having a solution.

use itertools::Itertools;
use rand::prelude::*;
use rand_pcg::Pcg64;

use super::oracle::Oracle;
use crate::board::{Cell, PerCell, Puzzle};

/// Which clash is found depends on the order in which parts are dropped, so several are tried.
const ORDERS: usize = 12;

pub(super) struct RuleClash {
    pub givens: Vec<Cell>,
    /// As places in the geometry's clues, rising.
    pub rules: Vec<usize>,
    /// Whether each of them is proved to matter.
    pub is_minimal: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspect {
    Given(Cell),
    Rule(usize),
}

impl Oracle<'_> {
    pub fn clash_with_rules(&mut self) -> RuleClash {
        let givens = self.puzzle.givens().entries().map(|given| Suspect::Given(given.cell));
        let mut suspects = match self.puzzle.clash() {
            Some(outright) => outright.cells.map(Suspect::Given).to_vec(),
            None => self.outright_breach().unwrap_or_else(|| {
                givens.chain((0..self.geometry.clues().len()).map(Suspect::Rule)).collect()
            }),
        };
        // A clash that needs no search is quick to find, and has a short argument.
        if self.fails_plainly(&suspects) {
            let rng = &mut Pcg64::seed_from_u64(0);
            let attempts = (0..ORDERS).map(|_| {
                suspects.shuffle(rng);
                drop_by_halves(suspects.clone(), |rest| self.fails_plainly(rest))
            });
            suspects = attempts.min_by_key(Vec::len).unwrap_or_default();
        }
        self.start_part();
        self.is_glancing = true;
        suspects =
            drop_by_halves(suspects, |rest| self.count_of(&self.keeping(rest), 1) == Some(0));
        self.is_glancing = false;
        let mut is_minimal = true;
        for index in (0..suspects.len()).rev() {
            let dropped = suspects.remove(index);
            let count =
                self.has_work_left().then(|| self.count_of(&self.keeping(&suspects), 1)).flatten();
            is_minimal &= count.is_some();
            if count != Some(0) {
                suspects.insert(index, dropped);
            }
        }
        let (givens, rules) = sorted(&suspects);
        RuleClash { givens, rules, is_minimal }
    }

    /// A rule that the givens break as they stand, with those givens.
    fn outright_breach(&self) -> Option<Vec<Suspect>> {
        let givens = self.puzzle.givens();
        let (rule, condition) =
            &self.geometry.conditions()[self.geometry.broken_condition(givens)?];
        let cells = condition.cells().filter(|&cell| givens[cell].is_some()).unique();
        Some(cells.map(Suspect::Given).chain([Suspect::Rule(*rule)]).collect())
    }

    fn fails_plainly(&mut self, suspects: &[Suspect]) -> bool {
        let fails =
            |other: &mut Oracle| Some(other.singles.settled(other.puzzle.domains()).is_none());
        self.has_work_left() && self.about(&self.keeping(suspects), fails) == Some(true)
    }

    fn keeping(&self, suspects: &[Suspect]) -> Puzzle {
        let (cells, rules) = sorted(suspects);
        let given =
            |cell| self.puzzle.givens()[cell].filter(|_| cells.binary_search(&cell).is_ok());
        let part = self.puzzle.clone().with_givens(PerCell::from_fn(self.puzzle.size(), given));
        part.and_then(|part| part.with_geometry(self.geometry.keeping_clues(&rules)))
            .expect("it is part of the puzzle")
    }
}

fn sorted(suspects: &[Suspect]) -> (Vec<Cell>, Vec<usize>) {
    suspects.iter().sorted().partition_map(|&suspect| match suspect {
        Suspect::Given(cell) => itertools::Either::Left(cell),
        Suspect::Rule(index) => itertools::Either::Right(index),
    })
}

/// Drops ever shorter runs of suspects, as long as the rest still fail.
fn drop_by_halves(
    mut suspects: Vec<Suspect>,
    mut fails: impl FnMut(&[Suspect]) -> bool,
) -> Vec<Suspect> {
    let mut run = suspects.len();
    while run > 1 {
        run = run.div_ceil(2);
        for start in (0..suspects.len()).step_by(run).rev() {
            let rest = [&suspects[..start], &suspects[suspects.len().min(start + run)..]].concat();
            if fails(&rest) {
                suspects = rest;
            }
        }
    }
    suspects
}
