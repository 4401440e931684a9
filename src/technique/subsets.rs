//! Subsets and fish: if k rules have only k options between them, they use those options up.

use super::cell_set::CellSet;
use super::finder::Found;
use super::view::{Area, View};
use crate::board::{Cell, Digit, DigitSet, House, Rule};
use crate::trace::Reason;

/// k cells of a house with only k digits.
pub(super) fn naked<const W: usize>(view: &View<W>, size: usize, found: &mut Found) {
    let mut rules = Vec::new();
    for (house, cells) in view.houses() {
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
pub(super) fn hidden<const W: usize>(view: &View<W>, size: usize, found: &mut Found) {
    let mut rules = Vec::new();
    for ((house, cells), (_, listed)) in view.houses().zip(view.geometry.houses()) {
        rules.clear();
        rules.extend(view.digits().map(|digit| (digit, 0)));
        for (position, &cell) in listed.iter().enumerate() {
            view.candidates(cell).iter().for_each(|digit| rules[digit.index()].1 |= 1 << position);
        }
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
pub(super) fn fish<const W: usize>(view: &View<W>, size: usize, found: &mut Found) {
    let rows: Vec<_> = view.houses().filter(|(house, _)| matches!(house, House::Row(_))).collect();
    let columns: Vec<_> =
        view.houses().filter(|(house, _)| matches!(house, House::Column(_))).collect();
    let directions =
        [(&rows, &columns, Cell::col as fn(Cell) -> usize), (&columns, &rows, Cell::row)];
    let mut rules = Vec::new();
    for digit in view.digits() {
        let places = view.places(digit);
        for (bases, covers, crossing) in directions {
            let crossings = |line: CellSet<W>| {
                (places & line).iter().fold(0, |bits, c| bits | 1 << crossing(c))
            };
            rules.clear();
            rules.extend(bases.iter().map(|&line| (line, crossings(line.1))));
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
