//! XY- and XYZ-Wings: a pivot sees two cells, xz and yz, and one of them must be z unless it is.

use super::found_steps::FoundSteps;
use super::view::View;
use crate::board::CellSet;
use crate::board::{Cell, Digit, Rule};
use crate::trace::{Chain, Link, Reason, Strength};

/// The pivot has `size` candidates: x and y, and for an XYZ-Wing z too.
pub(super) fn wings<const W: usize>(view: &View<W>, size: usize, found: &mut FoundSteps) {
    for pivot in view.open.iter().filter(|&pivot| view.candidates(pivot).len() == size) {
        let (own, mut wings) = (view.candidates(pivot), view.bivalue & view.peers(pivot));
        for a in wings.iter() {
            wings = wings - a;
            for b in wings.iter() {
                let (in_a, in_b) = (view.candidates(a), view.candidates(b));
                let Some(z) = (in_a & in_b).only().filter(|&z| own | z == in_a | in_b) else {
                    continue;
                };
                let (Some(x), Some(y)) = ((in_a - z).only(), (in_b - z).only()) else { continue };
                let ends = (CellSet::from(a) | b | pivot) & view.places(z);
                // Three such cells in one house are a naked triple.
                if view.geometry.common_house([a, b, pivot]).is_none() {
                    found.add(view.seeing_all(ends, z).with(z), || {
                        let rest = match size {
                            2 => vec![link(pivot, x, y), link(b, y, z)],
                            _ => vec![Link {
                                from: vec![pivot.with(x)],
                                to: (ends - a).with(z).collect(),
                                by: Strength::Set((ends - a).to_vec()),
                            }],
                        };
                        Reason::Chain(Chain {
                            links: [vec![link(a, z, x)], rest].concat(),
                            is_loop: false,
                            joints: Vec::new(),
                        })
                    });
                }
            }
        }
    }
}

fn link(cell: Cell, from: Digit, to: Digit) -> Link {
    Link {
        from: vec![cell.with(from)],
        to: vec![cell.with(to)],
        by: Strength::Rule(Rule::Cell(cell)),
    }
}
