//! The catalogue's patterns, as the scale prices them.

use itertools::Itertools;

use super::scale::Difficulty;
use crate::board::{Candidate, Grid, House, Rule};
use crate::trace::{Deadly, Reason, Step, Technique};

/// The hidden singles that a locked candidate or a hidden subset would leave at once, where the
/// scale looks for them: in another house like the first, or in the subset's own.
pub(super) fn direct_placements(step: &Step, grid: &Grid) -> Vec<Candidate> {
    let (Reason::Cover { base, .. }, geometry) = (&step.reason, grid.geometry()) else {
        return Vec::new();
    };
    let Rule::Place(home, _) = base[0] else { return Vec::new() };
    let body = base.iter().flat_map(|&rule| grid.options(rule)).collect_vec();
    let is_watched = |house: House| match base.len() {
        1 => house.kind_and_number().0 == home.kind_and_number().0,
        _ => body.iter().all(|c| {
            geometry.houses_of(c.cell).contains(&house)
                && grid.options(Rule::Place(house, c.digit)).all(|o| body.contains(&o))
        }),
    };
    let rules = step.eliminations.iter().flat_map(|gone| {
        let is_near =
            |house: &&House| base.len() == 1 || geometry.houses_of(body[0].cell).contains(house);
        geometry
            .houses_of(gone.cell)
            .iter()
            .filter(is_near)
            .map(|&house| Rule::Place(house, gone.digit))
    });
    let is_last = |&rule: &Rule| {
        grid.options(rule).filter(|option| !step.eliminations.contains(option)).exactly_one().ok()
    };
    let singles = rules.filter_map(|rule| Some((rule, is_last(&rule)?)));
    singles
        .filter(|&(rule, _)| matches!(rule, Rule::Place(house, _) if is_watched(house)))
        .map(|(_, single)| single)
        .collect()
}

/// The value of a rectangle, a loop or a grave, unless it is of a kind that the scale lacks.
pub(super) fn deadly_value(step: &Step, grid: &Grid) -> Option<Difficulty> {
    let Reason::Deadly(Deadly { pattern, links, subset }) = &step.reason else { return None };
    let is_whole = pattern.iter().all(|part| (part.digits - grid.candidates(part.cell)).is_empty());
    let roof = pattern
        .iter()
        .map(|part| part.cell)
        .filter(|&cell| grid.candidates(cell).len() > 2)
        .collect_vec();
    if step.technique == Technique::Bug {
        return Some(Difficulty(56 + u8::from(roof.len() > 1) + subset.len() as u8));
    }
    // The rest of the house is a hidden subset, and the scale takes the smaller of the two.
    let house = grid.geometry().common_house(roof.iter().chain(subset).copied());
    let open = house
        .iter()
        .flat_map(|&house| grid.geometry().cells_of(house))
        .filter(|&&cell| grid.digits()[cell].is_none());
    let subset_size = subset.len().min(open.count().saturating_sub(subset.len() + 3).max(1));
    let base = [45, 46, 47].get(pattern.len() / 2 - 2).unwrap_or(&50);
    (is_whole && links.len() < 2 && (subset.is_empty() || roof.len() == 2))
        .then_some(Difficulty(base + subset_size as u8))
}
