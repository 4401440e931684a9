//! Breadth-first search for the shortest chain between each two nodes.

use std::collections::BTreeMap;

use super::Kind;
use super::graph::{Graph, Hop, Targets};
use crate::technique::found_steps::FoundSteps;

pub(super) fn shortest_chains<const W: usize>(
    graph: &Graph<W>,
    kind: Kind,
    found: &mut FoundSteps,
) {
    let mut search = Search::new(graph);
    // Very many chains remove the same candidates, so only the lightest is ever written out.
    let mut lightest: BTreeMap<Targets<W>, (usize, Vec<Hop>)> = BTreeMap::new();
    let mut hops = Vec::new();
    for start in 0..graph.nodes.len() {
        if found.deadline.has_passed() {
            return;
        }
        search.spread_from(start, kind.most);
        // Each chain is met from both of its ends; one is enough.
        for arrival in
            search.arrivals.iter().filter(|a| a.length >= kind.fewest && a.hop.to >= start)
        {
            let end = arrival.hop.to;
            let shares_a_cell = graph.nodes[start].only.is_some()
                && graph.nodes[start].only == graph.nodes[end].only;
            let targets = graph.targets(start, end);
            if graph.are_rivals(start, end) {
                if search.trace_back(arrival, &mut hops)
                    && hops.iter().all(|hop| hop.from >= start && hop.to >= start)
                {
                    graph.report_loop(&hops, found);
                }
            } else if shares_a_cell {
                if search.trace_back(arrival, &mut hops) {
                    graph.report_open(&hops, found);
                }
            } else if targets.iter().any(|(_, cells)| !cells.is_empty())
                && lightest.get(&targets).is_none_or(|&(weight, _)| arrival.weight < weight)
                && search.trace_back(arrival, &mut hops)
            {
                lightest.insert(targets, (arrival.weight, hops.clone()));
            }
        }
    }
    lightest.values().for_each(|(_, hops)| graph.report_open(hops, found));
}

/// A node shown to be true, if the start is false.
struct Arrival {
    hop: Hop,
    previous: Option<usize>,
    length: usize,
    weight: usize,
}

struct Search<'a, const W: usize> {
    graph: &'a Graph<'a, W>,
    arrivals: Vec<Arrival>,
    is_true: Vec<bool>,
    is_false: Vec<bool>,
    /// Once two nodes of a bond have been false, all of its nodes have been true.
    bond_uses: Vec<u8>,
}

impl<'a, const W: usize> Search<'a, W> {
    fn new(graph: &'a Graph<W>) -> Self {
        let unseen = vec![false; graph.nodes.len()];
        let bond_uses = vec![0; graph.bonds.len()];
        Self { graph, arrivals: Vec::new(), is_true: unseen.clone(), is_false: unseen, bond_uses }
    }

    fn spread_from(&mut self, start: usize, most_links: usize) {
        self.arrivals.clear();
        self.is_true.fill(false);
        self.is_false.fill(false);
        self.bond_uses.fill(0);
        self.deny(start, None);
        let mut next = 0;
        while let Some(arrival) =
            self.arrivals.get(next).filter(|arrival| arrival.length < most_links)
        {
            for &rival in &self.graph.nodes[arrival.hop.to].rivals {
                if !self.is_false[rival] {
                    self.deny(rival, Some(next));
                }
            }
            next += 1;
        }
    }

    fn deny(&mut self, from: usize, previous: Option<usize>) {
        self.is_false[from] = true;
        let (length, weight) =
            previous.map_or((0, 0), |p| (self.arrivals[p].length, self.arrivals[p].weight));
        for &bond in &self.graph.nodes[from].bonds {
            if self.bond_uses[bond] == 2 {
                continue;
            }
            self.bond_uses[bond] += 1;
            for &to in &self.graph.bonds[bond].nodes {
                if to != from && !self.is_true[to] {
                    self.is_true[to] = true;
                    let (length, weight) = (length + 1, weight + self.graph.weight(bond));
                    self.arrivals.push(Arrival {
                        hop: Hop { from, bond, to },
                        previous,
                        length,
                        weight,
                    });
                }
            }
        }
    }

    /// Puts the chain in `hops`, and says whether it is free of detours through a node twice.
    fn trace_back(&self, last: &Arrival, hops: &mut Vec<Hop>) -> bool {
        hops.clear();
        let arrivals =
            std::iter::successors(Some(last), |arrival| Some(&self.arrivals[arrival.previous?]));
        hops.extend(arrivals.map(|arrival| arrival.hop));
        hops.reverse();
        let ends = (0, hops.len() - 1);
        hops.iter()
            .enumerate()
            .all(|(i, a)| hops.iter().enumerate().all(|(j, b)| a.from != b.to || (i, j) == ends))
    }
}
