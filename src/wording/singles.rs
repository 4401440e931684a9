//! Singles, with the digits in the grid that force them.

use itertools::Itertools;

use super::voice::cells;
use super::{Role, Sightline, Voice, Wording, clue_name};
use crate::board::{Candidate, Cell, DigitSet, Grid, House, Rule};
use crate::say;
use crate::text::{and, or};
use crate::trace::Step;

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, rule: Rule) {
    let Some(&placed) = step.placements.first() else { return };
    let placement = voice.assignment(placed);
    out.title = say!("step-title-placing", technique = out.title, placement);
    let is_last_in = |house| {
        let cells = voice.grid.geometry().cells_of(house).iter();
        cells.filter(|&&cell| voice.grid.digits()[cell].is_none()).count() == 1
    };
    match rule {
        Rule::Place(house, digit) if is_last_in(house) => {
            out.picture.shade(house);
            out.say(say!(
                "single-last-cell",
                cell = placed.cell,
                house,
                digit = voice.digit(digit)
            ));
        }
        Rule::Place(house, _) => hidden(out, voice, placed, house),
        Rule::Cell(_) => naked(out, voice, placed),
    }
}

fn hidden(out: &mut Wording, voice: &Voice, placed: Candidate, house: House) {
    let (grid, digit) = (voice.grid, voice.digit(placed.digit));
    let is_rival = |&cell: &Cell| cell != placed.cell && grid.digits()[cell].is_none();
    let mut rivals: Vec<Cell> =
        grid.geometry().cells_of(house).iter().copied().filter(is_rival).collect();
    out.picture.sightlines = take_blocked(grid, placed, &mut rivals);
    let blockers = out.picture.sightlines.iter().map(|line| line.from.with(placed.digit));
    let blockers = blockers.sorted().dedup().collect_vec();

    let (cell, removed, seen) = (placed.cell, and(&rivals), or(cells(&blockers)));
    out.say(match (rivals.is_empty(), blockers.is_empty()) {
        (true, _) => say!("single-hidden", digit, house, cell, blockers = seen),
        (_, true) => say!("single-hidden-by-removal", digit, house, cell, removed),
        _ => say!("single-hidden-by-both", digit, house, cell, removed, blockers = seen),
    });
    out.picture.shade(house);
    out.picture.mark(blockers, Role::Pattern);
    out.picture.focus = Some(placed.digit);
}

/// Lines to the `rivals` from a few copies of the digit. The rivals that none sees are left.
fn take_blocked(grid: &Grid, placed: Candidate, rivals: &mut Vec<Cell>) -> Vec<Sightline> {
    let copies = grid.digits().entries().filter(|entry| entry.digit == placed.digit);
    let (copies, mut lines) = (copies.map(|copy| copy.cell).collect_vec(), Vec::new());
    let sees = |from: Cell, to: Cell| grid.geometry().sees(from, to);
    loop {
        let seen_by = |from: Cell| rivals.iter().filter(|&&to| sees(from, to)).count();
        let best = copies.iter().copied().max_by_key(|&from| seen_by(from));
        let Some(from) = best.filter(|&from| seen_by(from) > 0) else { return lines };
        lines.extend(rivals.extract_if(.., |to| sees(from, *to)).map(|to| Sightline { from, to }));
    }
}

fn naked(out: &mut Wording, voice: &Voice, placed: Candidate) {
    let geometry = voice.grid.geometry();
    let entries_in = |house: House| {
        let cells = geometry.cells_of(house).iter();
        cells.filter_map(|&cell| Some(cell.with(voice.grid.digits()[cell]?))).collect_vec()
    };
    let mut others = geometry.digits() - placed.digit;
    let mut why = Vec::new();
    let houses = geometry.houses_of(placed.cell).iter().map(|&house| (house, entries_in(house)));
    for (house, mut entries) in
        houses.sorted_by_key(|(_, entries)| std::cmp::Reverse(entries.len()))
    {
        entries.retain(|entry| others.contains(entry.digit));
        let digits: DigitSet = entries.iter().map(|entry| entry.digit).collect();
        if !digits.is_empty() {
            others -= digits;
            why.push(say!("single-house-has", house, digits = and(voice.digits(digits))));
            out.picture.shade(house);
            out.picture.mark(entries, Role::Pattern);
        }
    }
    for &peer in geometry.peers(placed.cell) {
        let Some(digit) = voice.grid.digits()[peer].filter(|&digit| others.contains(digit)) else {
            continue;
        };
        if let Some(clue) = geometry.clue_between(placed.cell, peer) {
            others -= digit;
            why.push(say!(
                "single-clue-has",
                digit = voice.digit(digit),
                cell = peer,
                name = clue_name(clue)
            ));
            out.picture.mark([peer.with(digit)], Role::Pattern);
        }
    }
    if !others.is_empty() {
        why.push(say!(
            "single-ruled-out",
            digits = and(voice.digits(others)),
            count = others.len()
        ));
    }
    let (cell, digit) = (placed.cell, voice.digit(placed.digit));
    out.say(say!("single-naked", cell, digit, reasons = why.join("; ")));
}
