//! Chains: strong links (one side is true) joined by weak ones (at most one side is).
//!
//! All the named chains are one search, over graphs built from different kinds of link.

mod graph;
mod search;
pub(super) mod wings;

use super::found_steps::{Depth, FoundSteps};
use super::view::View;
use graph::{Graph, Links};

/// A kind of chain: what it is made of, and how many strong links it has.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    links: Links,
    fewest: usize,
    most: usize,
}

const ANY_LENGTH: Kind = Kind { links: Links::NONE, fewest: 2, most: 16 };
const SETS: Links = Links { cells: true, set_size: usize::MAX, ..Links::NONE };
const PLAIN: Links = Links { cells: true, houses: true, within_cells: true, ..Links::NONE };

pub(super) const X: Kind = Kind { links: Links { houses: true, ..Links::NONE }, ..ANY_LENGTH };
pub(super) const XY: Kind = Kind { links: Links { cells: true, ..Links::NONE }, ..ANY_LENGTH };
pub(super) const ALTERNATING: Kind = Kind { links: PLAIN, ..ANY_LENGTH };
pub(super) const GROUPED: Kind =
    Kind { links: Links { groups: true, set_size: 4, ..PLAIN }, ..ANY_LENGTH };
pub(super) const ALS_XZ: Kind = Kind { links: SETS, fewest: 2, most: 2 };
pub(super) const ALS_XY_WING: Kind = Kind { links: SETS, fewest: 3, most: 3 };
pub(super) const ALS_CHAIN: Kind = Kind { links: SETS, fewest: 2, most: 6 };

pub(super) fn find<const W: usize>(view: &View<W>, kind: Kind, found: &mut FoundSteps) {
    search::shortest_chains(&Graph::new(view, kind.links), kind, found);
    if found.depth == Depth::Thorough {
        let set_size = if kind.links.set_size > 0 { usize::MAX } else { 0 };
        let most = if kind.fewest == kind.most { kind.most } else { ANY_LENGTH.most };
        let graph = Graph::new(view, Links { set_size, ..kind.links });
        search::rare_chains(&graph, Kind { most, ..kind }, found);
    }
}
