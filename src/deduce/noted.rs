//! The steps of a hint that a player's notes show they have made already.

use crate::board::{Candidate, Grid, Marks, Position};
use crate::trace::{End, Step, Trace};
use crate::verify::Verifier;

/// Takes those steps out of `steps`, and moves `position` on past them.
pub(super) fn take(
    position: &mut Position,
    steps: &mut Vec<Step>,
    verifier: &Verifier,
) -> Vec<Step> {
    let Some(Marks::Notes(notes)) = position.marks() else { return Vec::new() };
    let mut grid = Grid::from(&*position);
    let is_noted = |grid: &Grid, gone: Candidate| {
        let (list, left) = (notes[gone.cell], grid.candidates(gone.cell) - gone.digit);
        // A jotting or two says nothing of the digits that it leaves out.
        !list.contains(gone.digit) && 2 * (list & left).len() > left.len()
    };
    let (noted, rest): (Vec<_>, Vec<_>) = steps.iter().cloned().partition(|step| {
        let is_made = step.placements.is_empty()
            && step.eliminations.iter().all(|&gone| is_noted(&grid, gone))
            && verifier.step(&grid, step).is_ok();
        is_made.then(|| step.apply(&mut grid)).is_some()
    });
    let rest = Trace { steps: rest, end: End::Limit };
    if noted.is_empty() || verifier.trace(&grid, &rest).is_err() {
        return Vec::new();
    }
    let marks = Marks::Candidates(grid.domains());
    *position = position.clone().with_marks(marks).expect("domains fit their puzzle");
    *steps = rest.steps;
    noted
}
