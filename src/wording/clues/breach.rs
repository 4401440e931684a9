//! How the digits in a grid break a clue.

use itertools::Itertools;

use super::sums::written;
use crate::board::{Cell, ClueKind, Condition, Contradiction};
use crate::say;
use crate::text::and;
use crate::wording::rules::meaning;
use crate::wording::{Voice, clue_name};

impl Voice<'_> {
    pub fn contradiction(&self, contradiction: Contradiction) -> String {
        match contradiction {
            Contradiction::Clash(clash) => clash.describe(self.symbols),
            Contradiction::Empty(rule) => self.emptied(rule),
            Contradiction::Broken(index) => self.breach(index),
        }
    }

    /// "r1c1=5 and r1c2=6 make 11, and the cage needs 10", for the clue at this place.
    fn breach(&self, index: usize) -> String {
        let mut conditions = self.grid.geometry().conditions_of(index);
        conditions.find_map(|condition| self.breach_of(index, condition)).unwrap_or_default()
    }

    /// The same for the first clue that this cell's digit helps to break, if there is one.
    pub fn breach_at(&self, cell: Cell) -> Option<String> {
        let mut own =
            self.grid.geometry().conditions().iter().filter(|(_, it)| it.cells().contains(&cell));
        own.find_map(|(index, condition)| self.breach_of(*index, condition))
    }

    fn breach_of(&self, index: usize, condition: &Condition) -> Option<String> {
        let (geometry, digits) = (self.grid.geometry(), self.grid.digits());
        let (clue, size) = (&geometry.clues()[index], geometry.size());
        clue.is_broken(condition, size, |cell| digits[cell]).then_some(())?;
        let mut entries = condition
            .cells()
            .unique()
            .filter_map(|cell| Some(cell.with(digits[cell]?)))
            .collect_vec();
        if condition.peers().is_some() {
            let repeated = entries.iter().map(|it| it.digit).duplicates().next();
            entries.retain(|entry| Some(entry.digit) == repeated);
        }
        let (name, count, listed) =
            (clue_name(clue), entries.len(), and(self.assignments(&entries)));
        Some(match condition {
            Condition::Sum(sum) if sum.terms.iter().all(|it| it.1 == 1) => {
                let made: usize = entries.iter().map(|entry| entry.digit.get()).sum();
                let (total, is_cage) = (sum.total as u32, clue.kind() == ClueKind::Cage);
                say!("reason-breach-total", entries = listed, count, made, total, is_cage)
            }
            Condition::Sum(sum) => {
                let side = |sign: i32| {
                    let terms =
                        sum.terms.iter().zip(&entries).filter(|(term, _)| term.1.signum() == sign);
                    terms
                        .map(|(term, entry)| term.1.unsigned_abs() * entry.digit.get() as u32)
                        .sum::<u32>()
                };
                say!(
                    "reason-breach-balance",
                    name,
                    sum = written(&sum.terms, sum.total),
                    left = side(1),
                    right = side(-1)
                )
            }
            _ => say!(
                "reason-breach",
                entries = listed,
                count,
                name,
                meaning = meaning(clue, size).trim_end_matches('.')
            ),
        })
    }
}
