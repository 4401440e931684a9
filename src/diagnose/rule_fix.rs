//! The corrections to a variant's rules that leave one solution.

use itertools::Itertools;

use super::oracle::Oracle;
use super::{Edit, Fix, Fixes};
use crate::board::ClueKind::*;
use crate::board::{Clue, ClueKind, DigitSet, Shape};

/// Marks that are easily taken for each other.
const LOOKALIKES: [[ClueKind; 2]; 4] = [[WhiteDot, BlackDot], [X, V], [Odd, Even], [Min, Max]];

impl Oracle<'_> {
    /// Every single correction or removal of one of the rules at these places.
    pub fn corrections(&mut self, clash: &[usize]) -> Fixes {
        let rules = self.geometry.clues();
        let counts = self.quick_ones_first(clash, |this, &dropped| {
            this.has_work_left().then_some(())?;
            let others = this
                .geometry
                .keeping_clues(&(0..rules.len()).filter(|&it| it != dropped).collect_vec());
            this.count_of(&this.puzzle.clone().with_geometry(others).ok()?, 1)
        });
        // If the rest fail without a rule, no change to it can help.
        let suspects = clash
            .iter()
            .zip(counts)
            .filter(|&(_, count)| count != Some(0))
            .map(|(&at, _)| &rules[at]);
        let edits = suspects.flat_map(|rule| {
            let slips = slips(rule, self.puzzle.size()).into_iter().map(Some).chain([None]);
            slips.map(|new| Fix::of_rule(rule, new))
        });
        let edits = edits
            .sorted_by_key(|edit| {
                edit.add_rules.first().map(|new| {
                    new.value().unwrap_or(0).abs_diff(edit.remove_rules[0].value().unwrap_or(0))
                })
            })
            .collect_vec();
        let counts = self.quick_ones_first(&edits, |this, edit| {
            this.has_work_left().then_some(())?;
            this.count_of(&edit.apply(this.puzzle), 2)
        });
        let are_complete = !counts.contains(&None);
        let mending = edits.into_iter().zip(counts).filter(|&(_, count)| count == Some(1));
        Fixes { list: mending.map(|(edit, _)| edit).collect(), are_complete }
    }

    /// Takes something out of each clash until there is a solution, and then adds what givens it takes.
    pub fn repair_by_dropping(&mut self) -> Option<Fix> {
        let mut fix =
            Fix { proved_minimal: Some(false), ..Fix::new(Edit::Several, Vec::new(), Vec::new()) };
        loop {
            let puzzle = fix.apply(self.puzzle);
            if self.count_of(&puzzle, 1)? > 0 {
                fix.add = self.about(&puzzle, |other| other.completion(&puzzle.domains(), 0))?.0;
                return Some(fix);
            }
            let clash = self.about(&puzzle, |other| {
                Some(other.clash_with_rules()).filter(|it| it.is_minimal)
            })?;
            let givens =
                puzzle.givens().entries().filter(|given| clash.givens.contains(&given.cell));
            let rules = clash.rules.iter().map(|&at| &puzzle.geometry().clues()[at]);
            let removals = givens.map(|given| Fix::new(Edit::Remove, vec![given], Vec::new()));
            let removals = removals.chain(rules.map(|rule| Fix::of_rule(rule, None))).collect_vec();
            let is_enough = |removal: &&Fix| self.count_of(&removal.apply(&puzzle), 1) == Some(1);
            let removal = removals.iter().find(is_enough).or(removals.last())?;
            fix.remove.extend(&removal.remove);
            fix.remove_rules.extend_from_slice(&removal.remove_rules);
        }
    }
}

/// What a setter may have meant in the place of this rule.
fn slips(rule: &Clue, size: usize) -> Vec<Clue> {
    let (kind, count) = (rule.kind(), rule.cells().len());
    let totals = match kind {
        Cage => {
            DigitSet::all(count).total() as usize
                ..=DigitSet::range((size + 1).saturating_sub(count), size).total() as usize
        }
        LittleKiller => count..=count * size,
        Sandwich | XSum => 0..=DigitSet::all(size).total() as usize,
        _ => 1..=size,
    };
    let totals = totals.filter(|_| rule.value().is_some() && !matches!(kind, Arrow | Whisper));
    let mut slips = totals.map(|value| rule.clone().with_value(value as u32)).collect_vec();
    let lookalikes = LOOKALIKES.iter().filter(|pair| pair.contains(&kind)).flatten();
    slips.extend(lookalikes.map(|&other| Clue::new(other, rule.cells())));
    if kind == Thermo || matches!(kind.shape(), Shape::Sign | Shape::Side) {
        slips.push(
            Clue::new(kind, rule.cells().iter().copied().rev().collect_vec())
                .with_value(rule.value()),
        );
    }
    for (at, digit) in (0..rule.digits().len()).cartesian_product(DigitSet::all(size).iter()) {
        let mut digits = rule.digits().to_vec();
        digits[at] = digit;
        slips.push(rule.clone().with_digits(digits));
    }
    slips
        .into_iter()
        .filter_map(|slip| slip.fitted(size).ok())
        .filter(|slip| slip != rule)
        .unique()
        .collect()
}
