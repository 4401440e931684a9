//! Proofs that try a candidate out.

use super::clues;
use super::flaw::{Refusal, ensure, justify};
use super::scene::Scene;
use crate::board::{Candidate, Cell, Grid, Rule};
use crate::trace::{Arm, Step};

/// More would let a small proof demand a vast search.
const MOST_ENUMERATED_CELLS: usize = 3;

/// How the steps inside an arm are checked.
type CheckStep<'a> = &'a dyn Fn(&Grid, &Step) -> Result<(), Refusal>;

pub(super) fn refutation(
    check: CheckStep,
    grid: &Grid,
    arm: &Arm,
    targets: &[Candidate],
) -> Result<(), Refusal> {
    ensure(follow(check, grid, arm)?.is_none(), "flaw-no-contradiction")?;
    justify(targets, |target| target == arm.assume)
}

pub(super) fn cases(
    check: CheckStep,
    grid: &Grid,
    rule: Rule,
    arms: &[Arm],
    targets: &[Candidate],
) -> Result<(), Refusal> {
    exhaust(Scene(grid), rule, arms.iter().map(|arm| arm.assume))?;
    for arm in arms {
        if let Some(end) = follow(check, grid, arm)? {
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
) -> Result<(), Refusal> {
    let mut assumptions: Vec<_> = assumptions.collect();
    assumptions.sort();
    ensure(assumptions == scene.options(rule)?, "flaw-wrong-cases")
}

/// The grid at the end of an arm, or `None` if that is a contradiction.
fn follow(check: CheckStep, grid: &Grid, arm: &Arm) -> Result<Option<Grid>, Refusal> {
    Scene(grid).candidates([&arm.assume])?;
    let mut grid = grid.clone();
    grid.place(arm.assume);
    for step in &arm.steps {
        check(&grid, step)?;
        step.apply(&mut grid);
    }
    match (arm.contradiction, &arm.impasse) {
        (Some(rule), _) => Scene(&grid).is_emptied(rule).map(|()| None),
        (None, Some(reason)) => clues::is_impossible(Scene(&grid), reason).map(|()| None),
        (None, None) => Ok(Some(grid)),
    }
}

pub(super) fn exclusion(
    scene: Scene,
    cells: &[Cell],
    sets: &[Vec<Cell>],
    targets: &[Candidate],
) -> Result<(), Refusal> {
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
    ensure(cells.len() <= MOST_ENUMERATED_CELLS, "flaw-too-many-cells")?;
    sets.iter().try_for_each(|set| scene.set(set))?;
    let options: Vec<_> =
        cells.iter().map(|&cell| scene.options(Rule::Cell(cell))).collect::<Result<_, _>>()?;
    justify(targets, |target| !can_fill(scene, &options, sets, &[target]))
}
