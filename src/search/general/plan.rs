//! Which guide a search follows, and for how long.

use super::conflicts::Conflicts;
use super::descent::Descent;
use super::guide::Fewest;
use super::impacts::Impacts;
use super::propagator::Propagator;
use super::settling::Agenda;
use crate::search::questions::Domains;
use crate::search::tally::{Job, Stop, Tally};

/// With no clues, guesses without a solution after which learning clauses is likely to be quicker.
const PATIENCE: u64 = 100;
/// With clues, how long each fresh start may take. A guide makes better first guesses once it has
/// seen some fail.
const STARTS_BY_CONFLICTS: [u64; 3] = [50, 200, 800];
const START_BY_IMPACTS: u64 = 3200;
/// The last start asks for a second opinion at each fourfold of that.
const GROWTH: u64 = 4;

impl Propagator {
    /// Stops as [`Stop::Stalled`] where clause learning should take over. Where it only might do
    /// better, `second_opinion` is told of the work so far, and may give the answer.
    pub(in crate::search) fn search(
        &self,
        root: Domains,
        job: &Job,
        second_opinion: &dyn Fn(u64) -> Option<Tally>,
    ) -> Tally {
        let Some(mut root) = self.settled(root) else { return Tally::default() };
        let mut descent = Descent::new(self, &root, Agenda::default());
        let Some(network) = &self.network else {
            descent.run(&mut Fewest, job, PATIENCE);
            return descent.tally;
        };
        let mut conflicts = Conflicts::new(&self.houses, network);
        for patience in STARTS_BY_CONFLICTS {
            if descent.run(&mut conflicts, job, patience) != Stop::Stalled {
                return descent.tally;
            }
            descent = Descent::new(self, &root, descent.agenda);
        }
        // Relations between two cells make short clauses, which are worth learning.
        if network.filters.is_empty() {
            return Tally { stop: Stop::Stalled, ..Tally::default() };
        }
        if let Some(tally) = second_opinion(descent.agenda.work) {
            return tally;
        }
        let Some(mut impacts) = Impacts::probe(self, root.values_mut(), &mut descent.agenda, job)
        else {
            return Tally::default();
        };
        descent = Descent::new(self, &root, descent.agenda);
        let mut patience = START_BY_IMPACTS;
        while descent.run(&mut impacts, job, patience) == Stop::Stalled {
            if patience == START_BY_IMPACTS {
                descent = Descent::new(self, &root, descent.agenda);
            } else if let Some(tally) = second_opinion(descent.agenda.work) {
                return tally;
            }
            patience *= GROWTH;
        }
        descent.tally
    }
}
