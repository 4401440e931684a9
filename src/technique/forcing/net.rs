//! A grid in which assumptions are quick to make and to undo, and every removal has its cause.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::proof::Proof;
use crate::board::{Candidate, Grid, PerCell, Rule};
use crate::trace::{Reason, Step};

/// A candidate's number.
pub(super) type Id = usize;

/// Which consequences of an assumption are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OneDigit,
    /// Singles in rules that had only two candidates to begin with.
    Links,
    Everything,
}

/// Something that removed candidates.
#[derive(Clone)]
pub(super) enum Move {
    Assume(Id),
    /// The last candidate of the rule with this number.
    Single(Id, usize),
    /// A step, with the removals that it rests on.
    Cover(Rc<(Step, Vec<Id>)>),
    Refuted(Rc<Proof>),
}

/// The state before an assumption.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub moves: usize,
    removed: usize,
}

pub(super) struct Net<'a> {
    pub grid: &'a Grid,
    reach: Reach,
    candidates: Vec<Candidate>,
    pub(super) rules: Vec<(Rule, Vec<Id>)>,
    pub(super) rules_of: Vec<Vec<usize>>,

    pub(super) moves: Vec<Move>,
    /// How many inferences lie between the assumption and each move.
    depths: Vec<u16>,
    pub(super) removed_by: Vec<Option<usize>>,
    pub(super) satisfied_by: Vec<Option<usize>>,
    pub(super) emptied: Option<usize>,
    options_left: Vec<u8>,
    removed: Vec<Id>,
    /// Rules with one candidate left, the oldest first so that proofs are short.
    singles: VecDeque<(usize, u16)>,
}

impl<'a> Net<'a> {
    pub fn new(grid: &'a Grid, reach: Reach) -> Self {
        let candidates: Vec<Candidate> = grid.all_candidates().collect();
        let mut first_in = PerCell::filled(grid.geometry().size(), 0);
        candidates
            .iter()
            .enumerate()
            .rev()
            .for_each(|(id, candidate)| first_in[candidate.cell] = id);
        let id_of = |c: Candidate| {
            first_in[c.cell] + grid.candidates(c.cell).iter().take_while(|&d| d < c.digit).count()
        };

        let rules =
            grid.rules().filter(|rule| reach != Reach::OneDigit || matches!(rule, Rule::Place(..)));
        let mut rules: Vec<(Rule, Vec<Id>)> =
            rules.map(|rule| (rule, grid.options(rule).map(id_of).collect())).collect();
        rules.retain(|(_, options)| !options.is_empty());
        let mut rules_of = vec![Vec::new(); candidates.len()];
        for (rule, (_, options)) in rules.iter().enumerate() {
            options.iter().for_each(|&id| rules_of[id].push(rule));
        }
        Self {
            grid,
            reach,
            moves: Vec::new(),
            depths: Vec::new(),
            removed_by: vec![None; candidates.len()],
            satisfied_by: vec![None; rules.len()],
            emptied: None,
            options_left: rules.iter().map(|(_, options)| options.len() as u8).collect(),
            removed: Vec::new(),
            singles: VecDeque::new(),
            candidates,
            rules,
            rules_of,
        }
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.candidates.len()
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.candidates[id]
    }

    pub fn rules(&self) -> impl Iterator<Item = (Rule, &[Id])> {
        self.rules.iter().map(|(rule, options)| (*rule, options.as_slice()))
    }

    pub fn narrowest_rule(&self, id: Id) -> Option<u8> {
        self.rules_of[id].iter().map(|&rule| self.options_left[rule]).min()
    }

    /// Whether the candidate is neither removed nor placed.
    pub fn is_open(&self, id: Id) -> bool {
        self.removed_by[id].is_none() && self.satisfied_by[self.rules_of[id][0]].is_none()
    }

    pub fn is_broken(&self) -> bool {
        self.emptied.is_some()
    }

    /// Each removed candidate, with the number of inferences that led to it.
    pub fn removals(&self) -> impl Iterator<Item = (Id, u16)> {
        self.removed.iter().filter_map(|&id| Some((id, self.depths[self.removed_by[id]?])))
    }

    pub fn current_grid(&self) -> Grid {
        let mut grid = self.grid.clone();
        self.removed.iter().for_each(|&id| grid.eliminate(self.candidates[id]));
        for placement in &self.moves {
            if let Move::Assume(id) | Move::Single(id, _) = *placement {
                grid.place(self.candidates[id]);
            }
        }
        grid
    }

    /// Places a candidate, and follows it as far as the reach goes.
    pub fn assume(&mut self, id: Id) -> Mark {
        let mark = Mark { moves: self.moves.len(), removed: self.removed.len() };
        self.place(id, Move::Assume(id), 0);
        self.follow_singles();
        mark
    }

    pub fn undo(&mut self, mark: Mark) {
        for id in self.removed.drain(mark.removed..) {
            self.removed_by[id] = None;
            self.rules_of[id].iter().for_each(|&rule| self.options_left[rule] += 1);
        }
        for undone in self.moves.drain(mark.moves..) {
            if let Move::Assume(id) | Move::Single(id, _) = undone {
                self.rules_of[id].iter().for_each(|&rule| self.satisfied_by[rule] = None);
            }
        }
        self.depths.truncate(mark.moves);
        self.singles.clear();
        self.emptied = None;
    }

    /// Takes a step with a cover reason, which was found in the [current grid](Self::current_grid).
    pub fn apply_cover(&mut self, step: Step) {
        let Reason::Cover { base, .. } = &step.reason else {
            unreachable!("basic techniques are covers")
        };
        let options =
            self.rules().filter(|(rule, _)| base.contains(rule)).flat_map(|(_, options)| options);
        let premises = options.copied().filter(|&id| self.removed_by[id].is_some()).collect();
        let targets: Vec<Id> = step
            .eliminations
            .iter()
            .filter_map(|c| self.candidates.binary_search(c).ok())
            .collect();
        self.remove_by(Move::Cover(Rc::new((step, premises))), &targets);
    }

    pub fn apply_refutation(&mut self, proof: Proof) {
        let target = proof.assumption;
        self.remove_by(Move::Refuted(Rc::new(proof)), &[target]);
    }

    fn remove_by(&mut self, cause: Move, targets: &[Id]) {
        self.moves.push(cause);
        self.depths.push(0);
        targets.iter().for_each(|&id| self.remove(id, 0));
        self.follow_singles();
    }

    fn follow_singles(&mut self) {
        while let Some((rule, depth)) = self.singles.pop_front().filter(|_| !self.is_broken()) {
            let last = self.rules[rule].1.iter().copied().find(|&id| self.removed_by[id].is_none());
            if let Some(id) = last.filter(|_| self.satisfied_by[rule].is_none()) {
                self.place(id, Move::Single(id, rule), depth + 1);
            }
        }
    }

    fn place(&mut self, id: Id, cause: Move, depth: u16) {
        self.rules_of[id].iter().for_each(|&rule| self.satisfied_by[rule] = Some(self.moves.len()));
        self.moves.push(cause);
        self.depths.push(depth);
        for index in 0..self.rules_of[id].len() {
            let rule = self.rules_of[id][index];
            for position in 0..self.rules[rule].1.len() {
                let rival = self.rules[rule].1[position];
                if rival != id && self.removed_by[rival].is_none() {
                    self.remove(rival, depth);
                }
            }
        }
    }

    #[inline]
    fn remove(&mut self, id: Id, depth: u16) {
        self.removed_by[id] = Some(self.moves.len() - 1);
        self.removed.push(id);
        for &rule in &self.rules_of[id] {
            self.options_left[rule] -= 1;
            match self.options_left[rule] {
                0 => self.emptied = self.emptied.or(Some(rule)),
                1 if self.satisfied_by[rule].is_some() => {}
                1 if self.reach != Reach::Links || self.rules[rule].1.len() == 2 => {
                    self.singles.push_back((rule, depth))
                }
                _ => {}
            }
        }
    }
}
