//! The engine for any geometry: singles and depth-first search, with SAT to get it out of a rut.

use std::collections::VecDeque;

use super::tally::{Quota, Stop, Tally, TimedOut};
use super::{Domains, sat};
use crate::board::{Candidate, Cell, DigitSet, Geometry, Solution};

/// Nodes without a solution after which SAT is likely to be quicker.
const PATIENCE: u32 = 300;

pub(super) fn search(geometry: &Geometry, domains: Domains, quota: &Quota) -> Tally {
    let mut search = Search { geometry, pending: VecDeque::new(), to_spread: Vec::new() };
    let mut tally = Tally::default();
    search.to_spread.extend(geometry.cells().filter(|&cell| domains[cell].len() == 1));
    let mut root = domains;
    if !root.values().contains(&DigitSet::EMPTY) && search.propagate(&mut root).is_some() {
        search.pending.push_back(root);
    }
    if search.run(quota, &mut tally).is_err() {
        tally.stop = Stop::Timeout;
    }
    tally
}

struct Search<'a> {
    geometry: &'a Geometry,
    /// Disjoint nodes at a fixpoint of singles, the deepest last.
    pending: VecDeque<Domains>,
    /// Cells just left with one digit, which their peers may still have.
    to_spread: Vec<Cell>,
}

impl Search<'_> {
    fn run(&mut self, quota: &Quota, tally: &mut Tally) -> Result<(), TimedOut> {
        let mut barren_nodes = 0;
        while !tally.is_cut_short() && !self.pending.is_empty() {
            if quota.deadline.has_passed() {
                return Err(TimedOut);
            }
            let solved = if barren_nodes < PATIENCE {
                barren_nodes += 1;
                self.expand_deepest()
            } else {
                self.settle_shallowest(quota)?
            };
            if let Some(node) = solved {
                barren_nodes = 0;
                tally
                    .record(quota, || node.map(|digits| digits.first().expect("no cell is empty")));
            }
        }
        Ok(())
    }

    /// Splits the deepest node, or gives it back if it is a solution.
    fn expand_deepest(&mut self) -> Option<Domains> {
        let node = self.pending.pop_back()?;
        let Some(guess) = self.choose(&node) else { return Some(node) };
        self.push(node.clone(), guess.cell, node[guess.cell] - guess.digit);
        self.push(node, guess.cell, guess.digit.into());
        None
    }

    /// Asks SAT about the node that early guesses have had the least chance to spoil.
    fn settle_shallowest(&mut self, quota: &Quota) -> Result<Option<Domains>, TimedOut> {
        let Some(node) = self.pending.pop_front() else { return Ok(None) };
        let witness = sat::solve(self.geometry, &node, quota.deadline)?;
        Ok(witness.map(|witness| self.descend_to(node, &witness)))
    }

    /// Walks from `node` down to a known solution, leaving every other branch pending.
    fn descend_to(&mut self, mut node: Domains, witness: &Solution) -> Domains {
        while let Some(Candidate { cell, .. }) = self.choose(&node) {
            self.push(node.clone(), cell, node[cell] - witness[cell]);
            self.restrict(&mut node, cell, witness[cell].into()).expect("a solution lies this way");
        }
        node
    }

    fn push(&mut self, mut node: Domains, cell: Cell, digits: DigitSet) {
        if self.restrict(&mut node, cell, digits).is_some() {
            self.pending.push_back(node);
        }
    }

    fn restrict(&mut self, node: &mut Domains, cell: Cell, digits: DigitSet) -> Option<()> {
        node[cell] = digits;
        self.to_spread.clear();
        self.to_spread.extend(digits.only().map(|_| cell));
        self.propagate(node)
    }

    /// Applies singles to a fixpoint. Gives `None` on a contradiction.
    fn propagate(&mut self, node: &mut Domains) -> Option<()> {
        loop {
            while let Some(cell) = self.to_spread.pop() {
                let digit = node[cell];
                for &peer in self.geometry.peers(cell) {
                    if !(node[peer] & digit).is_empty() {
                        node[peer] -= digit;
                        node[peer].first()?;
                        self.to_spread.extend(node[peer].only().map(|_| peer));
                    }
                }
            }
            self.place_hidden_singles(node)?;
            if self.to_spread.is_empty() {
                return Some(());
            }
        }
    }

    fn place_hidden_singles(&mut self, node: &mut Domains) -> Option<()> {
        for (_, cells) in self.geometry.houses() {
            let [once, twice, _] = occurrences(node, cells);
            if once != self.geometry.digits() {
                return None;
            }
            for &cell in cells {
                let hidden = node[cell] - twice;
                if !hidden.is_empty() && node[cell].only().is_none() {
                    node[cell] = hidden.only()?.into();
                    self.to_spread.push(cell);
                }
            }
        }
        Some(())
    }

    /// A candidate of a rule with few options, or `None` if the grid is full.
    fn choose(&self, node: &Domains) -> Option<Candidate> {
        let mut fewest: Option<(Cell, DigitSet)> = None;
        for (cell, &digits) in node.iter().filter(|(_, digits)| digits.only().is_none()) {
            if digits.len() == 2 {
                return Some(cell.with(digits.first()?));
            }
            if fewest.is_none_or(|(_, best)| digits.len() < best.len()) {
                fewest = Some((cell, digits));
            }
        }
        let (cell, digits) = fewest?;
        let with_two_places = self.geometry.houses().find_map(|(_, cells)| {
            let [_, twice, thrice] = occurrences(node, cells);
            let digit = (twice - thrice).first()?;
            Some(cells.iter().find(|&&cell| node[cell].contains(digit))?.with(digit))
        });
        with_two_places.or(Some(cell.with(digits.first()?)))
    }
}

/// The digits that these cells hold at least once, twice and three times.
#[inline]
fn occurrences(node: &Domains, cells: &[Cell]) -> [DigitSet; 3] {
    cells.iter().map(|&cell| node[cell]).fold(
        [DigitSet::EMPTY; 3],
        |[once, twice, thrice], digits| {
            [once | digits, twice | once & digits, thrice | twice & digits]
        },
    )
}
