//! A whole deduction as terminal text.

use super::page::{Ink, Page};
use crate::deduce::{Cut, Deduction};
use crate::format;
use crate::narration::{Detail, Narrator, is_in_doubt};
use crate::say;
use crate::search::Verdict;
use crate::text::{label, or};
use crate::wording::{house_kinds, rules_in_full};

/// More solutions than this are listed a line each.
const MOST_SOLUTION_GRIDS: usize = 4;

impl Page {
    /// Tells the whole deduction: the puzzle, each step, the solutions and a summary.
    pub fn deduction(&mut self, deduction: &Deduction, detail: Detail) {
        self.opening(deduction);
        let has_folded = self.frames(deduction.into(), detail);
        self.solutions(deduction);
        self.summary(deduction);
        self.gap();
        self.paragraph(&self.inked(&say!("deduction-more", has_folded), Ink::Faint));
    }

    /// Tells and draws the step with this number, from 1. Returns whether there is one.
    pub fn numbered_step(&mut self, deduction: &Deduction, wanted: usize) -> bool {
        let Some(frame) = Narrator::from(deduction).step(wanted) else { return false };
        frame.premise().into_iter().for_each(|premise| self.paragraph(&(premise + ":")));
        self.frame(&frame, "", 0);
        true
    }

    fn opening(&mut self, deduction: &Deduction) {
        let (position, puzzle) = (&deduction.position, deduction.position.puzzle());
        puzzle.title().into_iter().for_each(|title| self.heading(title));
        self.paragraph(&match deduction.verdict {
            Verdict::Unique => say!("deduction-unique"),
            Verdict::Multiple => say!("deduction-multiple"),
            Verdict::None => say!("deduction-none"),
            Verdict::Unknown => say!("deduction-unknown"),
        });
        self.rules_as_understood(puzzle);
        if is_in_doubt(puzzle, deduction.verdict) {
            self.paragraph(&say!("deduction-unread"));
        }
        let is_dead_end = deduction.solutions.is_empty() && deduction.cut.is_none();
        if is_dead_end
            && deduction.verdict != Verdict::None
            && (position.placed().is_some() || position.marks().is_some())
        {
            self.paragraph(&say!("deduction-dead-end"));
        }
        self.gap();
        self.digits(puzzle, &position.digits());
        self.gap();
        self.paragraph(&say!("deduction-terms", kinds = or(house_kinds(puzzle.geometry()))));
        if puzzle.geometry().has_clues() {
            self.gap();
            self.paragraph(&rules_in_full(puzzle.geometry()).join(" "));
        }
        self.gap();
    }

    fn solutions(&mut self, deduction: &Deduction) {
        let (puzzle, solutions) = (deduction.position.puzzle(), &deduction.solutions);
        let count = solutions.len();
        self.gap();
        self.paragraph(&match deduction.cut {
            Some(Cut::Solutions) => say!("deduction-solution-limit", count),
            Some(Cut::Work(steps)) => say!("deduction-work-limit", steps, count),
            Some(Cut::Time) => say!("deduction-time-limit", count),
            Some(Cut::Bug(bug)) => bug.to_string(),
            None => say!("deduction-found", count),
        });
        self.gap();
        let number_width = solutions.len().to_string().len();
        for (solution, number) in solutions.iter().zip(1_usize..) {
            if solutions.len() > MOST_SOLUTION_GRIDS {
                let mut line = format!("{number:>number_width$}. ");
                format::push_line(&mut line, puzzle, solution);
                self.line(&line);
                continue;
            }
            if solutions.len() > 1 {
                self.paragraph(&say!("deduction-solution", number));
            }
            self.digits(puzzle, &solution.map(|&digit| Some(digit)));
            self.gap();
        }
        self.gap();
    }

    fn summary(&mut self, deduction: &Deduction) {
        let summary = deduction.trace.summary();
        let (steps, branches, depth) = (summary.steps(), summary.branches, summary.depth);
        let label = self.inked(label("deduction-summary-label"), Ink::Strong);
        let key = deduction.trace.key_step().map(|key| say!("deduction-key", number = key.number));
        let counts = say!("deduction-summary", steps, branches, depth);
        self.paragraph(&[label, counts].into_iter().chain(key).collect::<Vec<_>>().join(" "));
        for (technique, count) in summary.techniques {
            self.hanging(
                &format!("{count:>7}  "),
                &format!("{technique} ({})", technique.level().title()),
            );
        }
    }
}
