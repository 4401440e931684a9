//! Trying every digit of a few cells against the almost locked sets that they see.

use itertools::Itertools;

use super::als::{self, Als};
use super::cell_set::CellSet;
use super::finder::Found;
use super::view::View;
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::trace::Reason;

const MOST_PETALS: usize = 4;

/// Whichever digit a stem cell takes, it locks a petal, and every petal then holds the same digit.
pub(super) fn death_blossom<const W: usize>(view: &View<W>, found: &mut Found) {
    let sets = als::all(view, usize::MAX);
    let reach = |set: &Als<W>, digit: Digit| {
        view.seeing_all(set.cells & view.places(digit), digit) - set.cells
    };
    let by_digit = view.digits().map(|digit| {
        let holders = sets.iter().filter(|set| set.digits.contains(digit));
        holders
            .map(|set| (set, reach(set, digit)))
            .filter(|(_, reach)| !reach.is_empty())
            .collect_vec()
    });
    let by_digit = by_digit.collect_vec();

    for stem in
        view.open.iter().filter(|&stem| (2..=MOST_PETALS).contains(&view.candidates(stem).len()))
    {
        let locked_by = |d: Digit| {
            by_digit[d.index()]
                .iter()
                .filter(|(_, reach)| reach.contains(stem))
                .map(|p| p.0)
                .collect_vec()
        };
        let choices = view.candidates(stem).iter().map(locked_by).collect_vec();
        let shared = choices.iter().fold(view.geometry.digits(), |shared, sets| {
            shared & sets.iter().map(|set| set.digits).collect::<DigitSet>()
        });
        for digit in (shared - view.candidates(stem)).iter() {
            let reaches = choices.iter().map(|sets| {
                sets.iter()
                    .filter(|set| set.digits.contains(digit))
                    .map(|&set| (set, reach(set, digit)))
                    .collect_vec()
            });
            let reaches = reaches.collect_vec();
            let common = |reaches: &mut dyn Iterator<Item = CellSet<W>>| {
                reaches.fold(CellSet::EVERYTHING, |a, b| a & b)
            };
            for target in
                common(&mut reaches.iter().map(|sets| sets.iter().map(|p| p.1).collect())).iter()
            {
                let petals = reaches
                    .iter()
                    .filter_map(|sets| sets.iter().find(|(_, reach)| reach.contains(target)));
                found.add(common(&mut petals.clone().map(|petal| petal.1)).with(digit), || {
                    Reason::Exclusion {
                        cells: vec![stem],
                        sets: petals.map(|(set, _)| set.cells.to_vec()).collect(),
                    }
                });
            }
        }
    }
}

/// Two or three cells cannot take a combination that would empty a cell that they all see.
pub(super) fn aligned<const W: usize>(view: &View<W>, found: &mut Found) {
    (2..=found.most_cells.min(3)).for_each(|size| aligned_of_size(view, size, found));
}

fn aligned_of_size<const W: usize>(view: &View<W>, size: usize, found: &mut Found) {
    let mut pending = vec![(Vec::new(), view.bivalue, view.open)];
    while let Some((cells, mut excluders, mut rest)) = pending.pop() {
        if cells.len() == size {
            excluders = excluders - cells.iter().copied().collect::<CellSet<W>>();
            exclude(view, &cells, excluders, found);
            continue;
        }
        for cell in rest.iter() {
            rest = rest - cell;
            let excluders = excluders & view.peers(cell);
            if excluders.len() >= 2 {
                pending.push(([&cells[..], &[cell]].concat(), excluders, rest));
            }
        }
    }
}

fn exclude<const W: usize>(
    view: &View<W>,
    cells: &[Cell],
    excluders: CellSet<W>,
    found: &mut Found,
) {
    let mut survivors = vec![DigitSet::EMPTY; cells.len()];
    let pairs = excluders.iter().map(|cell| view.candidates(cell)).collect_vec();
    keep_survivors(view, cells, &pairs, &mut Vec::new(), &mut survivors);
    let lost = cells.iter().zip(&survivors).flat_map(|(&cell, &kept)| {
        (view.candidates(cell) - kept).iter().map(move |d| cell.with(d))
    });
    found.add(lost, || Reason::Exclusion {
        cells: cells.to_vec(),
        sets: excluders.iter().map(|cell| vec![cell]).collect(),
    });
}

fn keep_survivors<const W: usize>(
    view: &View<W>,
    cells: &[Cell],
    pairs: &[DigitSet],
    chosen: &mut Vec<Candidate>,
    survivors: &mut [DigitSet],
) {
    let Some(&cell) = cells.get(chosen.len()) else {
        return survivors.iter_mut().zip(chosen).for_each(|(kept, choice)| *kept |= choice.digit);
    };
    let used: DigitSet = chosen.iter().map(|choice| choice.digit).collect();
    let seen = chosen
        .iter()
        .filter(|choice| view.peers(cell).contains(choice.cell))
        .map(|choice| choice.digit);
    let last_of_a_pair = pairs.iter().filter_map(|&pair| (pair - used).only());
    for digit in (view.candidates(cell) - seen.chain(last_of_a_pair).collect::<DigitSet>()).iter() {
        chosen.push(cell.with(digit));
        keep_survivors(view, cells, pairs, chosen, survivors);
        chosen.pop();
    }
}
