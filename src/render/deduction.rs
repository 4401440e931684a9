//! A whole deduction as terminal text.

use super::page::{Ink, Page};
use super::steps::Detail;
use crate::board::Grid;
use crate::deduce::{Cut, Deduction};
use crate::format;
use crate::search::Verdict;
use crate::text::counted;
use crate::wording::Voice;
use crate::wording::house_kinds;

/// More solutions than this are listed a line each.
const MOST_SOLUTION_GRIDS: usize = 4;

impl Page {
    /// Tells the whole deduction: the puzzle, each step, the solutions and a summary.
    pub fn deduction(&mut self, deduction: &Deduction, detail: Detail) {
        self.opening(deduction);
        let has_folded =
            self.trace(&deduction.position, &deduction.trace, &deduction.solutions, detail);
        self.solutions(deduction);
        self.summary(deduction);
        self.gap();
        let unfold = if has_folded { ", and --all-steps unfolds them all" } else { "" };
        self.paragraph(&self.inked(&format!("--step N draws any step{unfold}."), Ink::Faint));
    }

    /// Tells and draws the step with this number, from 1. Returns whether there is one.
    pub fn numbered_step(&mut self, deduction: &Deduction, wanted: usize) -> bool {
        let found = deduction.trace.numbered(&Grid::from(&deduction.position), wanted);
        let Some((step, grid, assumptions)) = found else { return false };
        let voice = Voice { grid: &grid, symbols: deduction.position.puzzle().symbols() };
        voice
            .premise(&assumptions)
            .into_iter()
            .for_each(|premise| self.paragraph(&(premise + ":")));
        self.told_step(&format!("{wanted}. "), None, step, &voice, Detail::FULL);
        true
    }

    fn opening(&mut self, deduction: &Deduction) {
        let (position, puzzle) = (&deduction.position, deduction.position.puzzle());
        puzzle.title().into_iter().for_each(|title| self.heading(title));
        self.paragraph(match deduction.verdict {
            Verdict::Unique => "This puzzle has exactly one solution.",
            Verdict::Multiple => {
                "This puzzle has several solutions, so reasoning alone cannot finish it."
            }
            Verdict::None => "This puzzle has no solution. The steps below show why.",
            Verdict::Unknown => {
                "It is unknown how many solutions this puzzle has: a limit came first."
            }
        });
        let is_dead_end = deduction.solutions.is_empty() && deduction.cut.is_none();
        if is_dead_end
            && deduction.verdict != Verdict::None
            && (position.placed().is_some() || position.marks().is_some())
        {
            self.paragraph("But the work done on it has a mistake, and leads nowhere. `whydoku hint` finds the mistake.");
        }
        self.gap();
        self.digits(puzzle, &position.digits());
        self.gap();
        self.paragraph(&format!(
            "r1c2 is the cell in row 1, column 2. A house is a {}: it holds each digit once. Cells that share a house see each other. A cell's candidates are the digits that it could still take.",
            house_kinds(puzzle.geometry(), "or")
        ));
        self.gap();
    }

    fn solutions(&mut self, deduction: &Deduction) {
        let (puzzle, solutions) = (deduction.position.puzzle(), &deduction.solutions);
        let found = counted(solutions.len(), "solution");
        self.gap();
        self.paragraph(&match deduction.cut {
            Some(Cut::Solutions) => format!("Stopped at the limit of {found}; there may be more. --limit changes it. Those found so far, sorted:"),
            Some(Cut::Work(steps)) => format!("Stopped at the limit of {steps} steps without a solution, having found {found}. The rest is unknown."),
            Some(Cut::Time) => format!("Stopped at the time limit, having found {found}. The rest is unknown."),
            None if solutions.is_empty() => "No solution.".to_owned(),
            None if solutions.len() == 1 => "Solution:".to_owned(),
            None => format!("{found}, sorted:"),
        });
        self.gap();
        let number_width = solutions.len().to_string().len();
        for (solution, number) in solutions.iter().zip(1..) {
            if solutions.len() > MOST_SOLUTION_GRIDS {
                let mut line = format!("{number:>number_width$}. ");
                format::push_line(&mut line, puzzle, solution);
                self.line(&line);
                continue;
            }
            if solutions.len() > 1 {
                self.paragraph(&format!("Solution {number}:"));
            }
            self.digits(puzzle, &solution.map(|&digit| Some(digit)));
            self.gap();
        }
        self.gap();
    }

    fn summary(&mut self, deduction: &Deduction) {
        let summary = deduction.trace.summary();
        let (steps, branches) =
            (counted(summary.steps(), "step"), counted(summary.branches, "branch"));
        let label = self.inked("Summary:", Ink::Strong);
        self.paragraph(&format!("{label} {steps}, {branches}, depth {}.", summary.depth));
        for (technique, count) in summary.techniques {
            self.hanging(&format!("{count:>7}  "), &format!("{technique} ({})", technique.level()));
        }
    }
}
