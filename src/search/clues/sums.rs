//! Weighted sums, cut into groups of cells that must differ.

use std::ops::Range;

use super::combinations::{Span, Table};
use crate::board::{Cell, DigitSet, Geometry, Sum};

pub(super) struct Groups {
    /// Where each lies among the cells, with its weight.
    pub groups: Vec<(Range<usize>, i32)>,
    pub total: i32,
}

impl Groups {
    /// Also gives the cells, a group after another.
    pub fn new(sum: &Sum, geometry: &Geometry) -> (Vec<Cell>, Self) {
        let (mut left, mut cells, mut groups) = (sum.terms.clone(), Vec::new(), Vec::new());
        while !left.is_empty() {
            let group = largest_group(&left, geometry);
            for term in &group {
                left.iter().position(|other| other == term).map(|at| left.remove(at));
            }
            groups.push((cells.len()..cells.len() + group.len(), group[0].1));
            cells.extend(group.iter().map(|&(cell, _)| cell));
        }
        (cells, Self { groups, total: sum.total })
    }

    /// Puts in `needs` the digits that each group must hold.
    #[inline]
    pub fn narrow(
        &self,
        cells: &mut [DigitSet],
        spans: &mut Vec<Span>,
        needs: &mut [DigitSet],
        table: Option<&Table>,
    ) -> Option<()> {
        spans.clear();
        let (mut least, mut most) = (0, 0);
        for (range, weight) in &self.groups {
            let span = Span::of(&cells[range.clone()])?;
            least += (weight * span.least).min(weight * span.most);
            most += (weight * span.least).max(weight * span.most);
            spans.push(span);
        }
        let slack = [self.total - least, most - self.total];
        (slack[0] | slack[1] >= 0).then_some(())?;
        for (((range, weight), span), need) in self.groups.iter().zip(spans).zip(needs) {
            let [mut up, mut down] = [0, 1].map(|at| slack[at ^ usize::from(*weight < 0)]);
            if weight.abs() > 1 {
                (up, down) = (up / weight.abs(), down / weight.abs());
            }
            let (low, high) = (span.least.max(span.most - down), span.most.min(span.least + up));
            if let [digits] = &mut cells[range.clone()] {
                *digits &= DigitSet::range(low as usize, high as usize);
            } else if high - low < span.most - span.least {
                (low <= high).then_some(())?;
                *need = span.narrow(&mut cells[range.clone()], low, high, table)?;
            }
        }
        Some(())
    }
}

/// Terms of one weight whose cells all see each other. It is large, but not always the largest.
fn largest_group(terms: &[(Cell, i32)], geometry: &Geometry) -> Vec<(Cell, i32)> {
    /// Trying every start would take long on a line that wanders over a large grid.
    const MOST_STARTS: usize = 40;
    let (mut best, mut group) = (Vec::new(), Vec::new());
    let houses = geometry.houses().map(|it| Some(it.0)).filter(|_| terms.len() > geometry.size());
    let starts = (0..terms.len().min(MOST_STARTS)).map(|start| (start, None));
    for (start, house) in starts.chain(houses.map(|house| (0, house))) {
        group.clear();
        for &(cell, weight) in terms[start..].iter().chain(&terms[..start]) {
            if house.is_none_or(|it| geometry.houses_of(cell).contains(&it))
                && group.iter().all(|&(other, own)| own == weight && geometry.sees(cell, other))
            {
                group.push((cell, weight));
            }
        }
        if group.len() > best.len() {
            std::mem::swap(&mut best, &mut group);
        }
        if best.len() == terms.len() {
            break;
        }
    }
    best
}
