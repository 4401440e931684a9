//! Death blossoms and aligned exclusion.

use itertools::Itertools;

use super::voice::digits_of;
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Cell, Rule};
use crate::say;
use crate::text::{and, list_with};
use crate::trace::{Step, Technique};

pub(super) fn tell(
    out: &mut Wording,
    voice: &Voice,
    step: &Step,
    cells: &[Cell],
    sets: &[Vec<Cell>],
) {
    if step.technique == Technique::DeathBlossom {
        death_blossom(out, voice, step, cells[0], sets);
    } else {
        aligned(out, voice, step, cells, &sets.concat());
    }
}

/// There is a petal for each candidate of the stem, in order.
fn death_blossom(out: &mut Wording, voice: &Voice, step: &Step, stem: Cell, petals: &[Vec<Cell>]) {
    let digit = step.eliminations[0].digit;
    out.name_in_title(voice, digit.into());
    out.say(say!("exclusion-stem", stem = voice.cell_with_candidates(stem)));
    let mut places = Vec::new();
    for ((choice, petal), number) in voice.grid.options(Rule::Cell(stem)).zip(petals).zip(1..) {
        let candidates = voice.candidates_in(petal);
        let holders =
            candidates.iter().copied().filter(|candidate| candidate.digit == digit).collect_vec();
        let digits = and(voice.digits(digits_of(&candidates) - choice.digit));
        let (claim, count, cells) = (voice.is(&holders), petal.len(), and(petal));
        let line =
            say!("exclusion-petal", choice = voice.is(&[choice]), count, cells, digits, claim);
        out.argue(0, Some(number), line);
        out.picture.mark_as(candidates, Role::Third, "mark-petal");
        out.picture.number(&[&holders[..], &[choice]].concat(), number);
        out.picture.arrow(choice, holders[0], true);
        places.extend(holders);
    }
    let claim = voice.either(&places, &[]);
    out.say(say!("exclusion-blossom-so", claim, digit = voice.digit(digit)));
    out.picture.mark_as(places, Role::Pattern, "mark-one-is-true");
    out.picture.mark_as(voice.candidates_in(&[stem]), Role::Contrast, "mark-stem");
}

fn aligned(out: &mut Wording, voice: &Voice, step: &Step, cells: &[Cell], pairs: &[Cell]) {
    let described = and(pairs.iter().map(|&cell| voice.cell_with_candidates(cell)));
    out.say(say!("exclusion-aligned", cells = and(cells), count = cells.len(), pairs = described));
    let is_consistent = |choice: &Vec<Candidate>| {
        choice.iter().array_combinations().all(|[&a, &b]| !voice.grid.geometry().conflicts(a, b))
    };
    let combinations = cells
        .iter()
        .map(|&cell| voice.candidates_in(&[cell]))
        .multi_cartesian_product()
        .filter(is_consistent)
        .collect_vec();
    for &gone in &step.eliminations {
        let mut failures =
            combinations.iter().filter(|choice| choice.contains(&gone)).map(|choice| {
                let emptied = pairs
                    .iter()
                    .find(|&&cell| (voice.grid.candidates(cell) - digits_of(choice)).is_empty());
                let others = choice.iter().copied().filter(|&other| other != gone).collect_vec();
                let with = |first: &str, last: &str| say!("exclusion-with", first, last);
                let choices = list_with(voice.assignments(&others), with);
                say!("exclusion-empties", choices, cell = and(emptied))
            });
        let (claim, failures) = (voice.is(&[gone]), failures.join("; "));
        let line = match failures.is_empty() {
            true => say!("exclusion-repeats", claim),
            false => say!("exclusion-fails", claim, failures),
        };
        out.argue(0, None, line);
    }
    out.picture.mark_as(voice.candidates_in(cells), Role::Pattern, "mark-tried-cells");
    out.picture.mark_as(voice.candidates_in(pairs), Role::Contrast, "mark-must-keep");
}
