//! Steps that rest on a variant's clues, with their arithmetic.

mod breach;
mod chain;
mod houses;
mod pairs;
mod scene;
mod sums;
mod wholes;

pub(super) use chain::tell as chain;
pub(super) use sums::source;

use super::{Voice, Wording};
use crate::trace::{Reason, Step, Technique};
use scene::Scene;

pub(super) fn tell(out: &mut Wording, voice: &Voice, step: &Step) {
    let scene = Scene::new(voice, step);
    out.picture.clues = step.reason.clues().into_iter().cloned().collect();
    match (&step.reason, step.technique) {
        (Reason::Sum(balance), _) => sums::tell(out, &scene, balance),
        (Reason::Clues(bearing), Technique::CommonPeer) => {
            houses::common_peer(out, &scene, bearing)
        }
        (Reason::Clues(bearing), Technique::LockedInClue) => houses::locked(out, &scene, bearing),
        (Reason::Clues(bearing), Technique::CombinationConflict) => {
            houses::conflict(out, &scene, bearing)
        }
        (Reason::Clues(bearing), Technique::ClueOverlap) => {
            pairs::together(out, &scene, &bearing.clues)
        }
        (Reason::Clues(bearing), _) if scene.scope.links.is_empty() => {
            wholes::tell(out, &scene, &bearing.clues[0])
        }
        (Reason::Clues(bearing), _) => pairs::tell(out, &scene, &bearing.clues),
        _ => {}
    }
    if !matches!(step.technique, Technique::CommonPeer | Technique::CombinationConflict) {
        scene.tell_required(out);
    }
}
