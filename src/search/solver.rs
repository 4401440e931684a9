//! The questions that search answers.

use std::time::Duration;

use itertools::Itertools;

use super::counting::{self, Threads};
use super::engines::Engines;
use super::questions::{Domains, Questions};
use super::sorted::Solutions;
use super::tally::{Deadline, Quota, Stop, Tally};
use super::vector::Backend;
use crate::board::{Geometry, Puzzle, Solution};

/// Up to a minute or so, and ten times what the hardest 25x25 puzzle of the benchmark takes.
const DEFAULT_WORK_LIMIT: u64 = 2_000_000_000;

/// A count that gets this far starts again in parts.
const MANY_SOLUTIONS: u64 = 1 << 17;

/// How many solutions a puzzle has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// This many and no more.
    Exactly(u64),
    /// Counting stopped at its limit.
    AtLeast(u64),
    /// The time or work limit came after this many.
    Unknown(u64),
}

impl Count {
    pub(crate) fn of(tally: &Tally) -> Self {
        match tally.stop {
            Stop::Exhausted => Self::Exactly(tally.count),
            Stop::Quota => Self::AtLeast(tally.count),
            Stop::Timeout | Stop::Stalled => Self::Unknown(tally.count),
        }
    }

    /// The number of solutions that were seen.
    pub fn found(self) -> u64 {
        let (Self::Exactly(found) | Self::AtLeast(found) | Self::Unknown(found)) = self;
        found
    }

    /// Whether there are no solutions but those seen.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    /// What the count says about the puzzle.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Exactly(0) => Verdict::None,
            Self::Exactly(1) => Verdict::Unique,
            _ if self.found() > 1 => Verdict::Multiple,
            _ => Verdict::Unknown,
        }
    }
}

/// Whether a puzzle is a proper one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Exactly one solution.
    Unique,
    /// Two or more.
    Multiple,
    /// No solution.
    None,
    /// A limit came before the answer.
    Unknown,
}

/// Finds, counts and checks solutions.
///
/// The methods for many puzzles are several times faster than a loop over those for one, because
/// the puzzles share the vector engine's lanes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Solver {
    backend: Backend,
    timeout: Option<Duration>,
    /// Set once the clock has been started for several questions together.
    shared_deadline: Option<Deadline>,
    work_limit: Option<u64>,
    threads: Threads,
}

impl Solver {
    /// A solver with the best back end for this processor, one thread and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses another back end. Answers are the same on all of them.
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Lets the count of one puzzle with very many solutions use this many threads.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Threads::new(threads), ..self }
    }

    /// Has all copies of this solver draw on the same threads, so that counts side by side do not
    /// multiply them. It leaks a counter, so call it once.
    #[doc(hidden)]
    pub fn sharing_threads(self) -> Self {
        Self { threads: self.threads.shared(), ..self }
    }

    /// Gives up on a puzzle after this much work without a solution. Unlike a time limit, this gives
    /// the same answers on every machine.
    ///
    /// Only the SAT solver's steps count, so easy puzzles take none. The default is two billion.
    pub fn with_work_limit(self, steps: u64) -> Self {
        Self { work_limit: Some(steps), ..self }
    }

    /// Gives up on a puzzle after this long. This takes the place of the default work limit.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), shared_deadline: None, ..self }
    }

    /// A solver for all the work on one puzzle: its questions share one timeout, which runs from
    /// now unless it is running already.
    #[doc(hidden)]
    pub fn started(self) -> Self {
        Self { shared_deadline: Some(self.deadline()), ..self }
    }

    /// Whether the timeout of a [started](Self::started) solver has passed.
    #[doc(hidden)]
    pub fn is_out_of_time(&self) -> bool {
        self.shared_deadline.is_some_and(Deadline::has_passed)
    }

    /// Every solution, in lexicographic order, found as it is asked for.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        self.solutions_of_each(&[puzzle]).swap_remove(0)
    }

    /// The [`solutions`](Self::solutions) of each puzzle.
    pub fn solutions_of_each(&self, puzzles: &[&Puzzle]) -> Vec<Solutions> {
        self.list_each(puzzles, |solutions| solutions)
    }

    #[inline]
    pub(super) fn list_each<T>(
        &self,
        puzzles: &[&Puzzle],
        wrap: impl Fn(Solutions) -> T,
    ) -> Vec<T> {
        let engines = self.engines();
        let runs = self.runs(puzzles).map(|run| {
            let quota = Quota { solutions: 2, keep: true, deadline: self.deadline() };
            let glimpses = self.answer(run[0].geometry(), Questions::Puzzles(run), &quota);
            let time_left = quota.deadline.time_left();
            let list = |(glimpse, puzzle): (_, &&Puzzle)| {
                wrap(Solutions::new(engines, time_left, puzzle, glimpse))
            };
            // Collected in place, they need no memory of their own.
            glimpses.into_iter().zip(run).map(list).collect_vec()
        });
        runs.concat()
    }

    /// Counts solutions until there are no more, or `limit` of them.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Count {
        self.count_each(&[puzzle], limit)[0]
    }

    /// The [`count`](Self::count) of each puzzle.
    pub fn count_each(&self, puzzles: &[&Puzzle], limit: u64) -> Vec<Count> {
        if limit == 0 {
            return vec![Count::AtLeast(0); puzzles.len()];
        }
        self.tally_each(puzzles, limit, false).iter().map(Count::of).collect()
    }

    /// Whether the puzzle has one solution, several or none.
    pub fn verdict(&self, puzzle: &Puzzle) -> Verdict {
        self.count(puzzle, 2).verdict()
    }

    /// The solution, if it is proved to be the only one; or else the verdict that says why not.
    pub fn unique_solution(&self, puzzle: &Puzzle) -> Result<Solution, Verdict> {
        let mut tally = self.tally_each(&[puzzle], 2, true).swap_remove(0);
        let verdict = Count::of(&tally).verdict();
        tally.solutions.pop().filter(|_| verdict == Verdict::Unique).ok_or(verdict)
    }

    pub(crate) fn timeout(&self) -> Option<Duration> {
        self.timeout
    }

    /// When work on a puzzle that starts now must end.
    pub(crate) fn deadline(&self) -> Deadline {
        self.shared_deadline.unwrap_or_else(|| Deadline::after(self.timeout))
    }

    /// The puzzles that can share lanes. They share a clock too, so with a time limit each runs alone.
    fn runs<'a, 'b>(&self, puzzles: &'a [&'b Puzzle]) -> impl Iterator<Item = &'a [&'b Puzzle]> {
        puzzles.chunk_by(|a, b| self.timeout.is_none() && a.geometry() == b.geometry())
    }

    fn tally_each(&self, puzzles: &[&Puzzle], solutions: u64, keep: bool) -> Vec<Tally> {
        let runs = self.runs(puzzles).map(|run| {
            let quota = Quota { solutions, keep, deadline: self.deadline() };
            self.answer(run[0].geometry(), Questions::Puzzles(run), &quota)
        });
        runs.concat()
    }

    /// Searches `count` questions in one geometry.
    pub(crate) fn tally_many(
        &self,
        geometry: &Geometry,
        count: usize,
        domains: &dyn Fn(usize) -> Domains,
        quota: &Quota,
    ) -> Vec<Tally> {
        self.answer(geometry, Questions::Made(count, domains), quota)
    }

    fn answer(&self, geometry: &Geometry, questions: Questions, quota: &Quota) -> Vec<Tally> {
        let may_split = !quota.keep && quota.solutions > MANY_SOLUTIONS;
        let solutions = if may_split { MANY_SOLUTIONS } else { quota.solutions };
        let first_look = Quota { solutions, ..*quota };
        let engines = self.engines();
        let mut tallies = engines.search(geometry, questions, &engines.job(&first_look));
        for (index, tally) in tallies.iter_mut().enumerate() {
            if may_split && tally.stop == Stop::Quota {
                let root = questions.domains(index);
                *tally = counting::count(engines, self.threads, geometry, root, quota);
                tally.count = tally.count.max(MANY_SOLUTIONS);
            }
        }
        tallies
    }

    pub(crate) fn tally(&self, geometry: &Geometry, domains: &Domains, quota: &Quota) -> Tally {
        self.tally_many(geometry, 1, &|_| domains.clone(), quota).swap_remove(0)
    }

    pub(super) fn engines(&self) -> Engines {
        let default = if self.timeout.is_some() { u64::MAX } else { DEFAULT_WORK_LIMIT };
        Engines { backend: self.backend, work_limit: self.work_limit.unwrap_or(default) }
    }
}
