//! All the clues of a geometry, and which of them each cell is in.

use super::filter::Filter;
use super::implied;
use super::pairs::Pairs;
use crate::board::{Condition, DigitSet, Geometry, Pair, Relation, Sum};

pub(in crate::search) struct Network {
    /// The cells that may hold only some digits.
    pub limits: Vec<(usize, DigitSet)>,
    pub pairs: Pairs,
    /// The quickest first.
    pub filters: Vec<Filter>,
    /// For each cell, a bit for each of its filters, in so many words.
    watchers: Vec<u64>,
    pub words: usize,
    /// Those of one cell after another, and where each cell's start.
    peers: Vec<u16>,
    peer_starts: Vec<u32>,
}

impl Network {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let (mut limits, mut pairs, mut filters) = (Vec::new(), Vec::new(), Vec::new());
        let (mut sums, mut totals) = (Vec::new(), Vec::new());
        for (clue, condition) in geometry.conditions() {
            let clue = &geometry.clues()[*clue];
            match condition {
                Condition::Within(cell, digits) => limits.push((cell.index(size), *digits)),
                Condition::Distinct(cells) if clue.is_only_a_group() && cells.len() == size => {
                    totals.push(Sum::of(cells, geometry.digits().total() as u32));
                }
                Condition::Distinct(cells) if clue.is_only_a_group() && cells.len() > 2 => {
                    filters.push(Filter::distinct(cells, geometry));
                }
                // Peers see to the rest, with the clue's own sum or test.
                Condition::Distinct(_) => {}
                Condition::Pair(_) if condition.peers().is_some() => {}
                Condition::Pair(Pair {
                    cells,
                    relation: Relation::Total(total),
                    is_denied: false,
                }) => {
                    totals.push(Sum::of(cells, *total));
                }
                Condition::Pair(pair) => pairs.push(pair),
                Condition::Sum(sum) => sums.push(sum),
                Condition::Whole(cells) => {
                    filters.push(Filter::whole(cells, clue.form(size), geometry))
                }
            }
        }
        sums.extend(&totals);
        filters.extend(sum_filters(&sums, geometry));
        filters.sort_by_key(|filter| filter.cost);

        let words = filters.len().div_ceil(64);
        let mut watchers = vec![0; size * size * words];
        for (index, filter) in filters.iter().enumerate() {
            for &cell in &filter.cells {
                watchers[usize::from(cell) * words + index / 64] |= 1 << (index % 64);
            }
        }
        let (mut peers, mut peer_starts) = (Vec::with_capacity(3 * size.pow(3)), vec![0]);
        for cell in geometry.cells() {
            peers.extend(geometry.peers(cell).iter().map(|peer| peer.index(size) as u16));
            peer_starts.push(peers.len() as u32);
        }
        Self {
            limits,
            pairs: Pairs::new(pairs.into_iter(), geometry),
            filters,
            watchers,
            words,
            peers,
            peer_starts,
        }
    }

    #[inline]
    pub fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.words..][..self.words]
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[self.peer_starts[cell] as usize..self.peer_starts[cell + 1] as usize]
    }
}

/// Those of the stated sums, and of those that follow from them.
fn sum_filters(stated: &[&Sum], geometry: &Geometry) -> Vec<Filter> {
    let size = geometry.size();
    let mut filters: Vec<_> = stated.iter().map(|sum| Filter::sum(sum, geometry)).collect();
    let is_plain = |sum: &Sum| sum.terms.iter().all(|&(_, weight)| weight == 1);
    let spread = stated.iter().zip(&filters).filter(|(sum, it)| it.is_spread() && is_plain(sum));
    let spread: Vec<_> = spread.map(|(&sum, _)| sum).collect();
    let pooled = implied::pooled(&spread);
    if spread.len() > 1 && pooled.terms.len() <= 2 * size * size {
        filters.extend(
            Some(Filter::sum(&pooled, geometry)).filter(|it| it.slack(size) <= 2 * size as i32),
        );
    }
    filters.extend(implied::sums(geometry, stated).iter().map(|sum| Filter::sum(sum, geometry)));
    filters
}
