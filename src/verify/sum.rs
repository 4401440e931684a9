//! Houses and sums, added up into one equation.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::flaw::{Flaw, Refusal, ensure};
use super::scene::Scene;
use crate::board::{Cell, DigitSet, PerCell};
use crate::trace::Balance;

/// A group with more sets of digits than this is only bounded, and so is a sum with more values.
const MOST_SETS: usize = 20_000;
/// No sum that a person could follow has more, and none with fewer can overflow.
const MOST_PARTS: usize = 1000;

pub(super) struct Equation<'a> {
    /// Cells that differ, with how often each counts.
    groups: Vec<(&'a [Cell], i64)>,
    total: i64,
}

impl<'a> Equation<'a> {
    pub fn new(scene: Scene, balance: &'a Balance) -> Result<Self, Refusal> {
        let geometry = scene.0.geometry();
        ensure(balance.houses.len() + balance.parts.len() <= MOST_PARTS, "flaw-too-many-cells")?;
        let (mut weights, mut total) = (BTreeMap::<Cell, i64>::new(), 0);
        for &house in &balance.houses {
            geometry.house_index(house).ok_or(Flaw::NoSuchHouse(house))?;
            geometry
                .cells_of(house)
                .iter()
                .for_each(|&cell| *weights.entry(cell).or_default() += 1);
            total += (1..=geometry.size() as i64).sum::<i64>();
        }
        for part in &balance.parts {
            let conditions =
                geometry.said_by(&part.clue).ok_or(Refusal::Untrue("flaw-no-such-clue"))?;
            let sums = conditions.filter_map(|condition| condition.as_sum(geometry.size()));
            // A cage with all the digits has two sums, and its own total comes last.
            let sums = sums.filter(|sum| sum.terms.iter().map(|(cell, _)| cell).eq(&part.cells));
            let sum = sums.last().ok_or(Refusal::Untrue("flaw-no-such-sum"))?;
            let sign = if part.is_subtracted { -1 } else { 1 };
            sum.terms.iter().for_each(|&(cell, weight)| {
                *weights.entry(cell).or_default() += sign * i64::from(weight)
            });
            total += sign * i64::from(sum.total);
        }
        weights.retain(|_, weight| *weight != 0);
        ensure(
            balance.groups.iter().flatten().sorted().eq(weights.keys()),
            "flaw-sum-other-cells",
        )?;
        let group = |cells: &'a Vec<Cell>| {
            ensure(
                cells.iter().array_combinations().all(|[&a, &b]| geometry.sees(a, b)),
                "flaw-set-not-peers",
            )?;
            let weight = cells.iter().map(|cell| weights[cell]).all_equal_value();
            Ok::<_, Refusal>((
                &cells[..],
                weight.map_err(|_| Refusal::Untrue("flaw-sum-other-cells"))?,
            ))
        };
        Ok(Self { groups: balance.groups.iter().map(group).try_collect()?, total })
    }

    /// False only if these digits cannot make the total.
    pub fn may_hold(&self, domains: &PerCell<DigitSet>) -> bool {
        let Some(bounds) =
            self.groups.iter().map(|(cells, _)| bounds(cells, domains)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let ends =
            self.groups.iter().zip(&bounds).map(|((_, weight), ends)| ends.map(|end| weight * end));
        let (least, most) =
            ends.fold((0, 0), |(least, most), [a, b]| (least + a.min(b), most + a.max(b)));
        if !(least..=most).contains(&self.total) {
            return false;
        }
        let mut reached = BTreeSet::from([0]);
        for (&(cells, weight), [low, high]) in self.groups.iter().zip(bounds) {
            let sums = sums(cells, domains).unwrap_or_else(|| (low..=high).collect());
            reached =
                iproduct!(reached, &sums).map(|(before, sum)| before + weight * sum).collect();
            if reached.len() > MOST_SETS {
                return true;
            }
        }
        reached.contains(&self.total)
    }
}

/// No less than the lowest different digits that the cells could reach, and no more than the highest.
fn bounds(cells: &[Cell], domains: &PerCell<DigitSet>) -> Option<[i64; 2]> {
    let least = |sign: i64| {
        let values =
            |cell: &Cell| domains[*cell].iter().map(move |digit| sign * digit.get() as i64);
        let mut free: BTreeSet<i64> = cells.iter().flat_map(values).collect();
        let take = |cell| {
            free.range(values(cell).min()?..)
                .next()
                .copied()
                .inspect(|value| _ = free.remove(value))
        };
        cells.iter().map(take).sum::<Option<i64>>()
    };
    Some([least(1)?, -least(-1)?])
}

/// What different digits in these cells can add up to, unless there are too many ways.
fn sums(cells: &[Cell], domains: &PerCell<DigitSet>) -> Option<BTreeSet<i64>> {
    let mut sets = vec![DigitSet::EMPTY];
    for &cell in cells {
        let grown =
            sets.iter().flat_map(|&set| (domains[cell] - set).iter().map(move |digit| set | digit));
        sets = grown.sorted_unstable().dedup().collect();
        (sets.len() <= MOST_SETS).then_some(())?;
    }
    Some(sets.iter().map(|set| set.iter().map(|digit| digit.get() as i64).sum()).collect())
}
