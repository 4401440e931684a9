//! All the probes of one geometry.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::probe::{LEFTOVERS, Probe};
use super::scope::Scope;
use super::{direct, leftovers};
use crate::board::{Candidate, ClueKind, Geometry, Grid};
use crate::search::Propagator;
use crate::technique::singles;
use crate::trace::Technique::{self, *};
use crate::trace::{Reason, Step};

/// The search's steps in one unit of a planner's work.
const STEPS_A_UNIT: u64 = 16;

/// The easy steps of most puzzles need only the direct probes, so the rest are made when asked for.
pub(crate) struct Lookout {
    geometry: Geometry,
    direct: Vec<Probe>,
    leftovers: OnceLock<Vec<Probe>>,
    runs: OnceLock<Vec<Probe>>,
    overlaps: OnceLock<Vec<Probe>>,
    wholes: OnceLock<Vec<Scope>>,
    propagator: OnceLock<Propagator>,
    /// The work of following assumptions, which no count of candidates foretells.
    spent: AtomicUsize,
}

impl Lookout {
    pub fn new(geometry: &Geometry) -> Self {
        let (leftovers, runs, overlaps, wholes, propagator, spent) = Default::default();
        Self {
            geometry: geometry.clone(),
            direct: direct::probes(geometry),
            leftovers,
            runs,
            overlaps,
            wholes,
            propagator,
            spent,
        }
    }

    pub fn spend(&self, work: usize) {
        self.spent.fetch_add(work, Relaxed);
    }

    pub fn spent(&self) -> usize {
        self.spent.load(Relaxed)
    }

    fn leftovers(&self) -> &[Probe] {
        let probe = |reason| {
            Probe::new(LongInniesOuties, Scope::new(reason, &self.geometry), &self.geometry)
        };
        self.leftovers
            .get_or_init(|| leftovers::find(&self.geometry).into_iter().map(probe).collect())
    }

    /// For each clue that is drawn, all that it says.
    pub(super) fn wholes(&self) -> &[Scope] {
        let drawn = (0..self.geometry.clues().len())
            .filter(|&it| self.geometry.clues()[it].kind().is_drawn());
        self.wholes
            .get_or_init(|| drawn.map(|index| Scope::of_clue(index, &self.geometry)).collect())
    }

    /// The probes that go by this technique's name.
    fn probes(&self, technique: Technique) -> Box<dyn Iterator<Item = Probe> + '_> {
        let (direct, renamed) = (self.direct.iter(), move |probe: &Probe| probe.renamed(technique));
        match technique {
            PairRun => {
                Box::new(self.runs.get_or_init(|| direct::runs(&self.geometry)).iter().cloned())
            }
            ClueOverlap => Box::new(
                self.overlaps.get_or_init(|| direct::overlaps(&self.geometry)).iter().cloned(),
            ),
            RequiredDigit => Box::new(direct.chain(self.leftovers()).map(renamed)),
            SumBounds => {
                let has_total = |probe: &&Probe| matches!(&probe.scope.reason, Reason::Sum(it) if matches!(it.parts[0].clue.kind(), ClueKind::Cage | ClueKind::LittleKiller));
                Box::new(direct.filter(has_total).map(renamed))
            }
            _ if LEFTOVERS.iter().any(|it| it.0 == technique) => {
                Box::new(self.leftovers().iter().map(renamed))
            }
            _ => Box::new(direct.filter(move |probe| probe.technique == technique).cloned()),
        }
    }

    pub fn steps<'a>(&'a self, technique: Technique, grid: &'a Grid) -> impl Iterator<Item = Step> {
        let probes =
            self.probes(technique).filter(move |probe| probe.name_in(grid) == Some(technique));
        probes.filter_map(|probe| probe.step(grid))
    }

    /// The probe that gave a step, if one did.
    pub fn probe_of(&self, step: &Step) -> Option<Probe> {
        self.probes(step.technique).find(|probe| probe.scope.reason == step.reason)
    }

    /// The probes that a chain or a net may pass through: the direct ones, and leftovers with at
    /// most so many open cells.
    pub fn passages(&self, grid: &Grid, most_open: usize) -> Vec<&Probe> {
        let short =
            self.leftovers().iter().filter(|probe| probe.scope.open_cells(grid) <= most_open);
        self.direct.iter().chain(short).filter(|probe| probe.scope.open_cells(grid) > 0).collect()
    }

    /// A quick test of whether a candidate leads to a contradiction. It gives no reason, and only
    /// says where to look for one.
    pub fn suspects(&self, grid: &Grid, nests: bool) -> impl Fn(Candidate) -> bool {
        let propagator = self.propagator.get_or_init(|| Propagator::new(&self.geometry));
        let settled = propagator.settled(grid.domains());
        move |it| {
            let mut work = 0;
            let is_suspect = settled.as_ref().is_none_or(|node| {
                !node[it.cell].contains(it.digit) || propagator.refutes(node, it, nests, &mut work)
            });
            self.spend((work / STEPS_A_UNIT) as usize);
            is_suspect
        }
    }

    /// Takes singles and what the clues plainly rule out, keeping no steps.
    pub fn settle(&self, grid: &mut Grid) {
        let passages = self.passages(grid, LEFTOVERS[1].1);
        let mut seen = vec![Vec::new(); passages.len()];
        loop {
            singles::exhaust(grid);
            let mut has_changed = false;
            for (probe, seen) in passages.iter().zip(&mut seen) {
                let cells = &probe.scope.cells;
                if cells.iter().map(|&cell| grid.domain(cell)).eq(seen.iter().copied()) {
                    continue;
                }
                *seen = probe.scope.domains(grid);
                let is_possible = probe.scope.sift(seen).is_some();
                if !is_possible {
                    seen.fill(Default::default());
                }
                for gone in probe.scope.removals(grid, seen) {
                    grid.eliminate(gone);
                    has_changed = true;
                }
                if !is_possible {
                    return;
                }
            }
            if !has_changed {
                return;
            }
        }
    }
}
