//! Unique rectangles and loops, and the bivalue universal grave.

use itertools::Itertools;

use super::voice::digits_of;
use super::{Role, Voice, Wording, cues};
use crate::board::{Candidate, DigitSet, Rule};
use crate::say;
use crate::text::{and, or};
use crate::trace::{Deadly, Step, Technique};

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step, deadly: &Deadly) {
    let cells = deadly.pattern.iter().map(|part| part.cell).collect_vec();
    let digits: DigitSet = deadly.pattern.iter().map(|part| part.digits).collect();
    let swappable = deadly
        .pattern
        .iter()
        .flat_map(|part| part.digits.iter().map(|digit| part.cell.with(digit)));
    let swappable = swappable.filter(|&candidate| voice.grid.allows(candidate)).collect_vec();
    let guardians =
        voice.candidates_in(&cells).into_iter().filter(|c| !swappable.contains(c)).collect_vec();
    let escape = or(voice.assignments(&guardians));

    if step.technique == Technique::Bug {
        out.say(say!("deadly-grave", guardians = and(voice.assignments(&guardians))));
        out.say(say!("deadly-grave-so", guardians = escape));
    } else {
        out.about(voice, digits);
        out.say(cues::deadly(voice, &cells, digits));
        let filled =
            swappable.iter().copied().filter(|&candidate| !voice.grid.has(candidate)).collect_vec();
        if !filled.is_empty() {
            out.say(say!("deadly-not-given", filled = and(voice.assignments(&filled))));
        }
        out.say(say!("deadly-swap", digits = and(voice.digits(digits))));
        if guardians.iter().map(|guardian| guardian.cell).all_equal() {
            out.say(say!("deadly-one-cell", cell = guardians[0].cell));
        } else {
            out.say(say!("deadly-guardians", guardians = escape));
        }
        out.picture.mark_as(swappable, Role::Pattern, "mark-swappable");
    }

    if !deadly.subset.is_empty() {
        with_subset(out, voice, step, deadly, &guardians);
    } else if !deadly.links.is_empty() {
        step.eliminations.iter().for_each(|&gone| with_links(out, voice, gone, &deadly.links));
    } else if step.eliminations[0].cell != guardians[0].cell
        && let Some(digit) = digits_of(&guardians).only()
    {
        out.say(say!("step-none-that-sees", count = guardians.len(), digit = voice.digit(digit)));
    }
    out.picture.mark_as(guardians, Role::Contrast, "mark-one-is-true");
}

fn with_subset(
    out: &mut Wording,
    voice: &Voice,
    step: &Step,
    deadly: &Deadly,
    guardians: &[Candidate],
) {
    let candidates = voice.candidates_in(&deadly.subset);
    let involved = guardians
        .iter()
        .chain(&candidates)
        .chain(&step.eliminations)
        .map(|candidate| candidate.cell);
    let house = voice.grid.geometry().common_house(involved);
    let subset = and(deadly.subset.iter().map(|&cell| voice.cell_with_candidates(cell)));
    let digits = and(voice.digits(digits_of(&candidates)));
    out.say(say!("deadly-subset", subset, digits, house = and(house)));
    out.picture.houses.extend(house);
    out.picture.mark_as(candidates, Role::Third, "mark-subset");
}

fn with_links(out: &mut Wording, voice: &Voice, gone: Candidate, links: &[Rule]) {
    let (mut grid, mut forced) = (voice.grid.assuming(gone), Vec::new());
    for &rule in links {
        if let (Rule::Place(house, digit), Some([only])) =
            (rule, grid.options(rule).collect_array())
        {
            forced.push(say!("deadly-forced", digit = voice.digit(digit), house, cell = only.cell));
            grid.place(only);
            out.picture.shade(house);
            out.picture.arrow(gone, only, true);
        }
    }
    let (cell, digit) = (gone.cell, voice.digit(gone.digit));
    out.say(match forced[..] {
        [] => say!("deadly-target", cell, digit),
        _ => say!("deadly-target-forces", cell, digit, forced = and(forced)),
    });
}
