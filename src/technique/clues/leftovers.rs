//! The rule of 45: what is left of some houses once the sums of clues are taken away.

use std::collections::HashSet;

use itertools::Itertools;

use crate::board::{Cell, Clue, Geometry, House, PerCell, Sum};
use crate::search::Sieve;
use crate::trace::{Balance, Part, Reason};

/// Givens and later digits may fill enough of these to make it short.
const MOST_CELLS: usize = 10;
const MOST_CELLS_WITH_BOTH_SIGNS: usize = 5;
/// The houses that a person adds up at once.
const MOST_HOUSES: usize = 4;

/// The reason that is just one sum of a clue.
pub(super) fn stated(clue: &Clue, sum: &Sum, geometry: &Geometry) -> Reason {
    reason(Vec::new(), vec![part(clue, sum, false)], geometry)
}

fn part(clue: &Clue, sum: &Sum, is_subtracted: bool) -> Part {
    Part { clue: clue.clone(), cells: sum.terms.iter().map(|it| it.0).collect(), is_subtracted }
}

fn reason(houses: Vec<House>, parts: Vec<Part>, geometry: &Geometry) -> Reason {
    let balance = Balance { houses, parts, groups: Vec::new() };
    let Sieve { cells, groups, .. } = Sieve::sum(&equation(&balance, geometry), geometry);
    let groups =
        groups.into_iter().map(|(range, _)| cells[range].iter().copied().sorted().collect());
    Reason::Sum(Balance { groups: groups.collect(), ..balance })
}

/// What the houses and the parts come to.
pub(crate) fn equation(balance: &Balance, geometry: &Geometry) -> Sum {
    let mut terms = balance
        .houses
        .iter()
        .flat_map(|&it| geometry.cells_of(it))
        .map(|&cell| (cell, 1))
        .collect_vec();
    let mut total = balance.houses.len() as i32 * geometry.digits().total();
    for part in &balance.parts {
        let sums = geometry
            .said_by(&part.clue)
            .into_iter()
            .flatten()
            .filter_map(|it| it.as_sum(geometry.size()));
        if let Some(sum) =
            sums.filter(|sum| sum.terms.iter().map(|it| &it.0).eq(&part.cells)).last()
        {
            let sign = if part.is_subtracted { -1 } else { 1 };
            terms.extend(sum.terms.iter().map(|&(cell, weight)| (cell, sign * weight)));
            total += sign * sum.total;
        }
    }
    Sum::new(terms, total)
}

/// Some houses, less some sums.
struct Remainder<'a> {
    weights: PerCell<i32>,
    /// Each with whether it is subtracted.
    taken: Vec<(&'a (&'a Clue, Sum), bool)>,
}

impl Remainder<'_> {
    /// How many cells taking a sum so many times would cancel, unless it would count one twice over.
    fn cancelled(&self, sum: &Sum, times: i32) -> Option<usize> {
        let after = sum.terms.iter().map(|&(cell, weight)| self.weights[cell] + times * weight);
        let count = after.clone().filter(|&weight| weight == 0).count();
        // An arrow's circle may count twice, once for itself and once for its shaft.
        (count > 0 && after.into_iter().all(|weight| (-1..=2).contains(&weight))).then_some(count)
    }

    /// Its terms, with the first one positive, if they are few.
    fn short(&self) -> Option<Vec<(Cell, i32)>> {
        let count = self.weights.values().iter().filter(|&&weight| weight != 0).count();
        (1..=MOST_CELLS).contains(&count).then_some(())?;
        let terms =
            self.weights.iter().filter(|it| *it.1 != 0).map(|(cell, &it)| (cell, it)).collect_vec();
        let is_short = terms.len() <= MOST_CELLS_WITH_BOTH_SIGNS
            || terms.iter().map(|it| it.1 > 0).all_equal();
        is_short.then(|| {
            terms.iter().map(|&(cell, weight)| (cell, weight * terms[0].1.signum())).collect()
        })
    }
}

/// Every short leftover, each by way of the fewest houses.
pub(super) fn find(geometry: &Geometry) -> Vec<Reason> {
    let stated = geometry.conditions().iter().filter_map(|(clue, condition)| {
        Some((&geometry.clues()[*clue], condition.as_sum(geometry.size())?))
    });
    let stated = stated.filter(|(_, sum)| !sum.terms.is_empty()).collect_vec();
    let mut known: HashSet<_> = stated.iter().map(|(_, sum)| sum.terms.clone()).collect();
    let mut found = Vec::new();
    // First the sums that lie inside, then those that lie mostly inside, then all that reach in.
    let rounds: [fn(usize, &Sum) -> bool; 3] = [
        |cancelled, sum| cancelled == sum.terms.len(),
        |cancelled, sum| 2 * cancelled > sum.terms.len(),
        |_, sum| sum.terms.iter().all(|it| it.1 > 0),
    ];
    for houses in blocks(geometry).into_iter().filter(|_| !stated.is_empty()) {
        let mut left =
            Remainder { weights: PerCell::filled(geometry.size(), 0), taken: Vec::new() };
        houses
            .iter()
            .flat_map(|&it| geometry.cells_of(it))
            .for_each(|&cell| left.weights[cell] = 1);
        let mut near = stated
            .iter()
            .filter(|(_, sum)| sum.terms.iter().any(|it| left.weights[it.0] != 0))
            .collect_vec();
        for is_wanted in rounds {
            let before = left.taken.len();
            near.retain(|&own| {
                let sum = &own.1;
                let times = [-1, 1]
                    .into_iter()
                    .find(|&times| left.cancelled(sum, times).is_some_and(|it| is_wanted(it, sum)));
                let Some(times) = times else { return true };
                sum.terms.iter().for_each(|&(cell, weight)| left.weights[cell] += times * weight);
                left.taken.push((own, times < 0));
                false
            });
            if left.taken.len() > before && left.short().is_some_and(|terms| known.insert(terms)) {
                let parts = left
                    .taken
                    .iter()
                    .map(|&((clue, sum), is_subtracted)| part(clue, sum, is_subtracted));
                found.push(reason(houses.clone(), parts.collect(), geometry));
            }
        }
    }
    found
}

/// Each house, each run of rows or of columns, and regions that touch. The smaller come first.
fn blocks(geometry: &Geometry) -> Vec<Vec<House>> {
    let touch = |a: House, b: House| {
        let are_alike =
            a.kind_and_number().0 == b.kind_and_number().0 && (a.is_line() || a.is_block());
        are_alike
            && geometry
                .cells_of(a)
                .iter()
                .cartesian_product(geometry.cells_of(b))
                .any(|(a, b)| a.distance(*b) == 1)
    };
    let houses = geometry.houses().map(|it| it.0).collect_vec();
    let edges: Vec<[House; 2]> =
        houses.iter().copied().array_combinations().filter(|&[a, b]| touch(a, b)).collect();
    let grown = |block: &Vec<House>| {
        let crossing = edges.iter().filter(|[a, b]| block.contains(a) != block.contains(b));
        crossing
            .map(|edge| block.iter().chain(edge).copied().sorted().dedup().collect_vec())
            .collect_vec()
    };
    let first = houses.iter().map(|&house| vec![house]).collect_vec();
    let layers = std::iter::successors(Some(first), |last| {
        Some(last.iter().flat_map(grown).sorted().dedup().collect())
    });
    layers.take(MOST_HOUSES).flatten().collect()
}
