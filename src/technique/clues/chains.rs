//! Chains in which a clue is one of the weak links.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::lookout::Lookout;
use super::rivalry::Rivalry;
use crate::board::Grid;
use crate::technique::found_steps::FoundSteps;
use crate::technique::index::{Id, Index};
use crate::trace::{Chain, Link, Reason, Strength};

const MOST_LINKS: usize = 10;
/// The places of a digit in a house, if it is to be a link.
const MOST_PLACES: usize = 9;
const MOST_TARGETS: usize = 4;
/// The candidates of a group that a chain goes on from, such as the low digits of a whisper's cell.
const LARGEST_GROUP: u32 = 4;

/// Some of a rule's candidates, a bit for each.
type Options = u32;

/// A link: once the `denied` candidates of the rule with this number are false, one of the rest is true.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hop {
    rule: usize,
    denied: Options,
}

struct Graph<'a> {
    rivalry: Rivalry<'a>,
    /// For each candidate, what it denies of the rules that it is not in.
    hops: Vec<Rc<[Hop]>>,
    /// For each hop that leaves a group, what all of those deny.
    onward: RefCell<HashMap<Hop, Rc<[Hop]>>>,
}

impl<'a> Graph<'a> {
    fn new(rivalry: Rivalry<'a>) -> Self {
        let index = &rivalry.index;
        let mut denied = vec![0; index.rules.len()];
        let hops_from = |id: Id| {
            let mut rules = Vec::new();
            for &rival in rivalry.of(id) {
                for (turn, &rule) in index.rules_of(rival, true).iter().enumerate() {
                    let options = index.options(rule);
                    if turn == 0 || options.len() <= MOST_PLACES {
                        rules.extend((denied[rule] == 0).then_some(rule));
                        denied[rule] |= 1 << options.partition_point(|&it| it < rival);
                    }
                }
            }
            let hops = rules
                .into_iter()
                .map(|rule| Hop { rule, denied: std::mem::take(&mut denied[rule]) });
            hops.filter(|hop| {
                !index.rules_of(id, true).contains(&hop.rule) && index.options(hop.rule).len() > 1
            })
            .sorted_by_key(|hop| index.options(hop.rule).len())
            .collect()
        };
        let hops = index.ids().map(hops_from).collect();
        Self { rivalry, hops, onward: RefCell::default() }
    }

    fn index(&self) -> &Index {
        &self.rivalry.index
    }

    fn left_by(&self, hop: Hop) -> Options {
        ((1 << self.index().options(hop.rule).len()) - 1) & !hop.denied
    }

    /// The hops that follow from whichever of the candidates that this one leaves is true.
    fn after(&self, hop: Hop) -> Rc<[Hop]> {
        let (left, options) = (self.left_by(hop), self.index().options(hop.rule));
        let first = &self.hops[options[left.trailing_zeros() as usize]];
        if left.is_power_of_two() {
            return first.clone();
        }
        let in_common = || {
            let [_, group] = self.sides(hop);
            let narrowed = |hop: Hop, id: &Id| {
                let own = self.hops[*id].iter().find(|own| own.rule == hop.rule)?;
                Some(Hop { denied: hop.denied & own.denied, ..hop }).filter(|it| it.denied != 0)
            };
            first.iter().filter_map(|&hop| group[1..].iter().try_fold(hop, narrowed)).collect()
        };
        self.onward.borrow_mut().entry(hop).or_insert_with(in_common).clone()
    }

    /// The shortest chain both of whose ends rule out the target, by way of groups up to this size.
    fn against(&self, target: Id, largest_group: u32) -> Option<Vec<Hop>> {
        let index = self.index();
        let mut denied_by_target = vec![0; index.rules.len()];
        for &hop in self.hops[target].iter() {
            if self.left_by(hop) == 0 {
                return Some(vec![Hop { denied: hop.denied >> 1, ..hop }]);
            }
            denied_by_target[hop.rule] = hop.denied;
        }
        let (mut is_met, mut groups) = (vec![false; self.hops.len()], vec![0; index.rules.len()]);
        is_met[target] = true;
        // Each hop that follows, with the place of the one before it, and the length so far.
        let mut reached: Vec<(Hop, Option<usize>, usize)> = Vec::new();
        for before in [None].into_iter().chain((0..).map(Some)) {
            let (hops, length) = match before {
                None => (self.hops[target].clone(), 0),
                Some(at) => reached.get(at).map(|&(hop, _, length)| (self.after(hop), length))?,
            };
            for &hop in hops.iter().filter(|&&hop| self.left_by(hop) != 0) {
                let left = self.left_by(hop);
                if left & !denied_by_target[hop.rule] == 0 {
                    let earlier = std::iter::successors(before, |&at| reached[at].1);
                    let mut path = earlier.map(|at| reached[at].0).collect_vec();
                    path.reverse();
                    return Some([path, vec![hop]].concat());
                }
                let is_new = match left.count_ones() {
                    1 => {
                        let to = index.options(hop.rule)[left.trailing_zeros() as usize];
                        !std::mem::replace(&mut is_met[to], true)
                    }
                    // A group is worth following only if it is the smallest so far in its rule.
                    size if size <= largest_group && !(1..=size).contains(&groups[hop.rule]) => {
                        groups[hop.rule] = size;
                        !index.rules_of(target, true).contains(&hop.rule)
                    }
                    _ => false,
                };
                if is_new && length + 1 < MOST_LINKS {
                    reached.push((hop, before, length + 1));
                }
            }
        }
        None
    }

    /// The candidates that a hop takes to be false, and those of which one is then true.
    fn sides(&self, hop: Hop) -> [Vec<Id>; 2] {
        let options = self.index().options(hop.rule).iter().enumerate();
        [1, 0].map(|bit| {
            options.clone().filter(|(at, _)| hop.denied >> at & 1 == bit).map(|it| *it.1).collect()
        })
    }

    fn add(&self, hops: &[Hop], target: Id, found: &mut FoundSteps) {
        let index = self.index();
        let sides = hops.iter().map(|&hop| self.sides(hop)).collect_vec();
        let ends = [&sides[0][0][..], &sides[sides.len() - 1][1]].concat();
        let is_ruled_out = |id: &Id| {
            ends.iter().all(|&end| self.rivalry.of(end).binary_search(id).is_ok())
                && !sides.iter().flatten().flatten().contains(id)
        };
        let others = self
            .rivalry
            .of(ends[0])
            .iter()
            .copied()
            .filter(|&id| id != target)
            .filter(is_ruled_out);
        let targets = [target].into_iter().chain(others).take(MOST_TARGETS).collect_vec();
        let inner = sides
            .iter()
            .tuple_windows()
            .flat_map(|([_, to], [from, _])| to.iter().cartesian_product(from));
        let weak = inner.chain(ends.iter().cartesian_product(&targets)).unique();
        let joints = weak.filter_map(|(&a, &b)| self.rivalry.joint(a, b)).collect_vec();
        let named = |ids: &[Id]| ids.iter().map(|&id| index.candidates[id]).collect_vec();
        let link = |(hop, [from, to]): (&Hop, &[Vec<Id>; 2])| Link {
            from: named(from),
            to: named(to),
            by: Strength::Rule(index.rules[hop.rule]),
        };
        if !joints.is_empty() {
            let links = hops.iter().zip(&sides).map(link).collect();
            found.add(named(&targets), || Reason::Chain(Chain { links, is_loop: false, joints }));
        }
    }
}

/// The shortest chain against each candidate, if it passes through a clue.
pub fn find(lookout: &Lookout, grid: &Grid, found: &mut FoundSteps) {
    let (graph, deadline) = (Graph::new(Rivalry::new(lookout, grid)), found.deadline);
    for largest_group in [1, LARGEST_GROUP] {
        for target in graph.index().ids().take_while(|_| !deadline.has_passed()) {
            if let Some(hops) = graph.against(target, largest_group) {
                graph.add(&hops, target, found);
            }
        }
        if found.len() > 0 {
            return;
        }
    }
}
