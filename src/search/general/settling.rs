//! Singles and clues together, to a fixpoint.
//!
//! A mispredicted branch costs as much as a whole house. So a cell is narrowed without asking whether
//! that changes it, and the changes are found afterwards, by comparing the grid with a copy.

use wide::u32x4;

use super::houses::{HouseSet, Houses};
use crate::board::DigitSet;
use crate::search::clues::{Network, Scratch};

/// Where a contradiction came to light.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Cell(usize),
    House(usize),
    Filter(usize),
}

/// What is still to be looked at.
#[derive(Default)]
pub(super) struct Agenda {
    /// The grid as the rest of this knows it.
    known: Vec<DigitSet>,
    houses: HouseSet,
    /// A bit for each filter.
    filters: Vec<u64>,
    scratch: Scratch,
    /// What has been done since the last solution, in steps that take about as long as SAT's.
    pub work: u64,
}

pub(super) struct Settling<'a> {
    pub houses: &'a Houses,
    pub network: &'a Network,
    pub agenda: &'a mut Agenda,
    pub node: &'a mut [DigitSet],
}

impl Settling<'_> {
    pub fn everything(mut self) -> Result<(), Culprit> {
        self.start();
        self.agenda.known.fill(DigitSet::from_bits(u32::MAX));
        (0..self.network.filters.len())
            .for_each(|at| self.agenda.filters[at / 64] |= 1 << (at % 64));
        self.network.limits.iter().for_each(|&(cell, digits)| self.node[cell] &= digits);
        self.finish()
    }

    pub fn after(mut self, cell: usize, digits: DigitSet) -> Result<(), Culprit> {
        self.start();
        self.node[cell] = digits;
        self.finish()
    }

    fn start(&mut self) {
        let Agenda { known, houses, filters, work, .. } = self.agenda;
        known.clear();
        known.extend_from_slice(self.node);
        *houses = 0;
        *work += known.len() as u64;
        filters.clear();
        filters.resize(self.network.words, 0);
    }

    fn finish(mut self) -> Result<(), Culprit> {
        loop {
            while self.take_in_changes()? {}
            if self.find_hidden_singles()? {
                continue;
            }
            if !self.use_filters()? && self.agenda.known == self.node {
                return Ok(());
            }
        }
    }

    /// Tells its peers and its partners of each cell that has changed. Says whether any had.
    #[inline]
    fn take_in_changes(&mut self) -> Result<bool, Culprit> {
        let (network, node, agenda) = (self.network, &mut *self.node, &mut *self.agenda);
        let mut has_changed = false;
        for start in (0..node.len()).step_by(64) {
            let end = node.len().min(start + 64);
            let mut changed = differences(&node[start..end], &agenda.known[start..end]);
            has_changed |= changed != 0;
            while changed != 0 {
                let cell = start + changed.trailing_zeros() as usize;
                changed &= changed - 1;
                let digits = node[cell];
                agenda.known[cell] = digits;
                if !digits.has_several() {
                    digits.first().ok_or(Culprit::Cell(cell))?;
                    network.peers(cell).iter().for_each(|&peer| node[usize::from(peer)] -= digits);
                }
                for &link in network.pairs.from(cell) {
                    node[usize::from(link.to)] &= network.pairs.partners(link, digits);
                }
                agenda.houses |= self.houses.of_cell[cell];
                agenda.filters.iter_mut().zip(network.watchers(cell)).for_each(|(a, b)| *a |= b);
            }
        }
        Ok(has_changed)
    }

    /// Says whether there were any.
    #[inline]
    fn find_hidden_singles(&mut self) -> Result<bool, Culprit> {
        let (mut houses, mut has_found) = (std::mem::take(&mut self.agenda.houses), false);
        while houses != 0 {
            let house = houses.trailing_zeros() as usize;
            houses &= houses - 1;
            has_found |= self.houses.place_hidden(self.node, house).ok_or(Culprit::House(house))?;
        }
        Ok(has_found)
    }

    /// Uses each that is waiting, once. Says whether there were any.
    #[inline]
    fn use_filters(&mut self) -> Result<bool, Culprit> {
        let mut has_used = false;
        for word in 0..self.agenda.filters.len() {
            let mut waiting = std::mem::take(&mut self.agenda.filters[word]);
            has_used |= waiting != 0;
            while waiting != 0 {
                let index = 64 * word + waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let filter = &self.network.filters[index];
                self.agenda.work += filter.cost;
                filter.narrow(self.node, &mut self.agenda.scratch).ok_or(Culprit::Filter(index))?;
            }
        }
        Ok(has_used)
    }
}

/// A bit for each of up to 64 cells in which two grids differ.
#[inline]
fn differences(ours: &[DigitSet], theirs: &[DigitSet]) -> u64 {
    let ((our_fours, our_rest), (their_fours, their_rest)) =
        (ours.as_chunks::<4>(), theirs.as_chunks::<4>());
    let lanes =
        |[a, b, c, d]: &[DigitSet; 4]| u32x4::from([a.bits(), b.bits(), c.bits(), d.bits()]);
    let rest = our_rest.iter().zip(their_rest).rev();
    let mut bits = rest.fold(0, |bits, (a, b)| bits << 1 | u64::from(a != b));
    for (a, b) in our_fours.iter().zip(their_fours).rev() {
        bits = bits << 4 | u64::from(lanes(a).simd_eq(lanes(b)).to_bitmask() ^ 0xf);
    }
    bits
}
