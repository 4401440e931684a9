//! Repeated givens, which speak against a guess at a layout.

use crate::board::{BoxShape, Puzzle};
use crate::format::draft::{Draft, Partition};

/// Whether some house repeats a given, whichever way the boxes may lie.
pub fn is_in(draft: &Draft) -> bool {
    let size = draft.size();
    let usual = BoxShape::usual(size).unwrap_or(BoxShape { height: 1, width: size });
    let tall = BoxShape { height: usual.width, width: usual.height };
    let clashes = |partition: Partition| {
        let puzzle =
            partition.geometry().and_then(|rules| Puzzle::new(rules, draft.givens.clone()));
        puzzle.is_ok_and(|puzzle| puzzle.clash().is_some())
    };
    draft.partition.clone().into_iter().chain([usual, tall].map(Partition::Boxes)).all(clashes)
}
