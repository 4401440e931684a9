//! The links that chains are made of.

use std::collections::HashMap;

use crate::board::CellSet;
use crate::board::{Candidate, Cell, Digit, DigitSet, Rule};
use crate::technique::als;
use crate::technique::found_steps::FoundSteps;
use crate::technique::view::View;
use crate::trace::{Chain, Link, Reason, Strength};

/// The kinds of link that a graph has.
#[derive(Clone, Copy)]
pub(super) struct Links {
    /// Strong: a cell with two candidates.
    pub cells: bool,
    /// Strong: a digit with two places in a house.
    pub houses: bool,
    /// Strong: a digit whose places in a house fall into two groups.
    pub groups: bool,
    /// Strong: almost locked sets of up to this many cells.
    pub set_size: usize,
    /// Weak: two digits in one cell. Two cells that see each other are always linked.
    pub within_cells: bool,
}

impl Links {
    pub const NONE: Self =
        Self { cells: false, houses: false, groups: false, set_size: 0, within_cells: false };
}

/// The claim that `digit` is in one of `cells`.
pub(super) struct Node<const W: usize> {
    pub digit: Digit,
    pub cells: CellSet<W>,
    /// The cell, if there is just one.
    pub only: Option<Cell>,
    /// The places of the digit that go if the claim is true.
    pub sees: CellSet<W>,
    pub bonds: Vec<usize>,
    /// The nodes that are false if this one is true.
    pub rivals: Vec<usize>,
}

/// Nodes of which at most one is false. Any two of them make a strong link.
pub(super) struct Bond<const W: usize> {
    pub nodes: Vec<usize>,
    pub source: Source<W>,
}

#[derive(Clone, Copy)]
pub(super) enum Source<const W: usize> {
    Rule(Rule),
    Set(CellSet<W>),
}

/// A strong link, as indexes into a graph.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: usize,
    pub bond: usize,
    pub to: usize,
}

/// Up to two digits, each with the places that it loses.
pub(super) type Targets<const W: usize> = [(Digit, CellSet<W>); 2];

pub(super) struct Graph<'a, const W: usize> {
    pub view: &'a View<'a, W>,
    pub nodes: Vec<Node<W>>,
    pub bonds: Vec<Bond<W>>,
    links: Links,
    by_claim: HashMap<(Digit, CellSet<W>), usize>,
}

impl<'a, const W: usize> Graph<'a, W> {
    pub fn new(view: &'a View<W>, links: Links) -> Self {
        let mut graph =
            Self { view, nodes: Vec::new(), bonds: Vec::new(), links, by_claim: HashMap::new() };
        if links.cells {
            for cell in view.bivalue.iter() {
                let claims = view.candidates(cell).iter().map(|digit| (digit, cell.into()));
                graph.add_bond(Source::Rule(Rule::Cell(cell)), claims);
            }
        }
        if links.houses {
            graph.add_house_bonds();
        }
        if links.set_size > 1 {
            for set in als::all(view, links.set_size).into_iter().filter(|set| set.cells.len() > 1)
            {
                let claims = set.digits.iter().map(|digit| (digit, set.cells & view.places(digit)));
                graph.add_bond(Source::Set(set.cells), claims);
            }
        }
        graph.add_rivals();
        graph
    }

    fn add_house_bonds(&mut self) {
        let view = self.view;
        for ((house, cells), others) in view.overlapping_houses() {
            for digit in view.digits() {
                let (places, source) =
                    (cells & view.places(digit), Source::Rule(Rule::Place(house, digit)));
                if places.len() == 2 {
                    self.add_bond(source, places.iter().map(|cell| (digit, cell.into())));
                } else if self.links.groups {
                    let is_group =
                        |part: CellSet<W>| others.iter().any(|&(_, other)| part.is_within(other));
                    for &(_, other) in others {
                        let (group, rest) = (places & other, places - other);
                        if group.len() > 1 && (rest.len() == 1 || rest.len() > 1 && is_group(rest))
                        {
                            self.add_bond(source, [(digit, group), (digit, rest)].into_iter());
                        }
                    }
                }
            }
        }
    }

    fn add_bond(&mut self, source: Source<W>, claims: impl Iterator<Item = (Digit, CellSet<W>)>) {
        let mut nodes = Vec::new();
        for (digit, cells) in claims {
            let (only, sees) = (cells.only(), self.view.seeing_all(cells, digit));
            if sees.is_empty() && only.is_none() {
                continue;
            }
            let node = *self.by_claim.entry((digit, cells)).or_insert_with(|| {
                self.nodes.push(Node {
                    digit,
                    cells,
                    only,
                    sees,
                    bonds: Vec::new(),
                    rivals: Vec::new(),
                });
                self.nodes.len() - 1
            });
            self.nodes[node].bonds.push(self.bonds.len());
            nodes.push(node);
        }
        self.bonds.push(Bond { nodes, source });
    }

    fn add_rivals(&mut self) {
        // A rival's first cell is one that the node sees, or its own.
        let mut starting_at = vec![Vec::new(); 64 * W];
        for (index, node) in self.nodes.iter().enumerate() {
            node.cells
                .first()
                .into_iter()
                .for_each(|cell| starting_at[CellSet::<W>::bit(cell)].push(index));
        }
        for index in 0..self.nodes.len() {
            let near = self.nodes[index].sees.iter().chain(self.nodes[index].only);
            let near = near.flat_map(|cell| &starting_at[CellSet::<W>::bit(cell)]).copied();
            self.nodes[index].rivals =
                near.filter(|&other| self.are_rivals(index, other)).collect();
        }
    }

    #[inline]
    pub fn are_rivals(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        if a.digit == b.digit {
            b.cells.is_within(a.sees)
        } else {
            self.links.within_cells && a.only.is_some() && a.only == b.only
        }
    }

    /// The strong links that lead out of a node.
    pub fn hops_from(&self, from: usize) -> impl Iterator<Item = Hop> {
        self.nodes[from].bonds.iter().flat_map(move |&bond| {
            self.bonds[bond].nodes.iter().filter(move |&&to| to != from).map(move |&to| Hop {
                from,
                bond,
                to,
            })
        })
    }

    /// What conflicts with both nodes, other than the rest of a cell that they share.
    #[inline]
    pub fn targets(&self, a: usize, b: usize) -> Targets<W> {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        let own_cell = |node: &Node<W>, other: &Node<W>| match node.only {
            Some(_) if self.links.within_cells => node.cells & other.sees,
            _ => CellSet::EMPTY,
        };
        if a.digit == b.digit {
            [(a.digit, a.sees & b.sees), (a.digit, CellSet::EMPTY)]
        } else {
            [(a.digit, own_cell(b, a)), (b.digit, own_cell(a, b))]
        }
    }

    /// Everything that goes, given that one of two nodes is true.
    pub fn eliminations(&self, a: usize, b: usize) -> Vec<Candidate> {
        let (first, second) = (&self.nodes[a], &self.nodes[b]);
        match first.only.filter(|_| self.links.within_cells && first.only == second.only) {
            Some(cell) => {
                let others = self.view.candidates(cell) - first.digit - second.digit;
                others.iter().map(|digit| cell.with(digit)).collect()
            }
            None => self
                .targets(a, b)
                .into_iter()
                .flat_map(|(digit, cells)| cells.with(digit))
                .collect(),
        }
    }

    /// Reports a chain by what its ends remove.
    pub fn report_open(&self, hops: &[Hop], found: &mut FoundSteps) {
        let eliminations = self.eliminations(hops[0].from, hops[hops.len() - 1].to);
        found.add(eliminations, || self.reason(hops, false));
    }

    /// Reports a chain whose ends are rivals.
    pub fn report_loop(&self, hops: &[Hop], found: &mut FoundSteps) {
        found.add(self.loop_eliminations(hops), || self.reason(hops, true));
    }

    /// In a loop every weak link is strong too, and every set is locked.
    pub fn loop_eliminations(&self, hops: &[Hop]) -> Vec<Candidate> {
        let mut eliminations = Vec::new();
        for (hop, next) in hops.iter().zip(hops.iter().cycle().skip(1)) {
            eliminations.extend(self.eliminations(hop.to, next.from));
            if let Source::Set(cells) = self.bonds[hop.bond].source {
                let linked = DigitSet::from(self.nodes[hop.from].digit) | self.nodes[hop.to].digit;
                eliminations
                    .extend(self.view.locked_out(cells, self.view.candidates_in(cells) - linked));
            }
        }
        eliminations
    }

    pub fn reason(&self, hops: &[Hop], is_loop: bool) -> Reason {
        let claim = |node: usize| self.nodes[node].cells.with(self.nodes[node].digit).collect();
        let link = |hop: &Hop| Link {
            from: claim(hop.from),
            to: claim(hop.to),
            by: match self.bonds[hop.bond].source {
                Source::Rule(rule) => Strength::Rule(rule),
                Source::Set(cells) => Strength::Set(cells.to_vec()),
            },
        };
        Reason::Chain(Chain { links: hops.iter().map(link).collect(), is_loop, joints: Vec::new() })
    }

    /// The cells that a reader must look at for this link.
    #[inline]
    pub fn weight(&self, bond: usize) -> usize {
        match self.bonds[bond].source {
            Source::Rule(_) => 1,
            Source::Set(cells) => cells.len(),
        }
    }
}
