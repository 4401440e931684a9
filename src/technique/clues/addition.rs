//! Exactly what a sum allows, and what its bounds alone do.

use std::ops::Range;

use itertools::Itertools;

use super::sets::SetsOfDigits;

use crate::board::{Digit, DigitSet};

/// No person tries more sets of digits than this.
const MOST_SETS: usize = 2000;

/// Runs of cells that differ, each with its weight.
pub(super) type Groups = [(Range<usize>, i32)];

/// The sets of different digits that cells can hold, unless there are too many.
pub(crate) fn digit_sets(domains: &[DigitSet]) -> Option<Vec<DigitSet>> {
    domains.iter().try_fold(vec![DigitSet::EMPTY], |sets, &digits| {
        let grown = sets.iter().flat_map(|&set| (digits - set).iter().map(move |it| set | it));
        Some(grown.sorted_unstable().dedup().collect_vec()).filter(|it| it.len() <= MOST_SETS)
    })
}

/// Keeps each cell to the digits that it has in some way of making the total. It leaves alone a sum
/// with digits above 9, or whose values lie too far apart for one word.
pub(super) fn narrow(domains: &mut [DigitSet], groups: &Groups, total: i32) {
    if domains.iter().any(|digits| digits.high() > SetsOfDigits::HIGHEST) {
        return;
    }
    // For each cell, the sets that the cells before it in its group can hold.
    let (mut before, mut wholes) =
        (Vec::with_capacity(domains.len()), Vec::with_capacity(groups.len()));
    for (cells, _) in groups {
        let mut sets = SetsOfDigits::ONLY_EMPTY;
        for &digits in &domains[cells.clone()] {
            before.push(sets);
            sets = digits.iter().fold(SetsOfDigits::NONE, |all, digit| all | sets.adding(digit));
        }
        wholes.push(sets);
    }
    // Each group's weighted sums, as bits counted from its least.
    let sums = |(sets, &(_, weight)): (&SetsOfDigits, &(Range<usize>, i32))| {
        let totals = sets.totals();
        let [low, high] =
            [totals.trailing_zeros(), totals.checked_ilog2()?].map(|it| weight * it as i32);
        let values = (0..u64::BITS as i32)
            .filter(|it| totals >> it & 1 == 1)
            .map(|it| weight * it - low.min(high));
        (low.abs_diff(high) < u128::BITS)
            .then(|| (low.min(high), values.fold(0u128, |bits, it| bits | 1 << it)))
    };
    let Some(sums) = wholes.iter().zip(groups).map(sums).collect::<Option<Vec<_>>>() else {
        return;
    };
    if sums.iter().map(|it| it.1.ilog2()).sum::<u32>() >= u128::BITS {
        return;
    }
    let spare = total - sums.iter().map(|it| it.0).sum::<i32>();
    for (index, (cells, weight)) in groups.iter().enumerate() {
        let others = sums.iter().enumerate().filter(|it| it.0 != index).map(|(_, it)| it.1);
        let rest = others.fold(1u128, |so_far, own| {
            (0..=own.ilog2()).filter(|it| own >> it & 1 == 1).fold(0, |all, it| all | so_far << it)
        });
        let fits = |own: i32| {
            u32::try_from(spare + sums[index].0 - weight * own)
                .is_ok_and(|it| it < u128::BITS && rest >> it & 1 == 1)
        };
        let mut kept = wholes[index].making(fits);
        for at in cells.clone().rev() {
            let (mut digits, mut earlier) = (DigitSet::EMPTY, SetsOfDigits::NONE);
            for digit in domains[at].iter() {
                let ways = kept.removing(digit) & before[at];
                digits |= if ways.is_empty() { DigitSet::EMPTY } else { digit.into() };
                earlier = earlier | ways;
            }
            (domains[at], kept) = (digits, earlier);
        }
    }
}

/// The least and the most that cells which differ can add up to, if they can differ.
pub(crate) fn span(domains: &[DigitSet]) -> Option<[i32; 2]> {
    let all: DigitSet = domains.iter().copied().collect();
    let (mut for_least, mut for_most) = (all, all);
    for digits in domains {
        let lowest = (for_least - DigitSet::all(digits.first()?.index())).first()?;
        let highest = (for_most & DigitSet::all(digits.high() as usize)).iter().last()?;
        (for_least, for_most) = (for_least - lowest, for_most - highest);
    }
    Some([all - for_least, all - for_most].map(DigitSet::total))
}

/// Takes out each digit with which the sum would be too large or too small, whatever the rest are.
pub(super) fn narrow_by_bounds(domains: &mut [DigitSet], groups: &Groups, total: i32) {
    let ends = |cells: &[DigitSet], weight: i32| {
        span(cells).map(|[a, b]| [(weight * a).min(weight * b), (weight * a).max(weight * b)])
    };
    let all = groups.iter().map(|(cells, weight)| ends(&domains[cells.clone()], *weight));
    let Some(all) = all.collect::<Option<Vec<_>>>() else { return };
    let [least, most] = [0, 1].map(|end| all.iter().map(|it| it[end]).sum::<i32>());
    for ((cells, weight), [own_least, own_most]) in groups.iter().zip(all) {
        let before = domains[cells.clone()].to_vec();
        for (at, digits) in domains[cells.clone()].iter_mut().enumerate() {
            let fits = |&digit: &Digit| {
                let mut trial = before.iter().map(|&others| others - digit).collect_vec();
                trial[at] = digit.into();
                ends(&trial, *weight).is_some_and(|[low, high]| {
                    (least - own_least + low..=most - own_most + high).contains(&total)
                })
            };
            *digits = digits.iter().filter(fits).collect();
        }
    }
}
