//! What follows from a grid with no guess.

use super::houses::Houses;
use super::settling::{Agenda, Culprit, Settling};
use crate::board::{Candidate, DigitSet, Geometry};
use crate::search::clues::Network;
use crate::search::questions::Domains;

/// Applies singles, and what the clues rule out.
pub(crate) struct Propagator {
    pub(in crate::search) houses: Houses,
    /// `None` if there are no clues.
    pub(in crate::search) network: Option<Network>,
}

impl Propagator {
    pub fn new(geometry: &Geometry) -> Self {
        let network = geometry.has_clues().then(|| Network::new(geometry));
        Self { houses: Houses::new(geometry), network }
    }

    /// Goes on to a fixpoint. Gives `None` on a contradiction.
    pub fn settled(&self, mut domains: Domains) -> Option<Domains> {
        let (houses, node) = (&self.houses, domains.values_mut());
        node.iter().try_for_each(|digits| digits.first().map(drop))?;
        match &self.network {
            None => houses.settle(node, houses.all()).ok()?,
            Some(network) => Settling { houses, network, agenda: &mut Agenda::default(), node }
                .everything()
                .ok()?,
        }
        Some(domains)
    }

    /// What a settled node comes to once one of its candidates is placed.
    pub fn after(&self, node: &Domains, Candidate { cell, digit }: Candidate) -> Option<Domains> {
        let (mut node, agenda) = (node.clone(), &mut Agenda::default());
        self.restrict(node.values_mut(), cell.index(self.houses.size), digit.into(), agenda)
            .ok()?;
        Some(node)
    }

    /// Whether placing a candidate in a settled node leads to a contradiction. If it `nests`, each
    /// candidate that is then left is tried as well. Adds to `work` in SAT's steps.
    pub fn refutes(&self, node: &Domains, placed: Candidate, nests: bool, work: &mut u64) -> bool {
        let (mut node, mut agenda) = (node.values().to_vec(), Agenda::default());
        let cell = placed.cell.index(self.houses.size);
        let is_refuted = self.restrict(&mut node, cell, placed.digit.into(), &mut agenda).is_err()
            || nests && self.try_each(&mut node, &mut agenda).is_err();
        *work += agenda.work;
        is_refuted
    }

    /// Takes out every candidate that fails at once, until none does.
    fn try_each(&self, node: &mut [DigitSet], agenda: &mut Agenda) -> Result<(), Culprit> {
        let (mut trial, mut fruitless) = (node.to_vec(), 0);
        for cell in (0..node.len()).cycle() {
            for digit in node[cell].iter() {
                if node[cell].has_several() && node[cell].contains(digit) {
                    trial.copy_from_slice(node);
                    if self.restrict(&mut trial, cell, digit.into(), agenda).is_err() {
                        self.restrict(node, cell, node[cell] - digit, agenda)?;
                        fruitless = 0;
                    }
                }
            }
            fruitless += 1;
            if fruitless > node.len() {
                break;
            }
        }
        Ok(())
    }

    /// Cuts a cell of a settled node down to these digits, and settles the node again.
    #[inline]
    pub(super) fn restrict(
        &self,
        node: &mut [DigitSet],
        cell: usize,
        digits: DigitSet,
        agenda: &mut Agenda,
    ) -> Result<(), Culprit> {
        let houses = &self.houses;
        match &self.network {
            None => {
                node[cell] = digits;
                houses.settle(node, houses.of_cell[cell]).map_err(Culprit::House)
            }
            Some(network) => Settling { houses, network, agenda, node }.after(cell, digits),
        }
    }
}
