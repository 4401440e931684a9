//! Singles, with the digits in the grid that force them.

use itertools::Itertools;

use super::{Role, Voice, Wording};
use crate::board::{Candidate, Cell, DigitSet, Grid, House, Rule};
use crate::text::{agreeing, list};
use crate::trace::Step;

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, rule: Rule) {
    let Some(&placed) = step.placements.first() else { return };
    out.title += &format!(": {}", voice.assignment(placed));
    let is_last_in = |house| {
        let cells = voice.grid.geometry().cells_of(house).iter();
        cells.filter(|&&cell| voice.grid.digits()[cell].is_none()).count() == 1
    };
    match rule {
        Rule::Place(house, digit) if is_last_in(house) => {
            out.picture.shade(house);
            let (cell, digit) = (placed.cell, voice.digit(digit));
            out.say(format!(
                "{cell} is the last empty cell of {house}, which still needs its {digit}."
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
    let blockers = take_blockers(grid, placed, &mut rivals);

    let mut why = Vec::new();
    if !rivals.is_empty() {
        why.push(format!("{digit} was already ruled out of {}", list(&rivals, "and")));
    }
    if !blockers.is_empty() {
        let others =
            if rivals.is_empty() { "every other empty cell there" } else { "each of the rest" };
        why.push(format!(
            "{others} sees the {digit} in {}",
            list(blockers.iter().map(|b| b.cell), "or")
        ));
    }
    out.say(format!(
        "the only place for {digit} in {house} is {}: {}.",
        placed.cell,
        why.join(", and ")
    ));
    out.picture.shade(house);
    out.picture.mark(blockers, Role::Pattern);
}

/// A few copies of the digit that between them see the `rivals`. Those that none sees are left.
fn take_blockers(grid: &Grid, placed: Candidate, rivals: &mut Vec<Cell>) -> Vec<Candidate> {
    let copies = grid.digits().entries().filter(|entry| entry.digit == placed.digit).collect_vec();
    let mut blockers = Vec::new();
    loop {
        let seen_by = |copy: &Candidate| {
            rivals.iter().filter(|&&r| grid.geometry().sees(copy.cell, r)).count()
        };
        let Some(&best) =
            copies.iter().filter(|copy| seen_by(copy) > 0).max_by_key(|copy| seen_by(copy))
        else {
            blockers.sort();
            return blockers;
        };
        rivals.retain(|&rival| !grid.geometry().sees(best.cell, rival));
        blockers.push(best);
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
            why.push(format!("{house} has {}", voice.digits(digits, "and")));
            out.picture.shade(house);
            out.picture.mark(entries, Role::Pattern);
        }
    }
    if !others.is_empty() {
        let were = agreeing(others.len(), "was", "were");
        why.push(format!("{} {were} already ruled out", voice.digits(others, "and")));
    }
    let (cell, digit) = (placed.cell, voice.digit(placed.digit));
    out.say(format!("the only digit left for {cell} is {digit}: {}.", why.join("; ")));
}
