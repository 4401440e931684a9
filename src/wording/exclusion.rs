//! Death blossoms and aligned exclusion.

use itertools::Itertools;

use super::chains::either;
use super::voice::digits_of;
use super::{Role, Voice, Wording};
use crate::board::{Candidate, Cell, Rule};
use crate::text::list;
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
    out.title += &format!(" on {}", voice.digit(digit));
    out.say(format!("Each candidate of the stem {} would take a digit from a petal: cells with just one digit to spare.", voice.cell_with_candidates(stem)));
    let mut places = Vec::new();
    for ((choice, petal), number) in voice.grid.options(Rule::Cell(stem)).zip(petals).zip(1..) {
        let candidates = voice.candidates_in(petal);
        let holders =
            candidates.iter().copied().filter(|candidate| candidate.digit == digit).collect_vec();
        let left = voice.digits(digits_of(&candidates) - choice.digit, "and");
        let locked = if petal.len() > 1 {
            format!("{} must hold {left}, so ", list(petal, "and"))
        } else {
            String::new()
        };
        out.argue(
            0,
            Some(number),
            format!("If {}, then {locked}{}.", voice.is(&[choice]), voice.is(&holders)),
        );
        out.picture.mark_as(candidates, Role::Third, "petal");
        out.picture.number(&[&holders[..], &[choice]].concat(), number);
        out.picture.arrow(choice, holders[0], true);
        places.extend(holders);
    }
    out.say(format!(
        "So {}. No cell that sees all of these can be {}.",
        either(voice, &places, &[]),
        voice.digit(digit)
    ));
    out.picture.mark_as(places, Role::Pattern, "one of these is true");
    out.picture.mark_as(voice.candidates_in(&[stem]), Role::Contrast, "stem");
}

fn aligned(out: &mut Wording, voice: &Voice, step: &Step, cells: &[Cell], pairs: &[Cell]) {
    let described = list(pairs.iter().map(|&cell| voice.cell_with_candidates(cell)), "and");
    let all = if cells.len() == 2 { "both" } else { "all" };
    out.say(format!(
        "{} {all} see {described}, and must not take both digits of any of those.",
        list(cells, "and")
    ));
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
                format!(
                    "{} would empty {}",
                    voice.assignments(&others, "with"),
                    emptied.into_iter().format("")
                )
            });
        let failures = Some(failures.join("; ")).filter(|failures| !failures.is_empty());
        let why =
            failures.unwrap_or("the others cannot be filled without repeating a digit".to_owned());
        out.argue(0, None, format!("If {}, then {why}.", voice.is(&[gone])));
    }
    out.picture.mark_as(voice.candidates_in(cells), Role::Pattern, "the cells that are tried");
    out.picture.mark_as(voice.candidates_in(pairs), Role::Contrast, "must keep a digit");
}
