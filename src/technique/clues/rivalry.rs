//! Which two candidates cannot both be true, going by the houses or by any one clue.

use itertools::Itertools;

use super::lookout::Lookout;
use super::probe::Probe;
use crate::board::{Cell, Digit, DigitSet, Grid};
use crate::technique::index::{Id, Index};
use crate::trace::Joint;

/// The open cells of a leftover that may be a link.
const MOST_OPEN: usize = 7;

pub(super) struct Rivalry<'a> {
    pub index: Index,
    rivals: Vec<Vec<Id>>,
    /// For each candidate, what probes remove once it is placed.
    removals: Vec<Vec<(Id, &'a Probe)>>,
}

impl<'a> Rivalry<'a> {
    pub fn new(lookout: &'a Lookout, grid: &Grid) -> Self {
        let index = Index::new(grid);
        let mut rivals = index.ids().map(|id| index.rivals(id, true).collect_vec()).collect_vec();
        let mut removals = vec![Vec::new(); rivals.len()];
        for probe in lookout.passages(grid, MOST_OPEN) {
            each_cause(probe, grid, |causes, digit, mut left| {
                let gone =
                    probe.scope.narrow(&mut left).map(|()| probe.scope.removals(grid, &left));
                let gone = gone
                    .into_iter()
                    .flatten()
                    .filter_map(|it| Some((it, index.id_of(it)?)))
                    .collect_vec();
                for cause in causes.iter().map(|cell| cell.with(digit)).filter(|&it| grid.has(it)) {
                    let is_news =
                        |it: &&(_, Id)| it.0 != cause && !grid.geometry().conflicts(cause, it.0);
                    for &(_, id) in gone.iter().filter(is_news) {
                        let Some(cause) = index.id_of(cause) else { break };
                        removals[cause].push((id, probe));
                        rivals[cause].push(id);
                        rivals[id].push(cause);
                    }
                }
            });
        }
        for ids in &mut rivals {
            ids.sort_unstable();
            ids.dedup();
        }
        Self { index, rivals, removals }
    }

    /// The rivals of a candidate, in order.
    pub fn of(&self, id: Id) -> &[Id] {
        &self.rivals[id]
    }

    /// Why two candidates are rivals, if that takes a clue.
    pub fn joint(&self, a: Id, b: Id) -> Option<Joint> {
        let ways = [[a, b], [b, a]].into_iter().filter_map(|[from, to]| {
            let (_, probe) = self.removals[from].iter().find(|it| it.0 == to)?;
            Some(([from, to].map(|id| self.index.candidates[id]), probe))
        });
        let ([from, to], probe) = ways.min_by_key(|([from, _], probe)| {
            (probe.is_leftover(), !probe.scope.cells.contains(&from.cell))
        })?;
        Some(Joint { from, to, by: probe.scope.reason.clone() })
    }
}

/// Tells `visit` what a digit in any of some cells leaves to a probe's own. Those are one of its
/// own, or others that see the same of them.
fn each_cause(probe: &Probe, grid: &Grid, mut visit: impl FnMut(&[Cell], Digit, Vec<DigitSet>)) {
    let (scope, domains) = (&probe.scope, probe.scope.domains(grid));
    let mut from_outside = Vec::new();
    for (at, &cell) in scope.cells.iter().enumerate() {
        for digit in grid.candidates(cell).iter() {
            visit(&[cell], digit, scope.placing(&domains, at, digit.into()));
        }
        let peers = grid.geometry().peers(cell).iter().filter(|it| !scope.cells.contains(it));
        from_outside.push((vec![at], peers.copied().collect_vec()));
    }
    for (places, cells) in from_outside.iter().chain(probe.onlookers.iter()) {
        let own: DigitSet = places.iter().map(|&at| grid.candidates(scope.cells[at])).collect();
        for digit in
            (own & cells.iter().map(|&it| grid.candidates(it)).collect::<DigitSet>()).iter()
        {
            let mut left = domains.clone();
            places.iter().for_each(|&at| left[at] -= digit);
            visit(cells, digit, left);
        }
    }
}
