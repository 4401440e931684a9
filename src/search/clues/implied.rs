//! The short sums that follow from houses and clues together: innies and outies.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::board::{CellSet, Geometry, Sum};

/// A longer sum seldom rules out enough to repay its time. One with both signs tells less.
const MOST_CELLS: usize = 8;
const MOST_CELLS_WITH_BOTH_SIGNS: usize = 3;

/// Some cells, less some others, make a total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Balance<const W: usize> {
    plus: CellSet<W>,
    minus: CellSet<W>,
    total: i32,
}

impl<const W: usize> Balance<W> {
    fn of(sum: &Sum) -> Option<Self> {
        let cells = |sign| sum.terms.iter().filter(|it| it.1 == sign).map(|it| it.0).collect();
        let is_plain = sum.terms.iter().all(|(_, weight)| weight.abs() == 1);
        is_plain.then(|| Self { plus: cells(1), minus: cells(-1), total: sum.total })
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// The cells of `other` that taking it away would cancel, unless that would count a cell twice.
    #[inline]
    fn cancelled_by(&self, other: &Self) -> Option<CellSet<W>> {
        let cancelled = self.plus & other.plus | self.minus & other.minus;
        let is_sound = || !self.plus.meets(other.minus) && !self.minus.meets(other.plus);
        (!cancelled.is_empty() && is_sound()).then_some(cancelled)
    }

    fn less(self, other: &Self) -> Self {
        Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        }
    }

    fn cells(&self) -> CellSet<W> {
        self.plus | self.minus
    }

    fn is_short(&self) -> bool {
        let has_both_signs = !self.plus.is_empty() && !self.minus.is_empty();
        self.cells().len() <= if has_both_signs { MOST_CELLS_WITH_BOTH_SIGNS } else { MOST_CELLS }
    }

    fn upright(self) -> Self {
        self.max(self.negated())
    }
}

/// All of these sums as one, in which a cell may come twice. Cut into houses, it can be tight where
/// none of them is.
pub(super) fn pooled(sums: &[&Sum]) -> Sum {
    let terms = sums.iter().flat_map(|sum| sum.terms.iter().copied()).collect();
    Sum { terms, total: sums.iter().fold(0, |total, sum| sum.total.saturating_add(total)) }
}

pub(super) fn sums(geometry: &Geometry, stated: &[&Sum]) -> Vec<Sum> {
    match geometry.size() {
        _ if stated.is_empty() => Vec::new(),
        ..=11 => find::<2>(geometry, stated),
        _ => find::<10>(geometry, stated),
    }
}

/// From each block of houses it takes away the sums that lie inside, then those that lie mostly
/// inside, and then all that reach in. What is left each time may be short.
fn find<const W: usize>(geometry: &Geometry, stated: &[&Sum]) -> Vec<Sum> {
    let mut stated = stated.iter().filter_map(|sum| Balance::<W>::of(sum)).collect_vec();
    stated.extend(
        stated.iter().filter(|it| !it.minus.is_empty()).map(|it| it.negated()).collect_vec(),
    );
    let (mut found, mut crossing) = (BTreeSet::new(), Vec::new());
    for block in blocks(geometry) {
        let mut left = block;
        let mut note = |left: Balance<W>| {
            if left != block && left.is_short() {
                found.insert(left.upright());
            }
        };
        crossing.clear();
        for sum in &stated {
            match left.cancelled_by(sum) {
                Some(cancelled) if cancelled == sum.cells() => left = left.less(sum),
                Some(_) => crossing.push(sum),
                None => {}
            }
        }
        note(left);
        for is_choosy in [true, false] {
            let before = left;
            crossing.retain(|sum| {
                let is_taken = left.cancelled_by(sum).is_some_and(|cancelled| match is_choosy {
                    true => 2 * cancelled.len() > sum.cells().len(),
                    false => sum.minus.is_empty(),
                });
                left = if is_taken { left.less(sum) } else { left };
                !is_taken
            });
            if left != before {
                note(left);
            }
        }
    }
    stated.iter().for_each(|sum| _ = found.remove(&sum.upright()));
    let sum = |it: Balance<W>| {
        let terms =
            it.plus.iter().map(|cell| (cell, 1)).chain(it.minus.iter().map(|cell| (cell, -1)));
        Sum::new(terms, it.total)
    };
    found.into_iter().filter(|it| it.total != 0 || !it.cells().is_empty()).map(sum).collect()
}

/// Houses that do not overlap: each alone, each run of rows or of columns, and each two regions.
fn blocks<const W: usize>(geometry: &Geometry) -> Vec<Balance<W>> {
    let total = geometry.digits().total();
    let houses = geometry.houses().map(|(house, cells)| {
        (house, Balance { plus: cells.iter().copied().collect(), minus: CellSet::EMPTY, total })
    });
    let houses = houses.collect_vec();
    let mut blocks = houses.iter().map(|&(_, block)| block).collect_vec();
    let join = |a: Balance<W>, b: Balance<W>| a.less(&b.negated());
    for kind in houses[..houses.len() - geometry.extra_houses().len()].chunks(geometry.size()) {
        for (at, &(house, first)) in kind.iter().enumerate() {
            let mut run = first;
            for &(_, next) in &kind[at + 1..] {
                run = join(if house.is_line() { run } else { first }, next);
                blocks.push(run);
            }
        }
    }
    blocks
}
