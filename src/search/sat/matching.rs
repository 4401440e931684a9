//! Reasoning by matchings, which sees at once what takes a SAT solver exponential time: that
//! twelve digits do not fit in eleven cells.

use crate::board::{Cell, Digit, DigitSet, Geometry, MAX_SIZE};
use crate::search::Domains;

/// Removes each candidate that no way of filling one of its houses uses, and each that no way of
/// giving its digit to every row and column uses, and each that a filled peer rules out. Gives `None`
/// on a contradiction.
pub(super) fn prune(geometry: &Geometry, domains: &mut Domains) -> Option<()> {
    let size = geometry.size();
    let mut options = vec![DigitSet::EMPTY; size];
    loop {
        let before = domains.clone();
        for (cell, peer) in geometry.extra_pairs().iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            if let Some(digit) = domains[cell].only() {
                domains[peer] -= digit;
            }
        }
        for (_, cells) in geometry.houses() {
            options.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = domains[cell]);
            keep_matchable(&mut options)?;
            options.iter().zip(cells).for_each(|(&digits, &cell)| domains[cell] = digits);
        }
        if *domains != before {
            continue;
        }
        for digit in geometry.digits().iter() {
            // Here a "digit" of `options` stands for a column.
            for (columns, row) in options.iter_mut().zip(domains.values().chunks(size)) {
                let open = (0..size).filter(|&col| row[col].contains(digit));
                *columns = open.map(Digit::from_index).collect();
            }
            let offered = options.clone();
            keep_matchable(&mut options)?;
            for (row, (&offered, &kept)) in offered.iter().zip(&options).enumerate() {
                (offered - kept)
                    .iter()
                    .for_each(|col| domains[Cell::new(row, col.index())] -= digit);
            }
        }
        if *domains == before {
            return Some(());
        }
    }
}

/// Keeps the options that are part of some way to give every list a digit of its own (Régin, 1994).
fn keep_matchable(lists: &mut [DigitSet]) -> Option<()> {
    let mut owners = [None; MAX_SIZE];
    for list in 0..lists.len() {
        augment(lists, list, &mut owners, &mut DigitSet::default())?;
    }
    // A list can trade its digit for another if a chain of trades leads back to the first.
    let owners: Vec<usize> = owners.into_iter().flatten().collect();
    let mut reach: Vec<DigitSet> = owners.iter().map(|&owner| lists[owner]).collect();
    for via in 0..reach.len() {
        let (digit, onward) = (Digit::from_index(via), reach[via]);
        for reach in &mut reach {
            *reach |= if reach.contains(digit) { onward } else { DigitSet::EMPTY };
        }
    }
    // Two digits lie on a cycle just when they reach the same digits.
    for (own, &owner) in owners.iter().enumerate() {
        lists[owner] = lists[owner].iter().filter(|d| reach[d.index()] == reach[own]).collect();
    }
    Some(())
}

/// Finds a digit for `list`, moving other lists on to other digits if need be.
fn augment(
    lists: &[DigitSet],
    list: usize,
    owners: &mut [Option<usize>],
    tried: &mut DigitSet,
) -> Option<()> {
    let untried = lists[list] - *tried;
    *tried |= untried;
    let free = untried.iter().find(|digit| owners[digit.index()].is_none());
    let digit = free.or_else(|| {
        untried.iter().find(|digit| {
            owners[digit.index()].and_then(|owner| augment(lists, owner, owners, tried)).is_some()
        })
    })?;
    owners[digit.index()] = Some(list);
    Some(())
}
