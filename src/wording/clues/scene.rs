//! The cells of one step before and after it, and the sentences that suit any clue.

use std::ops::ControlFlow;

use itertools::Itertools;

use crate::board::{Candidate, Cell, DigitSet};
use crate::say;
use crate::technique::clues::Scope;
use crate::text::{and, or};
use crate::trace::Step;
use crate::wording::voice::{cells, digits_of};
use crate::wording::{Role, Voice, Wording};

/// The fillings of some cells that a sentence lists, and the most cells that it lists them for.
const MOST_WAYS: usize = 6;
const MOST_CELLS_OF_A_WAY: usize = 6;
/// The cells of which a sentence says what they can still be.
const MOST_CELLS: usize = 3;

pub(super) struct Scene<'a> {
    pub voice: &'a Voice<'a>,
    pub step: &'a Step,
    pub scope: Scope,
    /// For each of the scope's cells.
    pub before: Vec<DigitSet>,
    pub after: Vec<DigitSet>,
}

impl<'a> Scene<'a> {
    pub fn new(voice: &'a Voice<'a>, step: &'a Step) -> Self {
        let scope = Scope::new(step.reason.clone(), voice.grid.geometry());
        let before = scope.domains(voice.grid);
        let left = |(&cell, &digits): (&Cell, &DigitSet)| {
            digits
                - step
                    .eliminations
                    .iter()
                    .filter(|it| it.cell == cell)
                    .map(|it| it.digit)
                    .collect::<DigitSet>()
        };
        let after = scope.cells.iter().zip(&before).map(left).collect();
        Self { voice, step, scope, before, after }
    }

    pub fn is_open(&self, at: usize) -> bool {
        self.voice.grid.digits()[self.scope.cells[at]].is_none()
    }

    /// The places of the open cells.
    pub fn open(&self) -> Vec<usize> {
        (0..self.before.len()).filter(|&at| self.is_open(at)).collect()
    }

    /// Whether the step shows that the clue cannot be satisfied at all.
    pub fn is_impasse(&self) -> bool {
        self.after.contains(&DigitSet::EMPTY)
    }

    /// "r1c1 is 3 or 4"
    pub fn is_one_of(&self, at: usize, digits: DigitSet) -> String {
        say!("claim-is-either", cell = self.scope.cells[at], digits = or(self.voice.digits(digits)))
    }

    /// Lists the fillings if they are few, and says whether it did.
    pub fn tell_ways(&self, out: &mut Wording) -> bool {
        let (open, mut ways) = (self.open(), Vec::new());
        if !(2..=MOST_CELLS_OF_A_WAY).contains(&open.len()) {
            return false;
        }
        let end = self.scope.each_way(self.before.clone(), &open, &mut |way| {
            ways.push(open.iter().flat_map(|&at| self.voice.digits(way[at])).join("-"));
            if ways.len() > MOST_WAYS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let is_listed = end.is_continue() && !ways.is_empty();
        if is_listed {
            out.say(say!(
                "reason-ways",
                cells = and(open.iter().map(|&at| self.scope.cells[at])),
                ways = or(ways)
            ));
        }
        is_listed
    }

    /// Accounts for what goes from the cells beyond what leaves them `told`.
    pub fn tell_rest(&self, out: &mut Wording, told: &[DigitSet]) {
        let changed =
            (0..told.len()).filter(|&at| !(told[at] - self.after[at]).is_empty()).collect_vec();
        if self.is_impasse() {
            out.say(say!("reason-no-way"));
        } else if !changed.is_empty() && !self.tell_ways(out) {
            out.say(match changed.len() {
                ..=MOST_CELLS => say!(
                    "reason-only-if",
                    claims = and(changed.iter().map(|&at| self.is_one_of(at, self.after[at])))
                ),
                _ => say!("reason-none-of-these"),
            });
        }
    }

    /// Accounts for the removals outside the cells.
    pub fn tell_required(&self, out: &mut Wording) {
        let outside =
            self.step.eliminations.iter().filter(|it| !self.scope.cells.contains(&it.cell));
        let (outside, geometry) = (outside.copied().collect_vec(), self.voice.grid.geometry());
        let places = |gone: &Candidate| {
            let own = self.scope.cells.iter().zip(&self.after);
            let own = own.filter(|&(&cell, digits)| {
                digits.contains(gone.digit) && geometry.sees(cell, gone.cell)
            });
            own.map(|(cell, _)| cell.with(gone.digit)).sorted().collect_vec()
        };
        let groups = outside.iter().map(places).sorted().dedup().collect_vec();
        let is_least = |group: &&Vec<Candidate>| {
            !group.is_empty()
                && !groups.iter().any(|it| {
                    it.len() < group.len()
                        && it.iter().all(|own| group.contains(own))
                        && !it.is_empty()
                })
        };
        let least = groups.iter().filter(is_least).collect_vec();
        if least.is_empty() {
            return;
        }
        let all = least.iter().copied().flatten().copied().sorted().collect_vec();
        let (digits, count) = (and(self.voice.digits(digits_of(&all))), digits_of(&all).len());
        let house = geometry.common_house(cells(&all).chain(cells(&outside)));
        let cells = and(cells(&all));
        out.say(match house {
            Some(house) => say!("reason-required-in-house", cells, digits, house),
            None => say!("reason-required", cells, digits, count),
        });
        out.picture.mark_as(all, Role::Pattern, "mark-must-be-here");
    }
}
