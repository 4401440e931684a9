//! Trying every digit of a few cells against the almost locked sets that they see.

use itertools::Itertools;

use super::als::{self, Als};
use super::found_steps::FoundSteps;
use super::view::View;
use crate::board::CellSet;
use crate::board::{Cell, Digit, DigitSet, MAX_SIZE};
use crate::trace::Reason;

const MOST_PETALS: usize = 4;

/// Whichever digit a stem cell takes, it locks a petal, and every petal then holds the same digit.
pub(super) fn death_blossom<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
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
        if found.deadline.has_passed() {
            return;
        }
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
pub(super) fn aligned<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    for size in 2..=found.most_cells.min(3) {
        align(view, size, &mut Vec::new(), view.bivalue, view.open, found);
    }
}

fn align<const W: usize>(
    view: &View<W>,
    size: usize,
    cells: &mut Vec<Cell>,
    excluders: CellSet<W>,
    mut rest: CellSet<W>,
    found: &mut FoundSteps,
) {
    let is_plural = |cells: CellSet<W>| cells.first().is_some_and(|first| cells != first.into());
    if cells.len() == size {
        let absent = view.geometry.digits()
            - cells.iter().map(|&cell| view.candidates(cell)).collect::<DigitSet>();
        let excluders =
            absent.iter().fold(excluders, |excluders, digit| excluders - view.places(digit));
        return if is_plural(excluders) {
            exclude(view, cells, excluders, found)
        };
    }
    if found.deadline.has_passed() {
        return;
    }
    if !cells.is_empty() {
        // Only a cell that sees two of the excluders is worth a look.
        let twice = |(once, twice), excluder| {
            (once | view.peers(excluder), twice | once & view.peers(excluder))
        };
        rest = rest & excluders.iter().fold((CellSet::EMPTY, CellSet::EMPTY), twice).1;
    }
    for cell in rest.iter() {
        rest = rest - cell;
        cells.push(cell);
        align(view, size, cells, excluders & view.peers(cell), rest, found);
        cells.pop();
    }
}

fn exclude<const W: usize>(
    view: &View<W>,
    cells: &[Cell],
    excluders: CellSet<W>,
    found: &mut FoundSteps,
) {
    // For each digit, those that would empty an excluder together with it.
    let mut partners = [DigitSet::EMPTY; MAX_SIZE];
    for pair in excluders.iter().map(|cell| view.candidates(cell)) {
        pair.iter().for_each(|digit| partners[digit.index()] |= pair - digit);
    }
    let mut options = [DigitSet::EMPTY; 3];
    options.iter_mut().zip(cells).for_each(|(options, &cell)| *options = view.candidates(cell));
    let mut survivors = [DigitSet::EMPTY; 3];
    keep_survivors(view, cells, &partners, options, &mut survivors);
    let lost = cells
        .iter()
        .zip(survivors)
        .flat_map(|(&cell, kept)| (view.candidates(cell) - kept).iter().map(move |d| cell.with(d)));
    found.add(lost, || Reason::Exclusion {
        cells: cells.to_vec(),
        sets: excluders.iter().map(|cell| vec![cell]).collect(),
    });
}

/// Adds to `survivors` the digits of each way to fill `cells`, and says whether there is one.
fn keep_survivors<const W: usize>(
    view: &View<W>,
    cells: &[Cell],
    partners: &[DigitSet],
    options: [DigitSet; 3],
    survivors: &mut [DigitSet],
) -> bool {
    if cells.len() == 1 {
        survivors[0] |= options[0];
        return !options[0].is_empty();
    }
    let mut fillable = DigitSet::EMPTY;
    for digit in options[0].iter() {
        let mut rest = [DigitSet::EMPTY; 3];
        for (index, &cell) in cells[1..].iter().enumerate() {
            let repeat =
                if view.peers(cells[0]).contains(cell) { digit.into() } else { DigitSet::EMPTY };
            rest[index] = options[index + 1] - partners[digit.index()] - repeat;
        }
        if keep_survivors(view, &cells[1..], partners, rest, &mut survivors[1..]) {
            fillable |= digit;
        }
    }
    survivors[0] |= fillable;
    !fillable.is_empty()
}
