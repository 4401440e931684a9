//! A grid's candidates and rules as small numbers, for following many assumptions quickly.

use std::ops::Range;

use crate::board::{Candidate, Grid, PerCell, Rule};

/// A candidate's number. They count up in reading order.
pub(crate) type Id = usize;

pub(crate) struct Index {
    pub candidates: Vec<Candidate>,
    /// The rules that have candidates: cells first, then houses.
    pub rules: Vec<Rule>,
    options: Lists,
    rules_of: Lists,
    /// Sorted, and each in both orders.
    extra_pairs: Vec<[Id; 2]>,
}

/// Many short lists, end to end.
struct Lists {
    items: Vec<usize>,
    ends: Vec<usize>,
}

impl Lists {
    fn new(capacity: usize) -> Self {
        let mut ends = Vec::with_capacity(capacity);
        ends.push(0);
        Self { items: Vec::with_capacity(4 * capacity), ends }
    }

    #[inline]
    fn get(&self, list: usize) -> &[usize] {
        &self.items[self.ends[list]..self.ends[list + 1]]
    }
}

impl Index {
    pub fn new(grid: &Grid) -> Self {
        let (geometry, count) = (grid.geometry(), grid.candidate_count());
        let (mut candidates, mut rules, mut options) =
            (Vec::with_capacity(count), Vec::new(), Lists::new(2 * count));
        let mut first_rule = Vec::with_capacity(count + 1);
        let mut links = 0;
        let first_id = PerCell::from_fn(geometry.size(), |cell| {
            let first = candidates.len();
            for digit in grid.candidates(cell).iter() {
                candidates.push(cell.with(digit));
                first_rule.push(links);
                links += 1 + geometry.houses_of(cell).len();
            }
            if candidates.len() > first {
                rules.push(Rule::Cell(cell));
                options.items.extend(first..candidates.len());
                options.ends.push(options.items.len());
            }
            first
        });
        let mut by_digit = vec![Vec::new(); geometry.size()];
        for (house, cells) in geometry.houses() {
            for &cell in cells {
                for (digit, id) in grid.candidates(cell).iter().zip(first_id[cell]..) {
                    by_digit[digit.index()].push(id);
                }
            }
            for ids in by_digit.iter_mut().filter(|ids| !ids.is_empty()) {
                rules.push(Rule::Place(house, candidates[ids[0]].digit));
                options.items.append(ids);
                options.ends.push(options.items.len());
            }
        }
        first_rule.push(links);
        let (mut items, mut next) = (vec![0; links], first_rule.clone());
        for rule in 0..rules.len() {
            for &id in options.get(rule) {
                items[next[id]] = rule;
                next[id] += 1;
            }
        }
        let mut extra_pairs = Vec::new();
        for &[a, b] in geometry.extra_pairs() {
            for digit in (grid.candidates(a) & grid.candidates(b)).iter() {
                let [a, b] =
                    [a, b].map(|cell| candidates.partition_point(|&c| c < cell.with(digit)));
                extra_pairs.extend([[a, b], [b, a]]);
            }
        }
        extra_pairs.sort_unstable();
        let rules_of = Lists { items, ends: first_rule };
        Self { candidates, rules, options, rules_of, extra_pairs }
    }

    #[inline]
    pub fn ids(&self) -> Range<Id> {
        0..self.candidates.len()
    }

    pub fn id_of(&self, candidate: Candidate) -> Option<Id> {
        self.candidates.binary_search(&candidate).ok()
    }

    /// The candidates of the rule with this number.
    #[inline]
    pub fn options(&self, rule: usize) -> &[Id] {
        self.options.get(rule)
    }

    /// The rules that a candidate would satisfy. Its cell's is the first, and is left out unless
    /// `with_cell`, so that one digit can be followed alone.
    #[inline]
    pub fn rules_of(&self, id: Id, with_cell: bool) -> &[usize] {
        &self.rules_of.get(id)[usize::from(!with_cell)..]
    }

    /// The geometry's [rivals](crate::board::Geometry::rivals) of a candidate, rule by rule, so that
    /// some come twice. Those of its own cell are left out unless `with_cell`.
    #[inline]
    pub fn rivals(&self, id: Id, with_cell: bool) -> impl Iterator<Item = Id> {
        let in_rules = self.rules_of(id, with_cell).iter().flat_map(|&rule| self.options(rule));
        in_rules.copied().filter(move |&other| other != id).chain(self.extra_rivals(id))
    }

    /// A candidate's rivals beyond the other options of its rules.
    #[inline]
    pub fn extra_rivals(&self, id: Id) -> impl Iterator<Item = Id> {
        let first = self.extra_pairs.partition_point(|&[own, _]| own < id);
        self.extra_pairs[first..]
            .iter()
            .map_while(move |&[own, rival]| (own == id).then_some(rival))
    }

    /// The number of candidates of each rule.
    pub fn option_counts(&self) -> Vec<u8> {
        (0..self.rules.len()).map(|rule| self.options(rule).len() as u8).collect()
    }

    /// The candidates of these rules.
    pub fn options_of_all(&self, rules: &[Rule]) -> impl Iterator<Item = Id> {
        let numbers = (0..self.rules.len()).filter(|&rule| rules.contains(&self.rules[rule]));
        numbers.flat_map(|rule| self.options(rule)).copied()
    }
}
