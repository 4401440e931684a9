//! Unique rectangles and loops, and the bivalue universal grave.

use itertools::Itertools;

use super::voice::digits_of;
use super::{Role, Voice, Wording};
use crate::board::{Candidate, DigitSet, Rule};
use crate::text::list;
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
    let escape = voice.assignments(&guardians, "or");

    if step.technique == Technique::Bug {
        out.say(format!("Without {}, every empty cell would have two candidates, and every house each of its missing digits twice.", voice.assignments(&guardians, "and")));
        out.say(format!(
            "Such a grid never has exactly one solution. This puzzle does, so {escape} must be true."
        ));
    } else {
        out.about(voice, digits);
        let filled =
            swappable.iter().copied().filter(|&candidate| !voice.grid.has(candidate)).collect_vec();
        if !filled.is_empty() {
            out.say(format!("{} were worked out, not given.", voice.assignments(&filled, "and")));
        }
        out.say(format!("If {} held only {}, the two digits could be swapped there, and the puzzle would have a second solution.", list(&cells, "and"), voice.digits(digits, "and")));
        if guardians.iter().map(|guardian| guardian.cell).all_equal() {
            let cell = guardians[0].cell;
            out.say(format!("It has just one, so {cell}, the only one of them that can be anything else, must be something else."));
        } else {
            out.say(format!("It has just one, so at least one of these is true: {escape}."));
        }
        out.picture.mark_as(swappable, Role::Pattern, "could be swapped");
    }

    if !deadly.subset.is_empty() {
        with_subset(out, voice, step, deadly, &guardians);
    } else if !deadly.links.is_empty() {
        step.eliminations.iter().for_each(|&gone| with_links(out, voice, gone, &deadly.links));
    } else if step.eliminations[0].cell != guardians[0].cell
        && let Some(digit) = digits_of(&guardians).only()
    {
        let them = if guardians.len() == 2 { "both" } else { "all of these" };
        out.say(format!("No cell that sees {them} can be {}.", voice.digit(digit)));
    }
    out.picture.mark_as(guardians, Role::Contrast, "one of these is true");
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
    let subset = list(deadly.subset.iter().map(|&cell| voice.cell_with_candidates(cell)), "and");
    let digits = voice.digits(digits_of(&candidates), "and");
    out.say(format!(
        "Whichever it is, that cell and {subset} use up {digits} in {}.",
        house.iter().format("")
    ));
    out.picture.houses.extend(house);
    out.picture.mark_as(candidates, Role::Third, "the subset");
}

fn with_links(out: &mut Wording, voice: &Voice, gone: Candidate, links: &[Rule]) {
    let (mut grid, mut forced) = (voice.grid.assuming(gone), Vec::new());
    for &rule in links {
        if let (Rule::Place(house, digit), Some([only])) =
            (rule, grid.options(rule).collect_array())
        {
            forced.push(format!(
                "the {} of {house} would have to be in {}",
                voice.digit(digit),
                only.cell
            ));
            grid.place(only);
            out.picture.shade(house);
            out.picture.arrow(gone, only, true);
        }
    }
    let (cell, digit) = (gone.cell, voice.digit(gone.digit));
    let then =
        if forced.is_empty() { String::new() } else { format!("{}, and ", list(forced, "and")) };
    out.say(format!("If {cell} were {digit}, {then}then none of those could be true."));
}
