//! Proofs that try a candidate out.

use super::flaw::{Flaw, ensure, justify};
use super::scene::Scene;
use super::verifier::Verifier;
use crate::board::{Candidate, Cell, Grid, Rule};
use crate::trace::Arm;

/// More would let a small proof demand a vast search.
const MOST_ENUMERATED_CELLS: usize = 3;

pub(super) fn refutation(
    verifier: &Verifier,
    grid: &Grid,
    arm: &Arm,
    targets: &[Candidate],
) -> Result<(), Flaw> {
    ensure(follow(verifier, grid, arm)?.is_none(), "the assumption ends in no contradiction")?;
    justify(targets, |target| target == arm.assume)
}

pub(super) fn cases(
    verifier: &Verifier,
    grid: &Grid,
    rule: Rule,
    arms: &[Arm],
    targets: &[Candidate],
) -> Result<(), Flaw> {
    exhaust(Scene(grid), rule, arms.iter().map(|arm| arm.assume))?;
    for arm in arms {
        if let Some(end) = follow(verifier, grid, arm)? {
            justify(targets, |target| !end.allows(target))?;
        }
    }
    Ok(())
}

/// Checks that `assumptions` are the candidates of `rule`, each once.
pub(super) fn exhaust(
    scene: Scene,
    rule: Rule,
    assumptions: impl Iterator<Item = Candidate>,
) -> Result<(), Flaw> {
    let mut assumptions: Vec<_> = assumptions.collect();
    assumptions.sort();
    ensure(
        assumptions == scene.options(rule)?,
        "the cases are not exactly the candidates of their rule",
    )
}

/// The grid at the end of an arm, or `None` if that is a contradiction.
fn follow(verifier: &Verifier, grid: &Grid, arm: &Arm) -> Result<Option<Grid>, Flaw> {
    Scene(grid).candidates([&arm.assume])?;
    let mut grid = grid.clone();
    grid.place(arm.assume);
    for step in &arm.steps {
        verifier.step(&grid, step)?;
        step.apply(&mut grid);
    }
    match arm.contradiction {
        Some(rule) => Scene(&grid).is_emptied(rule).map(|()| None),
        None => Ok(Some(grid)),
    }
}

pub(super) fn exclusion(
    scene: Scene,
    cells: &[Cell],
    sets: &[Vec<Cell>],
    targets: &[Candidate],
) -> Result<(), Flaw> {
    fn can_fill(
        scene: Scene,
        options: &[Vec<Candidate>],
        sets: &[Vec<Cell>],
        truths: &[Candidate],
    ) -> bool {
        let Some((next, rest)) = options.split_first() else {
            return !sets.iter().any(|set| scene.starves(set, truths));
        };
        let mut compatible =
            next.iter().filter(|&&option| !scene.conflicts_with_any(option, truths));
        compatible.any(|&option| can_fill(scene, rest, sets, &[truths, &[option]].concat()))
    }
    ensure(cells.len() <= MOST_ENUMERATED_CELLS, "too many cells are tried at once")?;
    sets.iter().try_for_each(|set| scene.set(set))?;
    let options: Vec<_> =
        cells.iter().map(|&cell| scene.options(Rule::Cell(cell))).collect::<Result<_, _>>()?;
    justify(targets, |target| !can_fill(scene, &options, sets, &[target]))
}
