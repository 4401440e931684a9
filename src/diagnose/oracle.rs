//! Questions for the search engines, under a limit on work.
//!
//! An engine cannot be stopped after a set amount of work, so each question is priced beforehand
//! by the cells that singles leave open. The unit is very roughly a microsecond.

use std::iter;

use super::singles;
use crate::board::{Geometry, PerCell, Puzzle, Solution};
use crate::search::{Deadline, Domains, Quota, Solver, Stop};

/// The most that a search which only polishes an answer may cost.
const CHEAP: u64 = 500_000;

/// Answers questions about one puzzle. An answer of `None` means that a limit came first.
pub(super) struct Oracle<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: &'a Geometry,
    pub solver: Solver,
    pub deadline: Deadline,
    /// What each cell may hold with no clue in it.
    pub blank: Domains,
    allowance: u64,
    work_left: u64,
}

#[derive(Default)]
pub(super) struct Found {
    pub count: u64,
    /// In no particular order, and only if they were asked for.
    pub solutions: Vec<Solution>,
}

impl<'a> Oracle<'a> {
    pub fn new(puzzle: &'a Puzzle, solver: Solver, allowance: u64) -> Self {
        let geometry = puzzle.geometry();
        let unrestricted = || PerCell::filled(puzzle.size(), geometry.digits());
        let blank = puzzle.allowed().cloned().unwrap_or_else(unrestricted);
        let deadline = solver.deadline();
        Self { puzzle, geometry, solver, deadline, blank, allowance, work_left: allowance }
    }

    /// Starts another part of the report, which has an allowance of its own.
    pub fn renew(&mut self) {
        self.work_left = self.allowance;
    }

    /// The number of solutions of each item's question, up to `limit`.
    pub fn count_each<T>(
        &mut self,
        items: &[T],
        limit: u64,
        question: impl Fn(&T) -> Domains,
    ) -> Vec<Option<u64>> {
        let quota = Quota { solutions: limit, keep: false, deadline: self.deadline };
        let count = |found: Option<Found>| Some(found?.count);
        if self.geometry.is_classic() {
            let answers = self.ask_engine(items.len(), &|index| question(&items[index]), &quota);
            return answers.into_iter().map(count).collect();
        }
        items.iter().map(|item| count(self.ask(question(item), &quota))).collect()
    }

    pub fn count(&mut self, domains: Domains, limit: u64) -> Option<u64> {
        let quota = Quota { solutions: limit, keep: false, deadline: self.deadline };
        Some(self.ask(domains, &quota)?.count)
    }

    /// Any `limit` solutions, or all if there are fewer.
    pub fn solutions(&mut self, domains: Domains, limit: u64) -> Option<Vec<Solution>> {
        let quota = Quota { solutions: limit, keep: true, deadline: self.deadline };
        Some(self.ask(domains, &quota)?.solutions)
    }

    /// Every solution in order, if there are fewer than `limit`.
    pub fn all_solutions(&mut self, domains: Domains, limit: u64) -> Option<Vec<Solution>> {
        let mut solutions =
            self.solutions(domains, limit).filter(|all| all.len() < limit as usize)?;
        solutions.sort();
        Some(solutions)
    }

    /// Whether counting to `limit` in this many questions like `domains` takes little work.
    pub fn is_cheap(&self, domains: &Domains, questions: usize, limit: u64) -> bool {
        let each = if self.geometry.is_classic() {
            5 + limit / 8
        } else {
            price(domains) + limit * price_of_a_solution(domains)
        };
        each.saturating_mul(questions as u64) <= CHEAP
    }

    /// The classic grid is never charged: its engine is fast enough to finish every report.
    fn ask(&mut self, domains: Domains, quota: &Quota) -> Option<Found> {
        if self.deadline.has_passed() {
            return None;
        }
        let Some(domains) = singles::settled(self.geometry, domains) else {
            return Some(Found::default());
        };
        if let Some(solution) = singles::solution(&domains) {
            return Some(Found { count: 1, solutions: vec![solution] });
        }
        if !self.geometry.is_classic() {
            self.work_left = self.work_left.checked_sub(price(&domains))?;
        }
        self.ask_engine(1, &|_| domains.clone(), quota).pop()?
    }

    fn ask_engine(
        &self,
        count: usize,
        domains: &dyn Fn(usize) -> Domains,
        quota: &Quota,
    ) -> Vec<Option<Found>> {
        if self.deadline.has_passed() {
            return iter::repeat_with(|| None).take(count).collect();
        }
        let tallies = self.solver.tally_many(self.geometry, count, domains, quota).into_iter();
        tallies
            .map(|tally| {
                let found = Found { count: tally.count, solutions: tally.solutions };
                matches!(tally.stop, Stop::Exhausted | Stop::Quota).then_some(found)
            })
            .collect()
    }
}

/// Search gets steeply harder with the open cells, until the grid is so loose that any guess works.
fn price(settled: &Domains) -> u64 {
    let open = singles::open_cells(settled).count() as u64;
    let is_loose = 2 * singles::candidates(settled).count() as u64 > open * settled.size() as u64;
    5 + if is_loose { open.pow(3) / 10_000 } else { (open.pow(4) / 11_000_000).pow(2) }
}

fn price_of_a_solution(domains: &Domains) -> u64 {
    domains.values().len() as u64 / 32
}
