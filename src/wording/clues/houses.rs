//! Clues against what a house needs.

use itertools::Itertools;

use super::scene::Scene;
use crate::board::{DigitSet, Rule};
use crate::say;
use crate::technique::clues::{Scope, combinations_in};
use crate::text::{and, or};
use crate::trace::Bearing;
use crate::wording::rules::meaning;
use crate::wording::{Role, Wording, clue_name};

/// Says where the digit must be, and gives the digit.
fn tell_places<'a>(out: &mut Wording, scene: &Scene<'a>, bearing: &Bearing) -> Option<&'a str> {
    let Some(rule @ Rule::Place(house, digit)) = bearing.needs else { return None };
    out.name_in_title(scene.voice, digit.into());
    out.say(say!("reason-places", claim = scene.voice.options(rule)));
    out.picture.shade(house);
    out.picture.mark_as(scene.voice.grid.options(rule), Role::Pattern, "mark-one-is-true");
    Some(scene.voice.digit(digit))
}

pub(super) fn common_peer(out: &mut Wording, scene: &Scene, bearing: &Bearing) {
    tell_places(out, scene, bearing);
    let size = scene.voice.grid.geometry().size();
    bearing.clues.iter().map(|clue| meaning(clue, size)).unique().for_each(|it| out.say(it));
    let (names, claims) =
        (and(bearing.clues.iter().map(clue_name)), scene.voice.denials(&scene.step.eliminations));
    out.say(say!("reason-common-peer", names, claims));
}

pub(super) fn locked(out: &mut Wording, scene: &Scene, bearing: &Bearing) {
    let (Some(digit), Some(Rule::Place(house, needed))) =
        (tell_places(out, scene, bearing), bearing.needs)
    else {
        return;
    };
    let (grid, clue) = (scene.voice.grid, &bearing.clues[0]);
    out.say(say!(
        "reason-locked",
        name = clue_name(clue),
        digit,
        meaning = meaning(clue, grid.geometry().size())
    ));
    let inside = grid.geometry().cells_of(house);
    if let Some(sets) = combinations_in(&scene.scope, inside, grid).filter(|_| !scene.is_impasse())
    {
        let open = scene
            .open()
            .into_iter()
            .map(|at| scene.scope.cells[at])
            .filter(|cell| inside.contains(cell));
        let sets = sets.into_keys().filter(|set| set.contains(needed)).collect_vec();
        if !sets.is_empty() {
            out.say(say!("reason-locked-sets", cells = and(open), sets = listed(scene, sets)));
            return;
        }
    }
    let changed = (0..scene.before.len()).filter(|&at| scene.before[at] != scene.after[at]);
    out.say(match scene.is_impasse() {
        true => say!("reason-no-way"),
        false => say!(
            "reason-only-if",
            claims = and(changed.map(|at| scene.is_one_of(at, scene.after[at])))
        ),
    });
}

/// "{1 4} or {2 3}"
fn listed(scene: &Scene, sets: impl IntoIterator<Item = DigitSet>) -> String {
    or(sets.into_iter().sorted_by_key(|set| set.iter().collect_vec()).map(|set| {
        format!("{{{}}}", scene.voice.digits(set).join(scene.voice.symbols.separator()))
    }))
}

pub(super) fn conflict(out: &mut Wording, scene: &Scene, bearing: &Bearing) {
    let (grid, geometry, Some(house)) =
        (scene.voice.grid, scene.voice.grid.geometry(), bearing.house)
    else {
        return;
    };
    let (inside, mut lone) = (geometry.cells_of(house), bearing.cells.clone());
    let mut rivals = Vec::new();
    for clue in &bearing.clues {
        let scope = Scope::of_clue(geometry.clues().partition_point(|it| it < clue), geometry);
        lone.retain(|cell| !scope.cells.contains(cell));
        let cells = scope
            .cells
            .iter()
            .filter(|&&cell| inside.contains(&cell) && grid.digits()[cell].is_none());
        let sets =
            combinations_in(&scope, inside, grid).unwrap_or_default().into_keys().collect_vec();
        let claim = say!(
            "reason-rival",
            name = clue_name(clue),
            cells = and(cells),
            sets = listed(scene, sets.clone())
        );
        rivals.push((claim, sets));
    }
    for cell in lone {
        let claim =
            say!("claim-is-either", cell, digits = or(scene.voice.digits(grid.candidates(cell))));
        rivals.push((claim, grid.candidates(cell).iter().map(DigitSet::from).collect()));
        out.picture.mark(grid.options(Rule::Cell(cell)), Role::Pattern);
    }
    out.title = say!("reason-title-in", technique = out.title, houses = house);
    out.say(say!("reason-rivals", house, claims = rivals.iter().map(|it| &it.0).join("; ")));
    let choices = rivals.iter().map(|it| it.1.iter().copied()).multi_cartesian_product();
    let apart =
        |sets: &Vec<DigitSet>| sets.iter().array_combinations().all(|[&a, &b]| (a & b).is_empty());
    let choices = choices.filter(apart).collect_vec();
    for (index, (_, sets)) in rivals.iter().enumerate() {
        let blocked = sets
            .iter()
            .copied()
            .filter(|set| choices.iter().all(|it| it[index] != *set))
            .collect_vec();
        if !blocked.is_empty() {
            out.say(say!("reason-blocked", sets = listed(scene, blocked)));
        }
    }
    let used =
        choices.iter().map(|sets| sets.iter().copied().collect::<DigitSet>()).reduce(|a, b| a & b);
    let outside = scene.step.eliminations.iter().filter(|it| !bearing.cells.contains(&it.cell));
    let taken = used.unwrap_or_default() & outside.map(|it| it.digit).collect::<DigitSet>();
    if !taken.is_empty() {
        out.say(say!("reason-used-up", digits = and(scene.voice.digits(taken)), house));
    }
    out.picture.shade(house);
    out.picture.cells.clone_from(&bearing.cells);
}
