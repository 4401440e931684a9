//! Why a hidden window of a Windoku is a house, for each that a step uses.

use itertools::Itertools;

use super::voice::{houses, spelled};
use super::{Voice, Wording};
use crate::board::{Candidate, Cell, House, Rule};
use crate::say;
use crate::trace::{Arm, Reason, Step};

pub(super) fn introduce(out: &mut Wording, voice: &Voice, step: &Step) {
    let geometry = voice.grid.geometry();
    let hidden =
        geometry.extra_houses().filter(|(house, _)| matches!(house, House::HiddenWindow(_)));
    let hidden = hidden.collect_vec();
    if hidden.is_empty() {
        return;
    }
    // Any ordinary house that two cells share comes before a hidden one.
    let marked = out.picture.roles.keys().copied().collect_vec();
    let sights = lines_of_sight(voice, step, &marked).into_iter();
    let relied_on = sights.filter_map(|pair| geometry.common_house(pair)).collect_vec();
    let text = out.text().to_lowercase();
    let is_named = |house: House| {
        let name = house.to_string();
        let after = text.match_indices(&name).map(|(at, _)| &text[at + name.len()..]);
        after.into_iter().any(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let used = hidden.into_iter().filter(|&(house, _)| {
        relied_on.contains(&house) || out.picture.houses.contains(&house) || is_named(house)
    });
    let reasons = used.map(|(house, cells)| why(house, cells)).collect_vec();
    out.opening.splice(0..0, reasons);
}

/// Pairs of cells that the step may need to see each other.
fn lines_of_sight(voice: &Voice, step: &Step, marked: &[Candidate]) -> Vec<[Cell; 2]> {
    let (grid, geometry) = (voice.grid, voice.grid.geometry());
    if let Reason::Single { rule: Rule::Place(house, _) } = step.reason {
        let blockers = marked.iter().filter(|it| !step.placements.contains(it)).map(|it| it.cell);
        let open = geometry.cells_of(house).iter().filter(|&&cell| grid.digits()[cell].is_none());
        let plainest = |&cell: &Cell| {
            let pairs = blockers.clone().map(|blocker| [blocker, cell]);
            pairs.filter(|&[a, b]| geometry.sees(a, b)).min_by_key(|&it| geometry.common_house(it))
        };
        return open.filter_map(plainest).collect();
    }
    let options = step.reason.arms().iter().flat_map(rules_of).flat_map(|rule| grid.options(rule));
    let involved = marked.iter().copied().chain(options).unique().collect_vec();
    let pairs = marked.iter().cartesian_product(&involved);
    pairs.filter(|(a, b)| a.digit == b.digit && a != b).map(|(a, b)| [a.cell, b.cell]).collect()
}

/// The rules that the arm's singles and its contradiction narrow.
fn rules_of(arm: &Arm) -> Vec<Rule> {
    let of_step = |step: &Step| match &step.reason {
        Reason::Single { rule } => vec![*rule],
        reason => reason.arms().iter().flat_map(rules_of).collect(),
    };
    arm.steps.iter().flat_map(of_step).chain(arm.contradiction).collect()
}

fn why(house: House, cells: &[Cell]) -> String {
    let lines = |name: fn(u8) -> House, index: fn(Cell) -> usize| {
        cells.iter().map(|&cell| name(index(cell) as u8 + 1)).sorted().dedup().collect_vec()
    };
    let (rows, columns) = (lines(House::Row, Cell::row), lines(House::Column, Cell::col));
    // The lines between the windows start at the edge of the grid.
    let band = match (rows[0], columns[0]) {
        (House::Row(1), House::Column(1)) => "neither",
        (House::Row(1), _) => "columns",
        _ => "rows",
    };
    let (times, rows, columns) = (spelled(rows.len()), houses(&rows), houses(&columns));
    super::voice::capitalized(say!("step-hidden-window", house, rows, columns, band, times))
}
