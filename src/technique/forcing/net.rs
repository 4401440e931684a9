//! A grid in which assumptions are quick to make and to undo, and every removal has its cause.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::moves::{Move, Proof};
use super::passages::Passages;
use crate::board::{Candidate, Grid};
use crate::technique::clues::Lookout;
use crate::technique::index::{Id, Index};
use crate::trace::{Reason, Step};

/// Which consequences of an assumption are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OneDigit,
    /// Singles in rules that had only two candidates to begin with.
    Links,
    Everything,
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
    pub index: &'a Index,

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
    pub(super) passages: Option<Passages<'a>>,
    /// The passage that can no longer be satisfied.
    pub(super) impasse: Option<usize>,
}

impl<'a> Net<'a> {
    pub fn new(grid: &'a Grid, index: &'a Index, reach: Reach) -> Self {
        Self {
            grid,
            reach,
            index,
            moves: Vec::new(),
            depths: Vec::new(),
            removed_by: vec![None; index.candidates.len()],
            satisfied_by: vec![None; index.rules.len()],
            emptied: None,
            options_left: index.option_counts(),
            removed: Vec::new(),
            singles: VecDeque::new(),
            passages: None,
            impasse: None,
        }
    }

    /// A net that follows every single, and what any clues rule out.
    pub fn full(grid: &'a Grid, index: &'a Index, lookout: Option<&'a Lookout>) -> Self {
        Self {
            passages: lookout.map(|it| Passages::new(it, grid)),
            ..Self::new(grid, index, Reach::Everything)
        }
    }

    pub fn ids(&self) -> Range<Id> {
        self.index.ids()
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.index.candidates[id]
    }

    #[inline]
    pub(super) fn rules_of(&self, id: Id) -> &'a [usize] {
        self.index.rules_of(id, self.reach != Reach::OneDigit)
    }

    pub fn narrowest_rule(&self, id: Id) -> Option<u8> {
        self.rules_of(id).iter().map(|&rule| self.options_left[rule]).min()
    }

    /// Whether the candidate is neither removed nor placed.
    pub fn is_open(&self, id: Id) -> bool {
        self.removed_by[id].is_none() && self.satisfied_by[self.rules_of(id)[0]].is_none()
    }

    pub fn is_broken(&self) -> bool {
        self.emptied.is_some() || self.impasse.is_some()
    }

    /// Each removed candidate, with the number of inferences that led to it.
    pub fn removals(&self) -> impl Iterator<Item = (Id, u16)> {
        self.removed.iter().filter_map(|&id| Some((id, self.depths[self.removed_by[id]?])))
    }

    pub fn current_grid(&self) -> Grid {
        let mut grid = self.grid.clone();
        self.removed.iter().for_each(|&id| grid.eliminate(self.index.candidates[id]));
        for placement in &self.moves {
            if let Move::Assume(id) | Move::Single(id, _) = *placement {
                grid.place(self.index.candidates[id]);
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
        while self.removed.len() > mark.removed
            && let Some(id) = self.removed.pop()
        {
            self.removed_by[id] = None;
            if let Some(passages) = &mut self.passages {
                let Candidate { cell, digit } = self.index.candidates[id];
                passages.domains[cell] |= digit;
            }
            self.rules_of(id).iter().for_each(|&rule| self.options_left[rule] += 1);
        }
        while self.moves.len() > mark.moves {
            if let Some(Move::Assume(id) | Move::Single(id, _)) = self.moves.pop() {
                self.rules_of(id).iter().for_each(|&rule| self.satisfied_by[rule] = None);
            }
        }
        self.depths.truncate(mark.moves);
        self.singles.clear();
        self.passages.iter_mut().for_each(Passages::forget);
        (self.emptied, self.impasse) = (None, None);
    }

    /// Takes a step with a cover reason, which was found in the [current grid](Self::current_grid).
    pub fn apply_cover(&mut self, step: Step) {
        let Reason::Cover { base, .. } = &step.reason else {
            unreachable!("basic techniques are covers")
        };
        let premises =
            self.index.options_of_all(base).filter(|&id| self.removed_by[id].is_some()).collect();
        let targets: Vec<Id> =
            step.eliminations.iter().filter_map(|&gone| self.index.id_of(gone)).collect();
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
        while let Some((rule, depth)) = self.next_single() {
            let last =
                self.index.options(rule).iter().copied().find(|&id| self.removed_by[id].is_none());
            if let Some(id) = last.filter(|_| self.satisfied_by[rule].is_none()) {
                self.place(id, Move::Single(id, rule), depth + 1);
            }
        }
    }

    /// First uses the clues that have waited longer.
    #[inline]
    fn next_single(&mut self) -> Option<(usize, u16)> {
        while !self.is_broken()
            && let Some(passages) = &mut self.passages
            && let Some((number, depth)) =
                passages.next_before(self.singles.front().map_or(u16::MAX, |it| it.1))
        {
            let Some(gone) = passages.removals(number) else {
                self.impasse = Some(number);
                break;
            };
            if !gone.is_empty() {
                let targets: Rc<[Id]> =
                    gone.into_iter().filter_map(|it| self.index.id_of(it)).collect();
                self.moves.push(Move::Clue(number, targets.clone()));
                self.depths.push(depth + 1);
                targets.iter().for_each(|&id| self.remove(id, depth + 1));
            }
        }
        self.singles.pop_front().filter(|_| !self.is_broken())
    }

    fn place(&mut self, id: Id, cause: Move, depth: u16) {
        self.rules_of(id).iter().for_each(|&rule| self.satisfied_by[rule] = Some(self.moves.len()));
        self.moves.push(cause);
        self.depths.push(depth);
        let with_cell = self.reach != Reach::OneDigit;
        self.index.rivals(id, with_cell).for_each(|rival| {
            if self.removed_by[rival].is_none() {
                self.remove(rival, depth);
            }
        });
    }

    #[inline]
    fn remove(&mut self, id: Id, depth: u16) {
        self.removed_by[id] = Some(self.moves.len() - 1);
        self.removed.push(id);
        if let Some(passages) = &mut self.passages {
            passages.remove(self.index.candidates[id], depth);
        }
        for &rule in self.rules_of(id) {
            self.options_left[rule] -= 1;
            match self.options_left[rule] {
                0 => self.emptied = self.emptied.or(Some(rule)),
                1 if self.satisfied_by[rule].is_some() => {}
                1 if self.reach != Reach::Links || self.index.options(rule).len() == 2 => {
                    self.singles.push_back((rule, depth))
                }
                _ => {}
            }
        }
    }
}
