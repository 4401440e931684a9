//! Deadly patterns.

use itertools::Itertools;

use super::flaw::{Refusal, ensure, justify};
use super::scene::Scene;
use crate::board::{Candidate, Puzzle};
use crate::trace::{Deadly, PatternCell};

/// The puzzle must already be known to have no second solution.
pub(super) fn check(
    scene: Scene,
    puzzle: &Puzzle,
    deadly: &Deadly,
    targets: &[Candidate],
) -> Result<(), Refusal> {
    check_pattern(scene, puzzle, &deadly.pattern)?;
    deadly.links.iter().try_for_each(|&rule| scene.options(rule).map(drop))?;
    scene.set(&deadly.subset)?;

    let spare = |&PatternCell { cell, digits }: &PatternCell| {
        (scene.0.candidates(cell) - digits).iter().map(move |d| cell.with(d))
    };
    let guardians = deadly.pattern.iter().flat_map(spare).collect_vec();
    justify(targets, |target| {
        let mut truths = vec![target];
        for &rule in &deadly.links {
            let left =
                scene.0.options(rule).filter(|&option| !scene.conflicts_with_any(option, &truths));
            truths.extend(left.collect_array::<1>().into_iter().flatten());
        }
        guardians.iter().all(|&guardian| {
            scene.conflicts_with_any(guardian, &truths)
                || scene.starves(&deadly.subset, &[&truths[..], &[guardian]].concat())
        })
    })
}

/// Were each cell to hold one of its two digits, giving each the other would be a solution too.
fn check_pattern(scene: Scene, puzzle: &Puzzle, pattern: &[PatternCell]) -> Result<(), Refusal> {
    ensure(!pattern.is_empty(), "flaw-empty-pattern")?;
    ensure(pattern.iter().map(|part| part.cell).all_unique(), "flaw-pattern-repeats")?;
    let domains = puzzle.domains();
    for &PatternCell { cell, digits } in pattern {
        scene.cell(cell)?;
        ensure(digits.len() == 2, "flaw-pattern-digit-count")?;
        ensure((digits - domains[cell]).is_empty(), "flaw-pattern-fixed")?;
        ensure(!scene.0.geometry().is_clued(cell), "flaw-pattern-clued")?;
        let is_compatible = scene.0.digits()[cell].is_none_or(|digit| digits.contains(digit));
        ensure(is_compatible, "flaw-pattern-other-digit")?;
    }
    let geometry = scene.0.geometry();
    let occurrences = pattern.iter().flat_map(|part| {
        geometry.houses_of(part.cell).iter().cartesian_product(part.digits.iter())
    });
    ensure(occurrences.counts().values().all(|&count| count == 2), "flaw-no-swap")
}
