//! The entry to the diagnosis: a verdict first, and then the questions that it raises.

use itertools::Itertools;

use super::completion::LISTABLE;
use super::estimate::Sampler;
use super::oracle::Oracle;
use super::part::Part;
use super::{Diagnosis, Estimate, Finding, Fix, Fixes, Minimized, fix};
use crate::board::{Puzzle, Solution};
use crate::deduce::Explainer;
use crate::rating::Grade;
use crate::search::{Count, Quota, Solver, Stop, Verdict};
use crate::symmetry::Symmetry;
use crate::trace::{Level, TechniqueSet};

/// The work that each part of a report may take on a 16x16, in the solver's steps.
const ALLOWANCE: u64 = 400_000_000;
/// The sampler's effort for an estimate that was asked for, and for one in passing.
const CAREFUL_EFFORT: usize = 2048;
const ROUGH_EFFORT: usize = 64;
/// Counting this far is quicker than sampling, and exact.
const COUNTABLE: u64 = 100_000;

/// Checks puzzles for their setter.
///
/// Above 9x9, and for a variant, each part of a report has a limit on work, and says so if it was cut.
#[derive(Debug, Clone, Copy)]
pub struct Checker {
    solver: Solver,
    limit: u64,
    is_exhaustive: bool,
}

impl Default for Checker {
    fn default() -> Self {
        Self { solver: Solver::new(), limit: Self::DEFAULT_LIMIT, is_exhaustive: false }
    }
}

impl Checker {
    /// The number of solutions at which counting stops, unless told otherwise.
    pub const DEFAULT_LIMIT: u64 = 100_000;

    /// A checker with the default limits, and no timeout.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this solver, and its timeout for all the work on a puzzle.
    pub fn with_solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Counts up to this many solutions, and always to 2.
    pub fn with_limit(self, solutions: u64) -> Self {
        Self { limit: solutions.max(2), ..self }
    }

    /// Lifts the limit on work for large grids, or puts it back.
    pub fn exhaustive(self, is_exhaustive: bool) -> Self {
        Self { is_exhaustive, ..self }
    }

    /// Says whether the puzzle is a proper one, where any fault lies, and what mends it.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Diagnosis {
        self.begin(puzzle, &|_| {}).finish()
    }

    /// The start of a diagnosis, as far as the verdict. `announce` is told of each part in turn.
    #[doc(hidden)]
    pub fn begin<'a>(&self, puzzle: &'a Puzzle, announce: &'a dyn Fn(Part)) -> Counted<'a> {
        let mut oracle = self.oracle(puzzle);
        oracle.announce = announce;
        announce(Part::Count);
        let (count, seen) = self.count(&oracle);
        Counted { count, seen, limit: self.limit, oracle }
    }

    /// Strips spare clues until none is left, a whole orbit of `symmetry` at a time. The result is
    /// minimal, though perhaps not the smallest.
    ///
    /// # Errors
    /// The count, to 2, of a puzzle that is not proved to have one solution.
    pub fn minimize(&self, puzzle: &Puzzle, symmetry: Symmetry) -> Result<Minimized, Count> {
        let mut oracle = self.oracle(puzzle);
        match oracle.solver.count(puzzle, 2) {
            Count::Exactly(1) => Ok(oracle.minimize(symmetry)),
            count => Err(count),
        }
    }

    /// An unbiased estimate of the number of solutions, which is exact if they are few. It is the
    /// same on every run. `None` means that the time ran out, or that sampling met too few.
    pub fn estimate(&self, puzzle: &Puzzle) -> Option<Estimate> {
        let mut sampler = Sampler::new(puzzle.geometry(), self.solver.deadline(), CAREFUL_EFFORT);
        match self.solver.count(puzzle, COUNTABLE) {
            Count::Exactly(count) => Some(Estimate::exact(count)),
            Count::AtLeast(_) => sampler.estimate(&puzzle.domains()),
            Count::Unknown(_) => None,
        }
    }

    fn oracle<'a>(&self, puzzle: &'a Puzzle) -> Oracle<'a> {
        let allowance = match puzzle.size() {
            _ if self.is_exhaustive => None,
            ..=9 => puzzle.geometry().has_clues().then_some(ALLOWANCE / 5),
            10..=16 => Some(ALLOWANCE),
            _ => Some(3 * ALLOWANCE),
        };
        let solver =
            if self.is_exhaustive { self.solver.with_work_limit(u64::MAX) } else { self.solver };
        Oracle::new(puzzle, solver, allowance)
    }

    /// The count, and the solutions met on the way: all of them, if they are few.
    fn count(&self, oracle: &Oracle) -> (Count, Vec<Solution>) {
        let tally = |solutions, keep| {
            let quota = Quota { solutions, keep, deadline: oracle.deadline };
            oracle.solver.tally(oracle.geometry, &oracle.puzzle.domains(), &quota)
        };
        let listed = tally(self.limit.min(LISTABLE), true);
        let further =
            (listed.stop == Stop::Quota && self.limit > LISTABLE).then(|| tally(self.limit, false));
        let count = match Count::of(further.as_ref().unwrap_or(&listed)) {
            Count::Unknown(found) => Count::Unknown(found.max(listed.count)),
            count => count,
        };
        (count, listed.solutions.into_vec())
    }
}

/// A diagnosis that has reached its verdict.
pub struct Counted<'a> {
    /// What the whole diagnosis will have.
    pub count: Count,
    seen: Vec<Solution>,
    limit: u64,
    oracle: Oracle<'a>,
}

impl Counted<'_> {
    /// Works out the rest, which may take far longer.
    pub fn finish(self) -> Diagnosis {
        let Self { count, mut seen, limit, mut oracle } = self;
        let puzzle = oracle.puzzle;
        let mut finding = match count.verdict() {
            Verdict::Unique => Finding::Unique(oracle.proper(seen.swap_remove(0))),
            Verdict::Multiple => Finding::Multiple(oracle.ambiguity(count, &seen, limit)),
            Verdict::None => Finding::None(oracle.conflict()),
            Verdict::Unknown => Finding::Unknown {},
        };
        (oracle.announce)(Part::Level);
        match &mut finding {
            Finding::Unique(proper) => proper.grade = oracle.grade(puzzle),
            Finding::Multiple(ambiguity) => {
                if !count.is_exact() {
                    let mut sampler =
                        Sampler::new(puzzle.geometry(), oracle.deadline, ROUGH_EFFORT);
                    ambiguity.estimate = sampler.estimate(&puzzle.domains());
                }
                oracle.review(&mut ambiguity.fixes);
                if let Some(completion) = &mut ambiguity.completion {
                    oracle.rate(completion);
                    if ambiguity.fixes.list.is_empty() {
                        ambiguity.fixes.list.push(completion.clone());
                    }
                }
            }
            Finding::None(conflict) => {
                oracle.review(&mut conflict.fixes);
                let core = conflict.core.clone().into();
                conflict.argument = oracle.explainer().and_then(|it| it.refutation(&core));
            }
            Finding::Unknown {} => {}
        }
        Diagnosis {
            puzzle: puzzle.clone(),
            count,
            clues: puzzle.givens().entries().count(),
            rules: puzzle.geometry().clues().to_vec(),
            symmetry: Symmetry::of(puzzle),
            finding,
            timed_out: oracle.deadline.has_passed(),
        }
    }
}

impl Oracle<'_> {
    /// An explainer, while there is time for one.
    fn explainer(&self) -> Option<Explainer> {
        (!self.deadline.has_passed()).then(|| Explainer::new().with_solver(self.solver))
    }

    fn grade(&self, puzzle: &Puzzle) -> Option<Grade> {
        if !puzzle.givens().values().contains(&None) {
            return Some(Grade { level: Level::Easy, hardest: None });
        }
        let explainer = self.explainer()?;
        let hardest = if puzzle.geometry().has_clues() {
            // A variant's nets are slow to find, and the level does not need them.
            let unforced = TechniqueSet::matching(|it| it.level() < Level::Extreme);
            explainer.with_techniques(unforced).glance(puzzle)?
        } else {
            explainer.hardest_technique(puzzle)
        };
        let level = hardest.map_or(Level::Extreme, |technique| technique.level());
        (hardest.is_some() || !self.deadline.has_passed()).then_some(Grade { level, hardest })
    }

    /// Ranks the fixes, and rates those that a report shows.
    fn review(&mut self, fixes: &mut Fixes) {
        fix::rank(self.puzzle, &mut fixes.list);
        let (additions, others) = fixes.shortlist();
        for index in additions.into_iter().chain(others) {
            self.rate(&mut fixes.list[index]);
        }
    }

    fn rate(&mut self, fix: &mut Fix) {
        let mended = fix.apply(self.puzzle);
        fix.symmetry = Symmetry::of(&mended);
        fix.grade = self.grade(&mended);
        let symmetry = Symmetry::of(self.puzzle);
        let orbits = fix.add.iter().flat_map(|clue| symmetry.orbit(clue.cell, mended.size()));
        let bare =
            orbits.filter(|&cell| mended.givens()[cell].is_none()).sorted().dedup().collect_vec();
        // An empty grid has every symmetry, but none that its setter chose.
        let has_pattern = self.puzzle.givens().entries().count() > bare.len();
        self.start_part();
        if fix.remove.is_empty()
            && has_pattern
            && !bare.is_empty()
            && let Some([solution]) = self.solutions(mended.domains(), 1).as_deref()
        {
            fix.partners = bare.into_iter().map(|cell| cell.with(solution[cell])).collect();
        }
    }
}
