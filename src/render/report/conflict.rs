//! The report on a puzzle with no solution.

use super::Report;
use crate::board::Position;
use crate::diagnose::Conflict;
use crate::say;
use crate::text::{and, or};
use crate::wording::Role;

/// A longer argument would bury the fixes.
const MOST_STEPS: usize = 12;

impl Report<'_> {
    pub(super) fn conflict(&mut self, conflict: &Conflict) {
        let Conflict { clash, clashing_lists, core, .. } = conflict;
        let is_minimal = conflict.clash_is_minimal;
        if !conflict.clashing_rules.is_empty() {
            self.clash_with_rules(conflict);
        } else if let [clue] = clash[..] {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            self.paragraph(say!("report-clash-alone", clue = self.clue(clue)));
            self.argument(conflict);
        } else if !clash.is_empty() && core.clash().is_some() {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            self.paragraph(say!("report-clash-pair"));
        } else if !clash.is_empty() {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            let (count, clues) = (clash.len(), and(self.clues(clash)));
            self.paragraph(say!("report-clash", count, clues, is_minimal));
            self.argument(conflict);
        } else if let Some(lists) = core.allowed().filter(|_| !clashing_lists.is_empty()) {
            self.draw_lists(clashing_lists, lists, Role::Eliminated);
            let (count, cells) = (clashing_lists.len(), and(clashing_lists));
            self.paragraph(say!("report-clashing-lists", count, cells, is_minimal));
            self.argument(conflict);
        } else {
            self.paragraph(say!("report-houses-at-fault"));
        }
        if !is_minimal {
            self.incomplete("clash");
        }
        self.too_few_clues();
        if !conflict.missing_from_lists.is_empty() {
            let candidates = or(self.clues(&conflict.missing_from_lists));
            self.paragraph(say!("report-lost-digit", candidates));
        } else if !clashing_lists.is_empty() && conflict.fixes.are_complete {
            self.paragraph(say!("report-no-lost-digit"));
        }
        if !clash.is_empty() || !conflict.clashing_rules.is_empty() || !conflict.fixes.are_complete
        {
            self.fixes(&conflict.fixes, None);
        }
    }

    fn clash_with_rules(&mut self, conflict: &Conflict) {
        let Conflict { clash, clashing_rules, clash_is_minimal: is_minimal, core, .. } = conflict;
        let shown = self.puzzle.clone().with_geometry(core.geometry().clone());
        self.draw_starred(shown.as_ref().unwrap_or(self.puzzle), clash, Role::Eliminated);
        let (count, rules) = (clashing_rules.len(), self.rules(clashing_rules));
        self.paragraph(match clash.len() {
            0 => say!("report-clashing-rules", count, rules, is_minimal),
            givens => say!(
                "report-clash-with-rules",
                givens,
                clues = and(self.clues(clash)),
                rules,
                is_minimal
            ),
        });
        self.argument(conflict);
    }

    fn argument(&mut self, conflict: &Conflict) {
        let Some(trace) = &conflict.argument else { return };
        let steps = trace.summary().steps();
        if steps > MOST_STEPS {
            return self.paragraph(say!("report-long-argument", steps));
        }
        self.paragraph(say!("report-argument"));
        self.page.argument(&Position::from(conflict.core.clone()), trace);
    }
}
