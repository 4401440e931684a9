//! Breadth-first search for the shortest chain between each two nodes.

use std::collections::{BTreeMap, BTreeSet};

use super::Kind;
use super::graph::{Graph, Hop, Targets};
use crate::board::Candidate;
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
        search.spread_around(start, kind.most, Bar::Nothing);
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

/// Adds the chains that remove something new, among those that are not the shortest way between
/// their ends. Loops are taken from any of their nodes, and a search is made again around each node
/// through which a chain would have passed twice.
pub(super) fn rare_chains<const W: usize>(graph: &Graph<W>, kind: Kind, found: &mut FoundSteps) {
    let mut removed: BTreeSet<Candidate> =
        found.steps.iter().flat_map(|step| step.eliminations.iter().copied()).collect();
    let (mut search, mut hops) = (Search::new(graph), Vec::new());
    for start in 0..graph.nodes.len() {
        let mut bars = vec![Bar::Nothing];
        let mut tried = 0;
        while let Some(&bar) = bars.get(tried).filter(|_| !found.deadline.has_passed()) {
            tried += 1;
            search.spread_around(start, kind.most, bar);
            for arrival in search.arrivals.iter().filter(|a| a.length >= kind.fewest) {
                let is_loop = graph.are_rivals(start, arrival.hop.to);
                let is_new = |gone: &Candidate| !removed.contains(gone);
                if !is_loop && !graph.eliminations(start, arrival.hop.to).iter().any(is_new) {
                    continue;
                }
                if !search.trace_back(arrival, &mut hops) && !ends_where_it_began(&hops) {
                    for node in met_twice(&hops).filter(|_| !is_loop && bar == Bar::Nothing) {
                        if !bars.contains(&Bar::True(node)) {
                            bars.extend([Bar::True(node), Bar::False(node)]);
                        }
                    }
                    continue;
                }
                let gone = if is_loop {
                    graph.loop_eliminations(&hops)
                } else {
                    graph.eliminations(start, arrival.hop.to)
                };
                if gone.iter().any(is_new) {
                    removed.extend(&gone);
                    found.add(gone, || graph.reason(&hops, is_loop));
                }
            }
        }
    }
}

/// The nodes that a chain takes to be false at one point, and true at another.
fn met_twice(hops: &[Hop]) -> impl Iterator<Item = usize> {
    hops.iter().map(|hop| hop.from).filter(|&node| hops.iter().any(|hop| hop.to == node))
}

/// Whether the only repeat in a chain is that its last link is its first, the other way round.
fn ends_where_it_began(hops: &[Hop]) -> bool {
    matches!(hops, [first, inner @ .., last]
        if (first.from, first.to) == (last.to, last.from) && met_twice(inner).next().is_none())
}

/// What a search may not conclude of one node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bar {
    Nothing,
    True(usize),
    False(usize),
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

    fn spread_around(&mut self, start: usize, most_links: usize, bar: Bar) {
        self.arrivals.clear();
        self.is_true.fill(false);
        self.is_false.fill(false);
        self.bond_uses.fill(0);
        match bar {
            Bar::Nothing => {}
            Bar::True(node) => self.is_true[node] = true,
            Bar::False(node) => self.is_false[node] = true,
        }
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
