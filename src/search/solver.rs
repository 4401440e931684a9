//! The questions that search answers, and the choice of an engine for each.

use std::time::Duration;

use itertools::Itertools;

use super::general::Houses;
use super::questions::Questions;
use super::tally::{Deadline, Job, Quota, Stop, Tally};
use super::{Backend, Domains, Solutions, counting, sat};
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
    work_limit: Option<u64>,
    extra_threads: usize,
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
        Self { extra_threads: threads.saturating_sub(1), ..self }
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
        Self { timeout: Some(timeout), ..self }
    }

    /// Every solution, in lexicographic order, found as it is asked for.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        self.solutions_of_each(&[puzzle]).swap_remove(0)
    }

    /// The [`solutions`](Self::solutions) of each puzzle.
    pub fn solutions_of_each(&self, puzzles: &[&Puzzle]) -> Vec<Solutions> {
        let glimpses = self.tally_each(puzzles, 2, true).into_iter().zip(puzzles);
        glimpses.map(|(glimpse, puzzle)| Solutions::new(self, puzzle, glimpse)).collect()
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
        Deadline::after(self.timeout)
    }

    pub(super) fn threads(&self) -> usize {
        self.extra_threads + 1
    }

    fn tally_each(&self, puzzles: &[&Puzzle], solutions: u64, keep: bool) -> Vec<Tally> {
        // Puzzles that share lanes share a clock too, so with a time limit each runs alone.
        let share_lanes =
            |a: &&Puzzle, b: &&Puzzle| self.timeout.is_none() && a.geometry() == b.geometry();
        let runs = puzzles.chunk_by(share_lanes).map(|run| {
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
        let mut tallies = self.search(geometry, questions, &self.job(&first_look));
        for (index, tally) in tallies.iter_mut().enumerate() {
            if may_split && tally.stop == Stop::Quota {
                *tally = counting::count(self, geometry, questions.domains(index), quota);
                tally.count = tally.count.max(MANY_SOLUTIONS);
            }
        }
        tallies
    }

    pub(crate) fn tally(&self, geometry: &Geometry, domains: &Domains, quota: &Quota) -> Tally {
        self.tally_many(geometry, 1, &|_| domains.clone(), quota).swap_remove(0)
    }

    /// Searches one question on this thread.
    pub(super) fn run(&self, geometry: &Geometry, domains: &Domains, job: &Job) -> Tally {
        self.search(geometry, Questions::Made(1, &|_| domains.clone()), job).swap_remove(0)
    }

    pub(super) fn job<'a>(&self, quota: &'a Quota) -> Job<'a> {
        let default = if self.timeout.is_some() { u64::MAX } else { DEFAULT_WORK_LIMIT };
        Job { quota, work_limit: self.work_limit.unwrap_or(default), is_enough: &|_| false }
    }

    /// Tries the quickest engine that fits, and SAT where that stalls.
    fn search(&self, geometry: &Geometry, questions: Questions, job: &Job) -> Vec<Tally> {
        let mut tallies = if geometry.is_classic() {
            self.backend.search(questions, job)
        } else {
            let houses = Houses::new(geometry);
            (0..questions.len()).map(|index| houses.search(questions.domains(index), job)).collect()
        };
        for (index, tally) in tallies.iter_mut().enumerate() {
            if tally.stop == Stop::Stalled {
                *tally = sat::search(geometry, questions.domains(index), job);
            }
        }
        tallies
    }
}
