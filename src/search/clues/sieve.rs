//! One filter by itself, for finders.

use std::cell::RefCell;
use std::ops::Range;

use super::filter::{Filter, Scratch};
use super::sums::Groups;
use crate::board::{Cell, DigitSet, Form, Geometry, Sum};

thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());

/// Quickly rules out most of what a clue does, in the clue's own cells.
pub(crate) struct Sieve {
    pub cells: Vec<Cell>,
    /// For a sum, the runs of cells that see each other, each with its weight.
    pub groups: Vec<(Range<usize>, i32)>,
    filter: Filter,
}

impl Sieve {
    pub fn sum(sum: &Sum, geometry: &Geometry) -> Self {
        let (cells, Groups { groups, .. }) = Groups::new(sum, geometry);
        Self { cells, groups, filter: Filter::sum(sum, geometry) }
    }

    pub fn whole(cells: &[Cell], form: Form, geometry: &Geometry) -> Self {
        Self {
            cells: cells.to_vec(),
            groups: Vec::new(),
            filter: Filter::whole(cells, form, geometry),
        }
    }

    /// Cells that only have to differ. They are a sum in which nothing has weight.
    pub fn distinct(cells: &[Cell], geometry: &Geometry) -> Self {
        Self {
            cells: cells.to_vec(),
            groups: vec![(0..cells.len(), 0)],
            filter: Filter::distinct(cells, geometry),
        }
    }

    /// Its cells have the digits at these places of `domains`. Gives `None` if the clue cannot hold.
    pub fn narrow(&self, domains: &mut [DigitSet], places: &[usize]) -> Option<()> {
        SCRATCH.with_borrow_mut(|scratch| {
            scratch.digits.clear();
            scratch.digits.extend(places.iter().map(|&at| domains[at]));
            self.filter.narrow_own(scratch)?;
            places.iter().zip(&scratch.digits).try_for_each(|(&at, &digits)| {
                domains[at] &= digits;
                domains[at].first().map(drop)
            })
        })
    }
}
