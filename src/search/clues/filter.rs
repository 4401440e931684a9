//! A clue on several cells, as something that narrows their digits and those around them.

use std::ops::Range;

use super::combinations::{MOST_DIGITS, Sets, Span, Table};
use super::sums::Groups;
use super::{cases, records};
use crate::board::{Case, Cell, DigitSet, Form, Geometry, Sum};

pub(in crate::search) struct Filter {
    /// Each as its place in reading order.
    pub cells: Vec<u16>,
    /// Roughly what one use takes, in SAT's steps.
    pub cost: u64,
    method: Method,
    overlaps: Vec<Overlap>,
    /// The lists of the overlaps, end to end.
    listed: Vec<u16>,
    table: Option<&'static Table>,
}

enum Method {
    /// The cells differ, and hold one of these sets.
    Sets(Vec<u16>),
    Sum(Groups),
    Cases(Vec<Case>),
    Records(usize),
    Distinct,
}

/// A house that shares cells with a group. A digit that the group needs, and can have only there,
/// leaves the rest of the house.
struct Overlap {
    group: usize,
    /// The group's cells outside the house, and the house's cells outside the group.
    beyond: Range<usize>,
    rest: Range<usize>,
}

/// What a filter works in, kept from one use to the next.
#[derive(Default)]
pub(in crate::search) struct Scratch {
    pub(super) digits: Vec<DigitSet>,
    /// For each group, digits that it must hold.
    needs: Vec<DigitSet>,
    spans: Vec<Span>,
    trials: [Vec<DigitSet>; 2],
}

impl Filter {
    pub(super) fn sum(sum: &Sum, geometry: &Geometry) -> Self {
        let (cells, groups) = Groups::new(sum, geometry);
        let sets = match groups.groups[..] {
            [(_, weight @ (1 | -1))] => {
                Table::making(cells.len(), weight * groups.total, geometry.size())
            }
            _ => None,
        };
        let method = sets.map_or(Method::Sum(groups), |sets| Method::Sets(sets.to_padded()));
        Self::new(&cells, geometry, method)
    }

    pub(super) fn whole(cells: &[Cell], form: Form, geometry: &Geometry) -> Self {
        let method = match form {
            Form::Sets(sets) if geometry.size() <= MOST_DIGITS => {
                Method::Sets(Sets::pad(sets.into_iter()))
            }
            Form::Sets(sets) => Method::Cases(sets.into_iter().map(Case::holding).collect()),
            Form::Cases(cases) => Method::Cases(cases),
            Form::Records(count) => Method::Records(count),
        };
        Self::new(cells, geometry, method)
    }

    pub(super) fn distinct(cells: &[Cell], geometry: &Geometry) -> Self {
        Self::new(cells, geometry, Method::Distinct)
    }

    fn new(cells: &[Cell], geometry: &Geometry, method: Method) -> Self {
        let index = |cell: &Cell| cell.index(geometry.size()) as u16;
        let (mut overlaps, mut listed) = (Vec::new(), Vec::new());
        let all = [(0..cells.len(), 1)];
        let groups = match &method {
            Method::Sum(sum) => &sum.groups[..],
            _ => &all,
        };
        for (group, (range, _)) in groups.iter().enumerate() {
            let own = &cells[range.clone()];
            let add = |(once, twice), &cell| {
                (once | geometry.membership(cell), twice | once & geometry.membership(cell))
            };
            let (_, mut shared): (u128, u128) = own.iter().fold((0, 0), add);
            while shared != 0 {
                let house = shared.trailing_zeros() as usize;
                shared &= shared - 1;
                let start = listed.len();
                listed.extend(
                    own.iter()
                        .filter(|&&cell| geometry.membership(cell) >> house & 1 == 0)
                        .map(index),
                );
                let middle = listed.len();
                listed.extend(
                    geometry
                        .cells_of_nth(house)
                        .iter()
                        .filter(|cell| !own.contains(cell))
                        .map(index),
                );
                if listed.len() > middle {
                    overlaps.push(Overlap {
                        group,
                        beyond: start..middle,
                        rest: middle..listed.len(),
                    });
                }
            }
        }
        let table = Table::for_size(geometry.size());
        let parts = match &method {
            Method::Sum(sum) => sum.groups.len(),
            Method::Cases(cases) => cases.len() * cells.len().div_ceil(geometry.size()),
            Method::Records(_) => cells.len(),
            Method::Sets(sets) => Sets::of(sets).len * cells.len() / 64,
            Method::Distinct => 0,
        };
        let cost = (2 * cells.len() + 3 * parts) as u64;
        Self { cells: cells.iter().map(index).collect(), cost, method, overlaps, listed, table }
    }

    /// Whether it is a sum whose cells need not all differ.
    pub(super) fn is_spread(&self) -> bool {
        matches!(&self.method, Method::Sum(sum) if sum.groups.len() > 1)
    }

    /// For a plain sum, how far its total is from the least or the most that an empty grid allows.
    pub(super) fn slack(&self, size: usize) -> i32 {
        let Method::Sum(sum) = &self.method else { return 0 };
        let least: i32 =
            sum.groups.iter().map(|(cells, _)| DigitSet::all(cells.len()).total()).sum();
        let most = ((size + 1) * self.cells.len()) as i32 - least;
        (sum.total - least).min(most - sum.total)
    }

    /// Gives `None`, or empties a cell, if the clue cannot hold. Once every cell has one digit, that
    /// is exact.
    #[inline]
    pub fn narrow(&self, node: &mut [DigitSet], scratch: &mut Scratch) -> Option<()> {
        scratch.digits.clear();
        scratch.digits.extend(self.cells.iter().map(|&cell| node[usize::from(cell)]));
        self.narrow_own(scratch)?;
        let Scratch { digits, needs, .. } = scratch;
        let mut placed = DigitSet::EMPTY;
        for (&cell, &digits) in self.cells.iter().zip(digits.iter()) {
            node[usize::from(cell)] &= digits;
            placed |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        if (needs.iter().copied().collect::<DigitSet>() - placed).is_empty() {
            return Some(());
        }
        for Overlap { group, beyond, rest } in &self.overlaps {
            let beyond = self.listed[beyond.clone()].iter().map(|&cell| node[usize::from(cell)]);
            let locked = needs[*group] - beyond.collect::<DigitSet>();
            self.listed[rest.clone()].iter().for_each(|&cell| node[usize::from(cell)] -= locked);
        }
        Some(())
    }

    /// Narrows the digits that are in `scratch`, one set for each of its cells.
    #[inline(always)]
    pub(super) fn narrow_own(
        &self,
        Scratch { digits, needs, spans, trials }: &mut Scratch,
    ) -> Option<()> {
        needs.clear();
        match &self.method {
            Method::Sets(sets) => needs.push(Sets::of(sets).narrow(digits)?),
            Method::Sum(sum) => {
                needs.resize(sum.groups.len(), DigitSet::EMPTY);
                sum.narrow(digits, spans, needs, self.table)?
            }
            Method::Cases(list) => needs.push(cases::narrow(list, digits, trials, self.table)?),
            Method::Records(count) => {
                needs.push(records::narrow(*count, digits).map(|()| DigitSet::EMPTY)?)
            }
            Method::Distinct => {
                let all: DigitSet = digits.iter().copied().collect();
                Span::of(digits)?;
                needs.push(if all.len() == digits.len() { all } else { DigitSet::EMPTY });
            }
        }
        Some(())
    }
}
