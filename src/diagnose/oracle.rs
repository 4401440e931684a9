//! Questions for the search engines, under a limit on work.
//!
//! An engine can be given a limit but does not say how much of it went unused. So a question is
//! asked with a small limit and then with ever larger ones, and is charged for those that it outran.

use std::iter;

use super::domains;
use super::part::Part;
use crate::board::{Geometry, PerCell, Puzzle, Solution};
use crate::search::{Deadline, Domains, Propagator, Quota, Solver, Stop, Tally};

/// In the solver's steps: what any search is charged, and the limit of a first try.
const LEAST_CHARGE: u64 = 50_000;
/// A small variant asks many questions, most of which its clues settle at once.
const LEAST_CHARGE_WITH_CLUES: u64 = 5_000;
const FIRST_TRY: u64 = 1_000_000;
const GROWTH: u64 = 6;
/// With more candidates than an empty 16x16 has, even a search that meets no conflict is slow.
const MANY_CANDIDATES: u64 = 4096;
/// What it takes to prepare one condition of a clue.
const SET_UP: u64 = 30;
/// Very roughly, the microseconds that a search may take if it only polishes an answer.
const CHEAP_MICROSECONDS: u64 = 500_000;

/// Answers questions about one puzzle. An answer of `None` means that a limit came first.
pub(super) struct Oracle<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: &'a Geometry,
    pub singles: Propagator,
    pub solver: Solver,
    pub deadline: Deadline,
    /// What each cell may hold with no clue in it.
    pub blank: Domains,
    /// Is told of each part of the report as work on it starts.
    pub announce: &'a dyn Fn(Part),
    /// The solver's steps that each part of a report may take, if there is a limit.
    allowance: Option<u64>,
    work_left: Option<u64>,
    least_charge: u64,
    /// Whether a question gets only its first try.
    pub is_glancing: bool,
}

/// The solutions of one question, up to the number that was asked for.
#[derive(Default)]
struct Answer {
    count: u64,
    /// In no particular order, and only if they were asked for.
    solutions: Vec<Solution>,
}

impl<'a> Oracle<'a> {
    pub fn new(puzzle: &'a Puzzle, solver: Solver, allowance: Option<u64>) -> Self {
        let geometry = puzzle.geometry();
        let unrestricted = || PerCell::filled(puzzle.size(), geometry.digits());
        let blank = puzzle.allowed().cloned().unwrap_or_else(unrestricted);
        let solver = solver.started();
        let deadline = solver.deadline();
        let singles = Propagator::new(geometry);
        Self {
            puzzle,
            geometry,
            singles,
            solver,
            deadline,
            blank,
            announce: &|_| {},
            allowance,
            work_left: allowance,
            least_charge: if geometry.has_clues() && puzzle.size() <= 9 {
                LEAST_CHARGE_WITH_CLUES
            } else {
                LEAST_CHARGE
            },
            is_glancing: false,
        }
    }

    /// Starts another part of the report, which has an allowance of its own.
    pub fn start_part(&mut self) {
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
        let count = |answer: Option<Answer>| Some(answer?.count);
        if self.geometry.is_classic() {
            let domains = |index: usize| question(&items[index]);
            let answers = ask_engine(self.solver, self.geometry, items.len(), &domains, &quota);
            return answers.into_iter().map(count).collect();
        }
        self.quick_ones_first(items, |this, item| count(this.ask(question(item), &quota)))
    }

    /// Answers for each item. With clues, one question may take as long as all the rest, so it waits.
    pub fn quick_ones_first<T, A>(
        &mut self,
        items: &[T],
        answer: impl Fn(&mut Self, &T) -> Option<A>,
    ) -> Vec<Option<A>> {
        let mut answers: Vec<_> = items.iter().map(|_| None).collect();
        for is_glancing in [true, false].into_iter().skip(usize::from(!self.geometry.has_clues())) {
            self.is_glancing = is_glancing;
            for (known, item) in answers.iter_mut().zip(items).filter(|(known, _)| known.is_none())
            {
                *known = answer(self, item);
            }
        }
        answers
    }

    pub fn has_work_left(&self) -> bool {
        self.work_left.is_none_or(|left| left >= self.least_charge) && !self.deadline.has_passed()
    }

    /// Puts questions about another puzzle, out of the same allowance.
    pub fn about<A>(
        &mut self,
        puzzle: &Puzzle,
        ask: impl FnOnce(&mut Oracle) -> Option<A>,
    ) -> Option<A> {
        self.has_work_left().then_some(())?;
        let (is_glancing, least_charge) = (self.is_glancing, self.least_charge);
        // Setting up takes time too.
        let work_left = self
            .work_left
            .map(|left| left.saturating_sub(SET_UP * puzzle.geometry().conditions().len() as u64));
        let mut other = Oracle {
            work_left,
            is_glancing,
            least_charge,
            ..Oracle::new(puzzle, self.solver, self.allowance)
        };
        let answer = ask(&mut other);
        self.work_left = other.work_left;
        answer
    }

    /// The number of solutions of another puzzle, up to `limit`.
    pub fn count_of(&mut self, puzzle: &Puzzle, limit: u64) -> Option<u64> {
        self.about(puzzle, |other| other.count(puzzle.domains(), limit))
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

    /// Whether counting to `limit` in this many easy questions takes little time.
    pub fn is_cheap(&self, questions: usize, limit: u64) -> bool {
        let cells = self.blank.values().len() as u64;
        let each =
            if self.geometry.is_classic() { 5 + limit / 8 } else { cells * (32 + limit) / 64 };
        let each = if self.geometry.has_clues() { 4 * each } else { each };
        each.saturating_mul(questions as u64) <= CHEAP_MICROSECONDS
    }

    fn ask(&mut self, domains: Domains, quota: &Quota) -> Option<Answer> {
        if self.deadline.has_passed() {
            return None;
        }
        let Some(domains) = self.singles.settled(domains) else {
            return Some(Answer::default());
        };
        if let Some(solution) = domains::solution(&domains) {
            return Some(Answer { count: 1, solutions: vec![solution] });
        }
        let deadline = self.deadline;
        let ask =
            |solver| ask_engine(solver, self.geometry, 1, &|_| domains.clone(), quota).pop()?;
        let Some(work_left) = &mut self.work_left else { return ask(self.solver) };
        let candidates = domains::candidate_count(&domains) as u64;
        let for_size = candidates.saturating_sub(MANY_CANDIDATES).pow(2) / 32;
        *work_left = work_left.checked_sub(self.least_charge + for_size)?;
        let mut steps = FIRST_TRY;
        loop {
            if let Some(found) = ask(self.solver.with_work_limit(steps)) {
                return Some(found);
            }
            *work_left = work_left.saturating_sub(steps);
            steps *= GROWTH;
            (steps <= *work_left && !deadline.has_passed() && !self.is_glancing).then_some(())?;
        }
    }
}

fn ask_engine(
    solver: Solver,
    geometry: &Geometry,
    count: usize,
    domains: &dyn Fn(usize) -> Domains,
    quota: &Quota,
) -> Vec<Option<Answer>> {
    if quota.deadline.has_passed() {
        return iter::repeat_with(|| None).take(count).collect();
    }
    let answer = |tally: Tally| {
        let found = Answer { count: tally.count, solutions: tally.solutions.into_vec() };
        matches!(tally.stop, Stop::Exhausted | Stop::Quota).then_some(found)
    };
    solver.tally_many(geometry, count, domains, quota).into_iter().map(answer).collect()
}
