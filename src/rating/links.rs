//! The lengths of static chains, which use only the links that are there before any assumption.
//!
//! Row `t` of layer `k` is the set of candidates that are true, within `k` strong links, if `t`
//! is. Each layer comes from the one before with a few word operations a candidate.

use super::conclusions::{Conclusions, Fact, State};
use super::scale::Difficulty;
use crate::board::Rule;
use crate::technique::index::{Id, Index};

const ONE_KIND_CYCLE: Difficulty = Difficulty(65);
const ONE_KIND_CHAIN: Difficulty = Difficulty(66);
const MIXED: Difficulty = Difficulty(70);
const BY_CASES: Difficulty = Difficulty(80);

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Houses,
    Cells,
    Both,
}

/// Cycles, and chains from a candidate to its own denial.
pub(super) fn chains(index: &Index, state: &State, found: &mut Conclusions) {
    let mut kinds =
        [(Kind::Houses, ONE_KIND_CYCLE), (Kind::Cells, ONE_KIND_CYCLE), (Kind::Both, MIXED)];
    // Once mixed chains cannot raise the rating, they do most of what the others would.
    let mixed_may_do = found.is_free(MIXED.with_length(8));
    kinds.rotate_right(usize::from(mixed_may_do));
    for (kind, cycle_base) in kinds {
        if !found.admits(cycle_base, 0) || mixed_may_do && found.has_free() {
            return;
        }
        let graph = Graph::new(index, state, kind);
        let mut layers = vec![graph.themselves()];
        while found.admits(cycle_base, 2 * layers.len()) {
            // A cycle is only a cheaper way to do what the next layer's chains will.
            let chain_value = cycle_base.max(ONE_KIND_CHAIN).with_length(2 * layers.len() + 2);
            if kind == Kind::Cells || !found.is_free(chain_value) {
                graph.cycles(&layers, cycle_base, found);
            }
            if !graph.deepen(&mut layers) {
                break;
            }
            if kind != Kind::Cells {
                graph.denials(&layers, cycle_base.max(ONE_KIND_CHAIN), found);
            }
        }
    }
}

/// What follows from every candidate of a rule.
pub(super) fn cases(index: &Index, state: &State, found: &mut Conclusions) {
    let graph = Graph::new(index, state, Kind::Both);
    for (holds, first) in [(true, graph.themselves()), (false, graph.conflicts.clone())] {
        let mut layers = vec![first];
        // The other arms take at least two facts each.
        while found.admits(BY_CASES, 2 * layers.len() + 3) && graph.deepen(&mut layers) {}
        let (last, mut common) = (&layers[layers.len() - 1], Vec::new());
        for rule in (0..index.rules.len()).filter(|&rule| state.left[rule] > 2) {
            common.clear();
            common.resize(last.words, !0);
            let options = state.options(index, rule);
            options
                .clone()
                .for_each(|id| common.iter_mut().zip(last.row(id)).for_each(|(a, b)| *a &= b));
            for goal in members(&common).filter(|&goal| graph.is_open(goal)) {
                let links = |id| layers.iter().take_while(|layer| !layer.has(id, goal)).count();
                let length = options.clone().map(|id| 2 * links(id) + 2 - usize::from(holds)).sum();
                found.offer(Fact::new(goal, holds), BY_CASES, length, || {
                    options
                        .clone()
                        .flat_map(|id| graph.path(&layers[..links(id)], id, goal))
                        .chain([rule])
                        .collect()
                });
            }
        }
    }
}

/// A set of candidates for each candidate.
#[derive(Clone, PartialEq, Eq)]
struct Matrix {
    words: usize,
    bits: Vec<u64>,
}

impl Matrix {
    fn new(rows: usize, columns: usize) -> Self {
        let words = columns.div_ceil(64);
        Self { words, bits: vec![0; rows * words] }
    }

    #[inline]
    fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    #[inline]
    fn has(&self, row: usize, id: Id) -> bool {
        self.bits[row * self.words + id / 64] >> (id % 64) & 1 == 1
    }

    #[inline]
    fn flip(&mut self, row: usize, id: Id) {
        self.bits[row * self.words + id / 64] ^= 1 << (id % 64);
    }

    fn insert(&mut self, row: usize, id: Id) {
        self.bits[row * self.words + id / 64] |= 1 << (id % 64);
    }

    /// For each pair, adds to the first's row here the second's row of `source`.
    fn gather(&mut self, pairs: &[(u16, u16)], source: &Self) {
        // With the width of a row known, each pair is a few instructions with no loop.
        #[inline(always)]
        fn with_width(words: usize, to: &mut [u64], pairs: &[(u16, u16)], from: &[u64]) {
            for &(row, other) in pairs {
                let (row, other) = (
                    &mut to[usize::from(row) * words..][..words],
                    &from[usize::from(other) * words..][..words],
                );
                row.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
            }
        }
        match self.words {
            2 => with_width(2, &mut self.bits, pairs, &source.bits),
            3 => with_width(3, &mut self.bits, pairs, &source.bits),
            4 => with_width(4, &mut self.bits, pairs, &source.bits),
            words => with_width(words, &mut self.bits, pairs, &source.bits),
        }
    }
}

#[inline]
fn members(set: &[u64]) -> impl Iterator<Item = Id> {
    common(set, set)
}

#[inline]
fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = Id> {
    let (mut word, mut bits) = (0, a[0] & b[0]);
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = a.get(word)? & b[word];
        }
        let id = 64 * word + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(id)
    })
}

/// If `from` is false then `to` is true, by this rule.
#[derive(Clone, Copy)]
struct Strong {
    from: Id,
    to: Id,
    rule: usize,
}

struct Graph<'a> {
    index: &'a Index,
    state: &'a State,
    conflicts: Matrix,
    strong: Vec<Strong>,
    /// Each candidate with one that it makes true through a single strong link.
    steps: Vec<(u16, u16)>,
}

impl<'a> Graph<'a> {
    fn new(index: &'a Index, state: &'a State, kind: Kind) -> Self {
        let count = index.candidates.len();
        let (mut conflicts, mut strong) = (Matrix::new(count, count), Vec::new());
        for rule in (0..index.rules.len()).filter(|&rule| state.left[rule] == 2) {
            let is_cell = matches!(index.rules[rule], Rule::Cell(_));
            let mut pair = state.options(index, rule);
            if kind != if is_cell { Kind::Houses } else { Kind::Cells }
                && let (Some(a), Some(b)) = (pair.next(), pair.next())
            {
                strong.extend([Strong { from: a, to: b, rule }, Strong { from: b, to: a, rule }]);
            }
        }
        let mut options = Matrix::new(index.rules.len(), count);
        for id in index.ids().filter(|&id| state.alive[id]) {
            index.rules_of(id, kind == Kind::Both).iter().for_each(|&rule| options.flip(rule, id));
        }
        let mut links = Vec::with_capacity(4 * count);
        for id in index.ids().filter(|&id| state.alive[id]) {
            links.extend(
                index.rules_of(id, kind == Kind::Both).iter().map(|&rule| (id as u16, rule as u16)),
            );
        }
        conflicts.gather(&links, &options);
        for id in index.ids().filter(|&id| state.alive[id]) {
            conflicts.flip(id, id);
            let extra = index.extra_rivals(id).filter(|&rival| state.alive[rival]);
            extra.for_each(|rival| conflicts.insert(id, rival));
        }
        let mut steps = Vec::with_capacity(8 * strong.len());
        for link in &strong {
            members(conflicts.row(link.from))
                .filter(|&id| id != link.to)
                .for_each(|id| steps.push((id as u16, link.to as u16)));
        }
        Self { index, state, conflicts, strong, steps }
    }

    fn is_open(&self, id: Id) -> bool {
        self.state.left[self.index.rules_of(id, true)[0]] > 1
    }

    fn themselves(&self) -> Matrix {
        let mut layer = Matrix::new(self.index.candidates.len(), self.index.candidates.len());
        self.index.ids().for_each(|id| layer.flip(id, id));
        layer
    }

    /// Adds a layer, unless it would hold nothing new.
    fn deepen(&self, layers: &mut Vec<Matrix>) -> bool {
        let last = &layers[layers.len() - 1];
        let mut next = last.clone();
        next.gather(&self.steps, last);
        let is_new = next != *last;
        layers.extend(is_new.then_some(next));
        is_new
    }

    /// The rules of the strong links from `id` to `goal`, which the layer after these has.
    fn path(&self, layers: &[Matrix], mut id: Id, goal: Id) -> Vec<usize> {
        let step = |layer: &Matrix| {
            let link = self.strong.iter().find(|link| {
                self.conflicts.has(id, link.from) && link.to != id && layer.has(link.to, goal)
            })?;
            id = link.to;
            Some(link.rule)
        };
        layers.iter().rev().filter_map(step).collect()
    }

    /// Candidates that, by the last layer, make one of their own rivals true.
    fn denials(&self, layers: &[Matrix], base: Difficulty, found: &mut Conclusions) {
        let (earlier, last) = (&layers[..layers.len() - 1], &layers[layers.len() - 1]);
        for id in self.index.ids() {
            if let Some(rival) = common(last.row(id), self.conflicts.row(id)).next() {
                found.offer(Fact::new(id, false), base, 2 * layers.len(), || {
                    self.path(earlier, id, rival)
                });
            }
        }
    }

    /// A strong link and then the last layer lead back to a rival of the start, with its digit.
    fn cycles(&self, layers: &[Matrix], base: Difficulty, found: &mut Conclusions) {
        let [earlier @ .., before, last] = layers else { return };
        let digit = |id: Id| self.index.candidates[id].digit;
        for &Strong { from, to, rule } in &self.strong {
            let ends = common(last.row(to), self.conflicts.row(from));
            for end in ends.filter(|&end| digit(end) == digit(from) && !before.has(to, end)) {
                for target in common(self.conflicts.row(from), self.conflicts.row(end))
                    .filter(|&target| target != to)
                {
                    found.offer(Fact::new(target, false), base, 2 * layers.len(), || {
                        [self.path(&layers[..=earlier.len()], to, end), vec![rule]].concat()
                    });
                }
            }
        }
    }
}

#[test]
fn both_kinds_of_chain_have_the_geometrys_rivals() {
    use crate::board::{Geometry, Grid, Puzzle};

    let geometry = Geometry::standard(6).unwrap().anti_knight();
    let index = &Index::new(&Grid::from(&Puzzle::empty(geometry.clone())));
    let state = State::new(index);
    let graph = Graph::new(index, &state, Kind::Both);
    for id in index.ids() {
        let rivals = geometry.rivals(index.candidates[id]).map(|rival| index.id_of(rival).unwrap());
        let expected = std::collections::BTreeSet::from_iter(rivals);
        assert_eq!(expected, members(graph.conflicts.row(id)).collect());
        let mut visited = std::collections::BTreeSet::new();
        state.visit_rivals(index, id, true, |rival| _ = visited.insert(rival));
        assert_eq!(expected, visited);
        assert_eq!(expected, index.rivals(id, true).collect());
    }
}
