//! The report on a puzzle with no solution.

use super::Report;
use crate::board::Position;
use crate::diagnose::{Conflict, classic_shortfall};
use crate::text::{counted, list};
use crate::wording::Role;

/// A longer argument would bury the fixes.
const MOST_STEPS: usize = 12;

impl Report<'_> {
    pub(super) fn conflict(&mut self, conflict: &Conflict) {
        let Conflict { clash, clashing_lists, core, .. } = conflict;
        let minimal =
            if conflict.clash_is_minimal { ", though all but any one of them can" } else { "" };
        if let [clue] = clash[..] {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            self.say(&format!("The clue marked * cannot stand, even alone: {}.", self.clue(clue)));
            self.argument(conflict);
        } else if !clash.is_empty() && core.clash().is_some() {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            self.say("The two clues marked * cannot stand together.");
        } else if !clash.is_empty() {
            self.draw_starred(self.puzzle, clash, Role::Eliminated);
            let clues = list(self.clues(clash), "and");
            let count = clash.len();
            self.say(&format!(
                "The {count} clues marked * cannot stand together{minimal}: {clues}."
            ));
            self.argument(conflict);
        } else if let Some(lists) = core.allowed().filter(|_| !clashing_lists.is_empty()) {
            self.draw_lists(clashing_lists, lists, Role::Eliminated);
            let cells = list(clashing_lists, "and");
            self.say(&match clashing_lists.len() {
                1 => format!("The candidate list of {cells} allows no solution."),
                count => {
                    format!("The lists of {count} cells cannot stand together{minimal}: {cells}.")
                }
            });
            self.argument(conflict);
        } else {
            self.say("No clue is at fault: even an empty grid with these houses has no solution.");
        }
        if !conflict.clash_is_minimal {
            self.cut("a smaller clash may lie within this one");
        }
        if classic_shortfall(self.puzzle) > 0 {
            self.too_few_clues();
        }
        if !conflict.missing_from_lists.is_empty() {
            let missing = list(self.clues(&conflict.missing_from_lists), "or");
            self.say(&format!(
                "A list may have lost a digit. There is exactly one solution once the lists allow {missing}."
            ));
        } else if !clashing_lists.is_empty() && conflict.fixes.are_complete {
            self.say("Putting back one digit in a list does not leave exactly one solution.");
        }
        if !clash.is_empty() || !conflict.fixes.are_complete {
            self.fixes(&conflict.fixes, None);
        }
    }

    fn argument(&mut self, conflict: &Conflict) {
        let Some(trace) = &conflict.argument else { return };
        let steps = trace.summary().steps();
        if steps > MOST_STEPS {
            let steps = counted(steps, "step");
            return self.say(&format!(
                "From those alone it takes {steps} to reach a contradiction. `whydoku explain` shows why the puzzle fails."
            ));
        }
        self.say("From those alone:");
        self.page.argument(&Position::from(conflict.core.clone()), trace);
    }
}
