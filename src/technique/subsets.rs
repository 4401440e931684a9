//! Subsets and fish: if k rules have only k options between them, they use those options up.

use super::found_steps::FoundSteps;
use super::view::{Area, View};
use crate::board::CellSet;
use crate::board::{Cell, Digit, DigitSet, House, MAX_SIZE, Rule};
use crate::trace::Reason;

/// k cells of a house with only k digits.
pub(super) fn naked<const W: usize>(view: &View<W>, size: usize, found: &mut FoundSteps) {
    let mut rules = Vec::new();
    for (house, cells) in view.houses() {
        if found.may_skip(size, (cells & view.open).len()) {
            continue;
        }
        rules.clear();
        rules.extend((cells & view.open).iter().map(|cell| (cell, view.candidates(cell).bits())));
        each_tight_group(&mut rules, size, &mut |group| {
            let cells: CellSet<W> = group.iter().copied().collect();
            let digits = view.candidates_in(cells);
            // The cells may share a second house, and then they clear that one too.
            let seen =
                view.houses_around(cells).map(|(_, house)| house).collect::<CellSet<W>>() - cells;
            found.add(digits.iter().flat_map(|d| (view.places(d) & seen).with(d)), || {
                Reason::Cover { base: cell_rules(cells), cover: place_rules(house, digits) }
            });
        });
    }
}

/// k digits with only k cells in a house.
pub(super) fn hidden<const W: usize>(view: &View<W>, size: usize, found: &mut FoundSteps) {
    let mut rules = Vec::new();
    for ((house, cells), (_, listed)) in view.houses().zip(view.geometry.houses()) {
        // Naked subsets of the same size come first, so one open cell more is needed.
        if found.may_skip(size, (cells & view.open).len().saturating_sub(1)) {
            continue;
        }
        // The digits that the house has room for more than 0, 1, 2, 3 and 4 times.
        let mut more_than = [DigitSet::EMPTY; 5];
        for digits in listed.iter().map(|&cell| view.candidates(cell)) {
            (1..5).rev().for_each(|count| more_than[count] |= more_than[count - 1] & digits);
            more_than[0] |= digits;
        }
        let scarce = more_than[1] - more_than[size];
        if scarce.len() < size {
            continue;
        }
        let positions = |digit| {
            listed
                .iter()
                .fold(0, |bits, &cell| bits << 1 | u32::from(view.candidates(cell).contains(digit)))
        };
        rules.clear();
        rules.extend(scarce.iter().map(|digit| (digit, positions(digit))));
        each_tight_group(&mut rules, size, &mut |group: &[Digit]| {
            let digits: DigitSet = group.iter().copied().collect();
            let cells =
                cells & group.iter().map(|&digit| view.places(digit)).collect::<CellSet<W>>();
            let strangers =
                |cell: Cell| (view.candidates(cell) - digits).iter().map(move |d| cell.with(d));
            found.add(cells.iter().flat_map(strangers), || Reason::Cover {
                base: place_rules(house, digits),
                cover: cell_rules(cells),
            });
        });
    }
}

/// k rows that have a digit in only k columns, or the other way round.
pub(super) fn fish<const W: usize>(view: &View<W>, size: usize, found: &mut FoundSteps) {
    let lines = |is_kind: fn(House) -> bool| {
        view.houses().filter(|&(house, _)| is_kind(house)).collect::<Vec<_>>()
    };
    let (rows, columns) = (
        lines(|house| matches!(house, House::Row(_))),
        lines(|house| matches!(house, House::Column(_))),
    );
    let mut rules = Vec::new();
    for digit in view.digits_where(|places| places.len() > 2 * size).iter() {
        let places = view.places(digit);
        let (mut in_row, mut in_column) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        for cell in places.iter() {
            in_row[cell.row()] |= 1 << cell.col();
            in_column[cell.col()] |= 1 << cell.row();
        }
        if found.may_skip(size, in_row.iter().filter(|&&places| places != 0).count()) {
            continue;
        }
        for (bases, covers, crossings) in [(&rows, &columns, in_row), (&columns, &rows, in_column)]
        {
            rules.clear();
            rules.extend(bases.iter().copied().zip(crossings));
            each_tight_group(&mut rules, size, &mut |base: &[Area<W>]| {
                let body = places & base.iter().map(|&(_, line)| line).collect::<CellSet<W>>();
                let cover = covers.iter().filter(|(_, line)| line.meets(body));
                let covered: CellSet<W> = cover.clone().map(|&(_, line)| line).collect();
                found.add(((places & covered) - body).with(digit), || Reason::Cover {
                    base: base.iter().map(|&(house, _)| Rule::Place(house, digit)).collect(),
                    cover: cover.map(|&(house, _)| Rule::Place(house, digit)).collect(),
                });
            });
        }
    }
}

/// Visits each `size` of the rules whose options, given as bits, number `size` in all.
fn each_tight_group<T: Copy>(rules: &mut Vec<(T, u32)>, size: usize, visit: &mut dyn FnMut(&[T])) {
    fn extend<T: Copy>(
        rest: &[(T, u32)],
        size: usize,
        group: &mut Vec<T>,
        options: u32,
        visit: &mut dyn FnMut(&[T]),
    ) {
        if group.len() == size {
            return if options.count_ones() as usize == size {
                visit(group)
            };
        }
        for (index, &(rule, more)) in rest.iter().enumerate() {
            if (options | more).count_ones() as usize <= size {
                group.push(rule);
                extend(&rest[index + 1..], size, group, options | more, visit);
                group.pop();
            }
        }
    }
    rules.retain(|(_, options)| (2..=size).contains(&(options.count_ones() as usize)));
    if rules.len() >= size {
        extend(rules, size, &mut Vec::with_capacity(size), 0, visit);
    }
}

pub(super) fn cell_rules<const W: usize>(cells: CellSet<W>) -> Vec<Rule> {
    cells.iter().map(Rule::Cell).collect()
}

pub(super) fn place_rules(house: House, digits: DigitSet) -> Vec<Rule> {
    digits.iter().map(|digit| Rule::Place(house, digit)).collect()
}
