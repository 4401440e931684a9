//! Proofs that rest on a variant's clues: with a target in place, they cannot be satisfied.

use super::fillings::Fillings;
use super::flaw::{Refusal, ensure, justify};
use super::scene::Scene;
use super::sum::Equation;
use crate::board::Candidate;
use crate::trace::Reason;

pub(super) fn rules_out(
    scene: Scene,
    reason: &Reason,
    targets: &[Candidate],
) -> Result<(), Refusal> {
    let placing = |target: Candidate| {
        let mut domains = scene.0.domains();
        scene.0.geometry().remove_rivals(target, &mut domains);
        domains
    };
    match reason {
        Reason::Sum(balance) => {
            let equation = Equation::new(scene, balance)?;
            justify(targets, |target| !equation.may_hold(&placing(target)))
        }
        Reason::Clues(bearing) => {
            let fillings = Fillings::new(scene, bearing)?;
            // One search answers for all the targets among the cells.
            let (inside, outside): (Vec<_>, Vec<_>) =
                targets.iter().partition(|it: &&Candidate| bearing.cells.contains(&it.cell));
            let possible = fillings.possible(scene.0.domains(), &inside);
            justify(&inside, |target| !possible[target.cell].contains(target.digit))?;
            justify(&outside, |target| !fillings.may_exist(placing(target)))
        }
        _ => Err(Refusal::Untrue("flaw-no-clue-named")),
    }
}

pub(super) fn is_impossible(scene: Scene, reason: &Reason) -> Result<(), Refusal> {
    let may_hold = match reason {
        Reason::Sum(balance) => Equation::new(scene, balance)?.may_hold(&scene.0.domains()),
        Reason::Clues(bearing) => Fillings::new(scene, bearing)?.may_exist(scene.0.domains()),
        _ => true,
    };
    ensure(!may_hold, "flaw-clue-unbroken")
}
