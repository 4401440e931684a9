//! A variant's clues in the SAT solver. A pair of cells is clauses from the start. Any other clue is
//! asked whenever those run dry, and what it rules out becomes a clause then.

use itertools::Itertools;

use super::clauses::Lit;
use super::encode::Encoding;
use super::state::{Conflict, State};
use crate::board::{Digit, DigitSet};
use crate::search::Domains;
use crate::search::clues::{Filter, Network, Scratch};

pub(super) struct Clues<'a> {
    filters: &'a [Filter],
    encoding: &'a Encoding,
    root: &'a Domains,
    /// The grid as it is, and as it was when the filters last had nothing to add.
    node: Vec<DigitSet>,
    settled: Vec<DigitSet>,
    /// A grid for a filter to write in. Only the filter's own cells matter.
    trial: Vec<DigitSet>,
    scratch: Scratch,
}

impl<'a> Clues<'a> {
    /// `root` must be settled, so that each candidate has a partner along each link.
    pub fn new(
        network: &'a Network,
        encoding: &'a Encoding,
        root: &'a Domains,
        state: &mut State,
    ) -> Self {
        let node = root.values().to_vec();
        for &link in &network.pairs.links {
            let [from, to] = [link.from, link.to].map(usize::from);
            for digit in node[from].iter() {
                let partners = network.pairs.partners(link, digit.into()) & node[to];
                let Some(own) =
                    encoding.literals(from, digit.into()).next().filter(|_| partners != node[to])
                else {
                    continue;
                };
                state.require(
                    &[!own].into_iter().chain(encoding.literals(to, partners)).collect_vec(),
                );
            }
        }
        let (settled, trial) = (node.clone(), node.clone());
        Self {
            filters: &network.filters,
            encoding,
            root,
            node,
            settled,
            trial,
            scratch: Scratch::default(),
        }
    }

    /// Has the filters rule out candidates, and says whether they did.
    pub fn narrow(&mut self, state: &mut State) -> Result<bool, Conflict> {
        if self.filters.is_empty() {
            return Ok(false);
        }
        self.node.copy_from_slice(self.root.values());
        for (variable, candidate) in self.encoding.candidates.iter().enumerate() {
            if state.holds(!Lit::positive(variable)) {
                self.node[candidate.cell.index(self.root.size())] -= candidate.digit;
            }
        }
        state.work += self.encoding.candidates.len() as u64;
        for filter in self.filters {
            let cells = || filter.cells.iter().map(|&cell| usize::from(cell));
            if cells().all(|cell| self.node[cell] == self.settled[cell]) {
                continue;
            }
            state.work += filter.cost;
            let mut digits = cells().map(|cell| self.node[cell]).collect_vec();
            if !self.admits(filter, &digits) {
                let causes = self.causes(filter, &mut digits, None, &mut state.work);
                return Err(state.refute(causes));
            }
            let gone = cells().map(|cell| self.node[cell] - self.trial[cell]).collect_vec();
            for (at, cell) in cells().enumerate() {
                for (digit, lit) in gone[at].iter().zip(self.encoding.literals(cell, gone[at])) {
                    let causes = self.causes(
                        filter,
                        &mut digits.clone(),
                        Some((cell, digit)),
                        &mut state.work,
                    );
                    state.conclude(!lit, causes)?;
                }
            }
            if gone.iter().any(|digits| !digits.is_empty()) {
                return Ok(true);
            }
        }
        self.settled.copy_from_slice(&self.node);
        Ok(false)
    }

    /// Whether the filter lets its cells have these digits. What it leaves is in `trial`.
    fn admits(&mut self, filter: &Filter, digits: &[DigitSet]) -> bool {
        filter
            .cells
            .iter()
            .zip(digits)
            .for_each(|(&cell, &digits)| self.trial[usize::from(cell)] = digits);
        filter.narrow(&mut self.trial, &mut self.scratch).is_some()
            && filter.cells.iter().all(|&cell| !self.trial[usize::from(cell)].is_empty())
    }

    /// The missing candidates that make the filter fail, or rule out `target`. A cell is left out if
    /// it fails without it.
    fn causes(
        &mut self,
        filter: &Filter,
        digits: &mut [DigitSet],
        target: Option<(usize, Digit)>,
        work: &mut u64,
    ) -> Vec<Lit> {
        let cells = filter.cells.iter().map(|&cell| usize::from(cell)).collect_vec();
        let now = digits.to_vec();
        if let Some((target, digit)) = target {
            cells.iter().positions(|&cell| cell == target).for_each(|at| digits[at] = digit.into());
        }
        if self.admits(filter, digits) {
            return cells
                .iter()
                .zip(now)
                .flat_map(|(&cell, now)| {
                    self.encoding.literals(cell, self.root.values()[cell] - now)
                })
                .sorted_by_key(|it| it.index())
                .dedup()
                .collect();
        }
        let mut causes = Vec::new();
        for (at, &cell) in
            cells.iter().enumerate().filter(|&(_, &cell)| Some(cell) != target.map(|it| it.0))
        {
            *work += filter.cost;
            digits[at] = self.root.values()[cell];
            if self.admits(filter, digits) {
                digits[at] = now[at];
                causes.extend(self.encoding.literals(cell, self.root.values()[cell] - now[at]));
            }
        }
        causes.into_iter().sorted_by_key(|it| it.index()).dedup().collect()
    }
}
