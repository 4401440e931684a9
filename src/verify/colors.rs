//! Colored clusters.

use itertools::Itertools;

use super::flaw::{Refusal, ensure, justify};
use super::scene::Scene;
use crate::board::{Candidate, Rule};

pub(super) fn check(
    scene: Scene,
    clusters: &[[Vec<Candidate>; 2]],
    targets: &[Candidate],
) -> Result<(), Refusal> {
    ensure(matches!(clusters.len(), 1 | 2), "flaw-cluster-count")?;
    clusters.iter().try_for_each(|cluster| check_cluster(scene, cluster))?;

    let choices = clusters.iter().map(|cluster| cluster.iter()).multi_cartesian_product();
    let worlds = choices.map(|colors| colors.into_iter().flatten().copied().collect_vec());
    let worlds = worlds.filter(|truths| is_possible(scene, truths)).collect_vec();
    justify(targets, |target| worlds.iter().all(|truths| scene.conflicts_with_any(target, truths)))
}

/// Every candidate must be joined to the first by a path of opposites that alternates colors.
fn check_cluster(scene: Scene, cluster: &[Vec<Candidate>; 2]) -> Result<(), Refusal> {
    scene.candidates(cluster.iter().flatten())?;
    ensure(cluster.iter().all(|color| !color.is_empty()), "flaw-empty-color")?;
    let mut unjoined = cluster.clone();
    let mut pending = vec![(unjoined[0].swap_remove(0), 0)];
    while let Some((joined, color)) = pending.pop() {
        let opposites =
            unjoined[1 - color].extract_if(.., |&mut other| are_opposite(scene, joined, other));
        pending.extend(opposites.map(|other| (other, 1 - color)));
    }
    ensure(unjoined.iter().all(Vec::is_empty), "flaw-color-not-linked")
}

/// Whether exactly one of the two is true.
fn are_opposite(scene: Scene, a: Candidate, b: Candidate) -> bool {
    let grid = scene.0;
    let is_just_these = |rule: Rule| grid.options(rule).all(|option| option == a || option == b);
    let is_naked_pair =
        grid.candidates(a.cell).len() == 2 && grid.candidates(a.cell) == grid.candidates(b.cell);
    let mut houses =
        grid.geometry().houses_of(a.cell).iter().map(|&house| Rule::Place(house, a.digit));
    let is_in_both = |rule: &Rule| grid.options(*rule).contains(&b);
    scene.conflicts(a, b)
        && (is_just_these(Rule::Cell(a.cell))
            || a.digit == b.digit
                && (is_naked_pair || houses.any(|rule| is_in_both(&rule) && is_just_these(rule))))
}

fn is_possible(scene: Scene, truths: &[Candidate]) -> bool {
    let grid = scene.0;
    let mut open_cells = grid.geometry().cells().filter(|&cell| grid.digits()[cell].is_none());
    truths.iter().all(|&truth| !scene.conflicts_with_any(truth, truths))
        && open_cells.all(|cell| !scene.starves(&[cell], truths))
}
