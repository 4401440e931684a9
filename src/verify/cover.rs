//! Base rules against cover rules.
//!
//! Weigh each candidate: the cover rules that hold it, less the base rules. Each rule has one true
//! candidate, so the true weights add up to the number of cover rules less the base rules. A target
//! that is heavier than that, and conflicts with everything of negative weight, is false.

use std::collections::BTreeMap;

use super::flaw::{Refusal, justify};
use super::scene::Scene;
use crate::board::{Candidate, Rule};

pub(super) fn check(
    scene: Scene,
    base: &[Rule],
    cover: &[Rule],
    targets: &[Candidate],
) -> Result<(), Refusal> {
    base.iter().chain(cover).try_for_each(|&rule| scene.rule(rule))?;
    // A satisfied rule has no candidates, and adds nothing to either side.
    let open = |rules: &[Rule]| -> Vec<Vec<Candidate>> {
        let unsatisfied = rules.iter().filter(|&&rule| !scene.0.is_satisfied(rule));
        unsatisfied.map(|&rule| scene.0.options(rule).collect()).collect()
    };
    let (base, cover) = (open(base), open(cover));
    let mut weights: BTreeMap<Candidate, isize> = BTreeMap::new();
    cover.iter().flatten().for_each(|&candidate| *weights.entry(candidate).or_default() += 1);
    base.iter().flatten().for_each(|&candidate| *weights.entry(candidate).or_default() -= 1);
    let total = cover.len() as isize - base.len() as isize;

    let holds_without = |target: Candidate, dropped: Option<&Vec<Candidate>>| {
        let weight = |candidate: Candidate| {
            let was_covered = dropped.is_some_and(|rule| rule.contains(&candidate));
            weights.get(&candidate).copied().unwrap_or(0) - isize::from(was_covered)
        };
        weight(target) > total - isize::from(dropped.is_some())
            && weights.keys().all(|&other| {
                other == target || weight(other) >= 0 || scene.conflicts(target, other)
            })
    };
    // With nothing left over, each cover rule is satisfied within the base. Leaving one out shows
    // it, which lets a locked set clear every house that it lies in.
    let is_locked = total == 0 && weights.values().all(|&weight| weight >= 0);
    justify(targets, |target| {
        holds_without(target, None)
            || is_locked && cover.iter().any(|rule| holds_without(target, Some(rule)))
    })
}
