//! Chains of two or three links that have names of their own.

use super::graph::{Graph, Hop, Links, Source};
use crate::board::{House, Rule};
use crate::search::Deadline;
use crate::technique::found_steps::FoundSteps;
use crate::technique::view::View;
use crate::trace::Technique;

/// Two houses that each have a digit in two places, with one end of each in sight of the other.
pub(in crate::technique) fn turbot<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let graph = Graph::new(view, Links { houses: true, ..Links::NONE });
    each_path(&graph, 2, found.deadline, &|_, _| true, &mut |hops| {
        let joint = graph.nodes[hops[0].to].cells | graph.nodes[hops[1].from].cells;
        let is_joined_by =
            |kind: fn(House) -> bool| view.houses_around(joint).any(|(house, _)| kind(house));
        let name = match (house_of(&graph, hops[0]), house_of(&graph, hops[1])) {
            (Some(House::Row(_)), Some(House::Row(_)))
            | (Some(House::Column(_)), Some(House::Column(_)))
                if is_joined_by(House::is_line) =>
            {
                Technique::Skyscraper
            }
            (Some(House::Row(_)), Some(House::Column(_)))
            | (Some(House::Column(_)), Some(House::Row(_))) => Technique::TwoStringKite,
            _ => Technique::TurbotFish,
        };
        // The first two are special cases of the turbot fish.
        if found.technique == name || found.technique == Technique::TurbotFish {
            graph.report_open(hops, found);
        }
    });
}

/// A line with a digit in two places, then a box that has the digit in one row and one column.
pub(in crate::technique) fn empty_rectangle<const W: usize>(
    view: &View<W>,
    found: &mut FoundSteps,
) {
    let graph = Graph::new(view, Links { houses: true, groups: true, ..Links::NONE });
    let fits = |index: usize, hop: Hop| match house_of(&graph, hop) {
        Some(house) if index == 0 => {
            house.is_line() && [hop.from, hop.to].iter().all(|&n| graph.nodes[n].only.is_some())
        }
        house => house.is_some_and(|house| !house.is_line()),
    };
    each_path(&graph, 2, found.deadline, &fits, &mut |hops| {
        let in_box = graph.nodes[hops[1].from].cells | graph.nodes[hops[1].to].cells;
        let is_bent = view.houses_around(in_box).count() == 1;
        let line = graph.nodes[hops[0].from].cells | graph.nodes[hops[0].to].cells;
        if is_bent && !line.meets(in_box) {
            graph.report_open(hops, found);
        }
    });
}

/// Two cells with the same two candidates, and a house that keeps them from both taking one.
pub(in crate::technique) fn w<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let graph = Graph::new(view, Links { cells: true, houses: true, ..Links::NONE });
    let fits = |index: usize, hop: Hop| house_of(&graph, hop).is_some() == (index == 1);
    each_path(&graph, 3, found.deadline, &fits, &mut |hops| graph.report_open(hops, found));
}

/// Four cells with four digits: a cell with two candidates, then an almost locked set with both.
pub(in crate::technique) fn wxyz<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let graph = Graph::new(view, Links { cells: true, set_size: 3, ..Links::NONE });
    let fits = |index: usize, hop: Hop| graph.weight(hop.bond) == [1, 3][index];
    each_path(&graph, 2, found.deadline, &fits, &mut |hops| {
        let wing = graph.nodes[hops[0].from].cells;
        let Source::Set(cells) = graph.bonds[hops[1].bond].source else { return };
        if !cells.meets(wing) && view.houses_around(cells | wing).next().is_none() {
            graph.report_open(hops, found);
        }
    });
}

fn house_of<const W: usize>(graph: &Graph<W>, hop: Hop) -> Option<House> {
    match graph.bonds[hop.bond].source {
        Source::Rule(Rule::Place(house, _)) => Some(house),
        _ => None,
    }
}

/// Visits every chain of `length` links whose ends have a target, and in which each link `fits`
/// its index and no node comes twice.
fn each_path<const W: usize>(
    graph: &Graph<W>,
    length: usize,
    deadline: Deadline,
    fits: &dyn Fn(usize, Hop) -> bool,
    visit: &mut dyn FnMut(&[Hop]),
) {
    fn extend<const W: usize>(
        graph: &Graph<W>,
        hops: &mut Vec<Hop>,
        from: usize,
        length: usize,
        fits: &dyn Fn(usize, Hop) -> bool,
        visit: &mut dyn FnMut(&[Hop]),
    ) {
        for hop in graph.hops_from(from) {
            let is_new = hops.iter().all(|old| {
                [old.from, old.to].iter().all(|&node| node != hop.from && node != hop.to)
            });
            if !is_new || !fits(hops.len(), hop) {
                continue;
            }
            hops.push(hop);
            if hops.len() < length {
                graph.nodes[hop.to]
                    .rivals
                    .iter()
                    .for_each(|&next| extend(graph, hops, next, length, fits, visit));
            } else if !graph.targets(hops[0].from, hop.to)[0].1.is_empty() {
                visit(hops);
            }
            hops.pop();
        }
    }
    let mut hops = Vec::with_capacity(length);
    let starts = (0..graph.nodes.len()).take_while(|_| !deadline.has_passed());
    starts.for_each(|start| extend(graph, &mut hops, start, length, fits, visit));
}
