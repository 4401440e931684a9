//! The engine for any geometry: singles and depth-first search, for as long as they get somewhere.

use super::questions::Domains;
use super::tally::{Job, Stop, Tally};
use crate::board::{Candidate, Digit, DigitSet, Geometry, PerCell};

/// Guesses without a solution after which learning from conflicts is likely to be quicker. Each
/// solution earns one more, because giving up throws them all away.
const PATIENCE: u64 = 100;

/// A set of houses: bit `i` is the geometry's house `i`.
type HouseSet = u128;

/// Applies singles, from a geometry's tables in the form that they are quickest to find in.
pub(crate) struct Propagator {
    size: usize,
    digits: DigitSet,
    /// The cells of one house after another, each as its place in reading order.
    members: Vec<u16>,
    of_cell: Vec<HouseSet>,
    /// The peers that the houses do not account for, each pair in both orders.
    extra_pairs: Vec<[usize; 2]>,
}

impl Propagator {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let mut members = Vec::with_capacity(geometry.houses().len() * size);
        let mut of_cell = vec![0; size * size];
        for (house, (_, cells)) in geometry.houses().enumerate() {
            members.extend(cells.iter().map(|cell| cell.index(size) as u16));
            cells.iter().for_each(|cell| of_cell[cell.index(size)] |= 1 << house);
        }
        let pairs = geometry.extra_pairs().iter().map(|pair| pair.map(|cell| cell.index(size)));
        let extra_pairs = pairs.flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        Self { size, digits: geometry.digits(), members, of_cell, extra_pairs }
    }

    /// Applies singles to a fixpoint. Gives `None` on a contradiction.
    pub fn settled(&self, mut node: Domains) -> Option<Domains> {
        node.values().iter().try_for_each(|digits| digits.first().map(drop))?;
        self.propagate(node.values_mut(), (1 << (self.members.len() / self.size)) - 1)?;
        Some(node)
    }

    /// What a settled node comes to once one of its candidates is placed.
    pub fn after(&self, node: &Domains, Candidate { cell, digit }: Candidate) -> Option<Domains> {
        let mut node = node.clone();
        self.restrict(node.values_mut(), cell.index(self.size), digit.into())?;
        Some(node)
    }

    fn propagate(&self, node: &mut [DigitSet], mut changed: HouseSet) -> Option<()> {
        let mut house = 0;
        while changed != 0 {
            // Taking houses in rotation lets changes pile up between visits.
            let ahead = changed >> house << house;
            house = if ahead == 0 { changed } else { ahead }.trailing_zeros() as usize;
            changed ^= 1 << house;
            changed |= self.apply_singles(node, &self.members[house * self.size..][..self.size])?;
            house += 1;
            if changed == 0 && !self.extra_pairs.is_empty() {
                changed = self.separate_pairs(node)?;
            }
        }
        Some(())
    }

    /// Takes each placed digit from the extra peers of its cell. Gives the houses that this changed.
    #[inline(never)]
    fn separate_pairs(&self, node: &mut [DigitSet]) -> Option<HouseSet> {
        let mut changed = 0;
        for &[cell, peer] in &self.extra_pairs {
            if let Some(digit) = node[cell].only().filter(|&digit| node[peer].contains(digit)) {
                node[peer] -= digit;
                node[peer].first()?;
                changed |= self.of_cell[peer];
            }
        }
        Some(changed)
    }

    /// Gives the houses in which this changed a cell.
    #[inline]
    fn apply_singles(&self, node: &mut [DigitSet], cells: &[u16]) -> Option<HouseSet> {
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &cell in cells {
            let digits = node[usize::from(cell)];
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        if once != self.digits {
            return None;
        }
        let hidden = once - twice - placed;
        if (hidden | placed & twice).is_empty() {
            return Some(0);
        }
        let (mut changed, mut seen) = (0, DigitSet::EMPTY);
        for &cell in cells {
            let digits = node[usize::from(cell)];
            if !digits.has_several() {
                (digits - seen).first()?;
                seen |= digits;
            } else if !(digits & (hidden | placed)).is_empty() {
                let forced = digits & hidden;
                let left = if forced.is_empty() { digits - placed } else { forced.only()?.into() };
                left.first()?;
                node[usize::from(cell)] = left;
                changed |= self.of_cell[usize::from(cell)];
            }
        }
        Some(changed)
    }

    /// Cuts a cell of a settled node down to these digits, and settles the node again.
    pub(super) fn restrict(
        &self,
        node: &mut [DigitSet],
        cell: usize,
        digits: DigitSet,
    ) -> Option<()> {
        node[cell] = digits;
        self.propagate(node, self.of_cell[cell])
    }

    /// Stops as [`Stop::Stalled`] if the search is getting nowhere.
    pub(super) fn search(&self, root: Domains, job: &Job) -> Tally {
        let cells = root.values().len();
        let mut tally = Tally::default();
        let Some(root) = self.settled(root) else { return tally };
        // Settled nodes end to end, the deepest last.
        let mut pending = root.values().to_vec();
        let mut barren_guesses = 0;
        for step in 0u64.. {
            let top = pending.len() - cells;
            if let Some((cell, digit)) = choose(&pending[top..]) {
                barren_guesses += 1;
                pending.extend_from_within(top..);
                let rest = pending[top + cell] - digit;
                if self.restrict(&mut pending[top + cells..], cell, digit.into()).is_none() {
                    pending.truncate(top + cells);
                }
                if self.restrict(&mut pending[top..][..cells], cell, rest).is_none() {
                    pending.drain(top..top + cells);
                }
            } else {
                barren_guesses = 0;
                tally.record(job.quota, 1, |list| {
                    let digits = pending[top..].iter().filter_map(|digits| digits.first());
                    list.push(
                        PerCell::new(digits.collect()).expect("a settled node has no empty cell"),
                    );
                });
                pending.truncate(top);
            }
            if tally.is_cut_short() || pending.is_empty() {
                break;
            }
            let is_stalled = barren_guesses > PATIENCE + tally.count;
            if let Some(stop) = is_stalled.then_some(Stop::Stalled).or(job.poll(step, tally.count))
            {
                return Tally { stop, ..tally };
            }
        }
        tally
    }
}

/// An open cell with the fewest digits, and the lowest of them.
pub(super) fn choose(node: &[DigitSet]) -> Option<(usize, Digit)> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for (cell, digits) in node.iter().enumerate().filter(|(_, digits)| digits.has_several()) {
        if digits.len() < fewest {
            (best, fewest) = (digits.first().map(|digit| (cell, digit)), digits.len());
        }
        if fewest == 2 {
            break;
        }
    }
    best
}
