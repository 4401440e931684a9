//! A scope under a technique's name: one place to look, which yields at most one step.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;

use super::scope::Scope;
use crate::board::{Candidate, Cell, ClueKind, DigitSet, Geometry, Grid};
use crate::trace::Technique::{self, *};
use crate::trace::{Reason, Step};

/// The names for what houses less clues leave, each with the most open cells that it takes.
pub(super) const LEFTOVERS: [(Technique, usize); 3] =
    [(RuleOf45, 1), (InniesOuties, 3), (LongInniesOuties, 8)];
/// A digit is required of no longer a leftover than this.
const MOST_CELLS_TO_REQUIRE_OF: usize = 4;
const MOST_CELLS_OF_TWO_CLUES: usize = 6;

#[derive(Clone)]
pub(crate) struct Probe {
    pub technique: Technique,
    pub scope: Arc<Scope>,
    /// The cells outside that see two or more of its own, by the places of those.
    pub(super) onlookers: Arc<[(Vec<usize>, Vec<Cell>)]>,
    /// For each way of looking, a digest of the last candidates in which it found nothing.
    quiet: Arc<[AtomicU64; 3]>,
}

impl Probe {
    pub(super) fn new(technique: Technique, scope: Scope, geometry: &Geometry) -> Self {
        let mut seen = Vec::new();
        if !matches!(technique, PairRun | ClueOverlap | NegativeConstraint) {
            for (at, &cell) in scope.cells.iter().enumerate() {
                seen.extend(
                    geometry
                        .peers(cell)
                        .iter()
                        .filter(|it| !scope.cells.contains(it))
                        .map(|&it| (it, at)),
                );
            }
        }
        seen.sort_unstable();
        let views = seen.chunk_by(|a, b| a.0 == b.0).filter(|view| view.len() > 1);
        let views = views
            .map(|view| (view.iter().map(|it| it.1).collect_vec(), view[0].0))
            .sorted()
            .collect_vec();
        let onlookers = views
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| (same[0].0.clone(), same.iter().map(|it| it.1).collect()));
        Self {
            technique,
            onlookers: onlookers.collect(),
            scope: Arc::new(scope),
            quiet: Arc::default(),
        }
    }

    pub(super) fn renamed(&self, technique: Technique) -> Self {
        Self { technique, ..self.clone() }
    }

    pub(super) fn is_leftover(&self) -> bool {
        matches!(&self.scope.reason, Reason::Sum(balance) if !balance.houses.is_empty())
    }

    /// What its step is called in this grid. The fewer cells a leftover has open, the easier it is.
    pub fn name_in(&self, grid: &Grid) -> Option<Technique> {
        let open = Some(self.scope.open_cells(grid)).filter(|&open| open > 0)?;
        match self.technique {
            RequiredDigit => {
                (!self.is_leftover() || open <= MOST_CELLS_TO_REQUIRE_OF).then_some(RequiredDigit)
            }
            ClueOverlap => (open <= MOST_CELLS_OF_TWO_CLUES).then_some(ClueOverlap),
            _ if self.is_leftover() => LEFTOVERS
                .iter()
                .find(|it| open <= it.1)
                .map(|it| it.0)
                .filter(|&it| it <= self.technique),
            technique => Some(technique),
        }
    }

    /// All that it removes from this grid.
    pub fn removals(&self, grid: &Grid) -> Vec<Candidate> {
        if self.name_in(grid).is_none() {
            return Vec::new();
        }
        // Most probes are asked again and again while their cells stay the same.
        let (quiet, digest) = (
            &self.quiet[usize::from(self.technique == RequiredDigit)
                + 2 * usize::from(self.technique == SumBounds)],
            self.digest(grid),
        );
        if quiet.load(Relaxed) == digest {
            return Vec::new();
        }
        let removals = self.look(grid);
        if removals.is_empty() {
            quiet.store(digest, Relaxed);
        }
        removals
    }

    fn digest(&self, grid: &Grid) -> u64 {
        let looks_outside =
            matches!(self.technique, RequiredDigit | Renban | CageCombinations | ClueCandidates);
        let outside = self
            .onlookers
            .iter()
            .filter(|_| looks_outside)
            .flat_map(|it| &it.1)
            .map(|&cell| grid.candidates(cell));
        let all = self.scope.cells.iter().map(|&cell| grid.domain(cell)).chain(outside);
        all.fold(1, |digest: u64, digits| {
            (digest.rotate_left(29) ^ u64::from(digits.bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    fn look(&self, grid: &Grid) -> Vec<Candidate> {
        let (scope, mut left) = (&*self.scope, self.scope.domains(grid));
        let is_possible = match self.technique {
            RequiredDigit => return self.required(grid, &left),
            SumBounds => scope.bound(&mut left),
            PairRun | ClueOverlap => scope.narrow_by_trial(&mut left),
            _ => scope.narrow(&mut left),
        };
        if is_possible.is_none() {
            // Emptying one cell is enough to show it.
            let cell = scope.cells.iter().find(|&&cell| !grid.candidates(cell).is_empty());
            return cell
                .into_iter()
                .flat_map(|&cell| grid.candidates(cell).iter().map(move |it| cell.with(it)))
                .collect();
        }
        let mut removals = scope.removals(grid, &left);
        if self.shows_its_digits(&left) {
            removals.extend(self.required(grid, &left));
        }
        removals
    }

    pub fn step(&self, grid: &Grid) -> Option<Step> {
        let removals = Some(self.removals(grid)).filter(|it| !it.is_empty())?;
        Some(Step::removing(self.name_in(grid)?, removals, self.scope.reason.clone()))
    }

    /// Whether anyone who looks at the clue sees which digits it must hold.
    fn shows_its_digits(&self, left: &[DigitSet]) -> bool {
        match self.technique {
            Renban => true,
            CageCombinations => left.iter().copied().collect::<DigitSet>().len() == left.len(),
            ClueCandidates => {
                self.scope.reason.clues().iter().any(|clue| clue.kind() == ClueKind::Quadruple)
            }
            _ => false,
        }
    }

    /// The candidates outside that would take from the cells a digit that they cannot do without.
    fn required(&self, grid: &Grid, domains: &[DigitSet]) -> Vec<Candidate> {
        let mut removals = Vec::new();
        if self.scope.sift(&mut domains.to_vec()).is_none() {
            return removals;
        }
        for (places, cells) in self.onlookers.iter() {
            let wanted: DigitSet = cells.iter().map(|&cell| grid.candidates(cell)).collect();
            // A cell with one digit left is a single, which tells it better.
            let sure: DigitSet = places.iter().filter_map(|&at| domains[at].only()).collect();
            for digit in ((wanted & places.iter().map(|&at| domains[at]).collect::<DigitSet>())
                - sure)
                .iter()
            {
                let mut without = domains.to_vec();
                places.iter().for_each(|&at| without[at] -= digit);
                if self.scope.narrow(&mut without).is_none() {
                    removals.extend(
                        cells.iter().map(|cell| cell.with(digit)).filter(|&it| grid.has(it)),
                    );
                }
            }
        }
        removals
    }
}
