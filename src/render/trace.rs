//! A whole deduction as terminal text.

use super::page::{Ink, Page};
use crate::board::{Grid, Solution};
use crate::deduce::{Cut, Deduction};
use crate::format;
use crate::search::Verdict;
use crate::trace::{End, Event, Step};
use crate::wording::{Picture, Role, Voice, Wording, counted, list};

/// Deeper branches are indented no further, and are told apart by their labels.
const DEEPEST_INDENT: usize = 12;
/// More solutions than this are listed a line each.
const MOST_SOLUTION_GRIDS: usize = 4;

/// How much of a deduction to show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// Draw the candidate grid at every step.
    pub grids: bool,
}

impl Page {
    /// Tells the whole deduction: the puzzle, each step, the solutions and a summary.
    pub fn deduction(&mut self, deduction: &Deduction, detail: Detail) {
        self.opening(deduction);
        let start = Grid::from(&deduction.position);
        let symbols = deduction.position.puzzle().symbols();
        let number_width = deduction.trace.summary().steps().to_string().len();
        let mut assumptions = Vec::new();
        deduction.trace.walk(&start, |event, grid, depth| {
            let voice = Voice { grid, symbols };
            let margin = "  ".repeat(depth.min(DEEPEST_INDENT));
            match event {
                Event::Step(number, step) => {
                    self.step(
                        &format!("{margin}{number:>number_width$}. "),
                        step,
                        &voice,
                        detail.grids,
                    );
                }
                Event::Assume(branch) => {
                    assumptions.truncate(depth);
                    assumptions.push(voice.assignment(branch.assume));
                    let text = format!("Suppose {} (depth {})", assumptions[depth], depth + 1);
                    let outcome =
                        if branch.trace.is_unexplored() { ": not explored." } else { ":" };
                    self.hanging(&margin, &(self.inked(&text, Ink::Shade) + outcome));
                }
                Event::End(end) => {
                    assumptions.truncate(depth);
                    self.end(&margin, end, &voice, assumptions.last(), deduction, detail);
                }
            }
        });
        self.solutions(deduction);
        self.summary(deduction);
    }

    /// Tells and draws the step with this number, from 1. Returns whether there is one.
    pub fn numbered_step(&mut self, deduction: &Deduction, wanted: usize) -> bool {
        let symbols = deduction.position.puzzle().symbols();
        let (mut assumptions, mut found) = (Vec::new(), false);
        deduction.trace.walk(&Grid::from(&deduction.position), |event, grid, depth| {
            let voice = Voice { grid, symbols };
            assumptions.truncate(depth);
            match event {
                Event::Assume(branch) => assumptions.push(voice.assignment(branch.assume)),
                Event::Step(number, step) if number == wanted => {
                    if !assumptions.is_empty() {
                        self.paragraph(&format!("Supposing {}:", list(&assumptions, "and")));
                    }
                    self.step(&format!("{number}. "), step, &voice, true);
                    found = true;
                }
                _ => {}
            }
        });
        found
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
                "It is unknown how many solutions this puzzle has: the time ran out."
            }
        });
        self.gap();
        self.digits(puzzle, &position.digits());
        self.gap();
        self.paragraph("r3c7 is the cell in row 3, column 7. Cells see each other if they share a row, a column or another group that holds each digit once.");
        self.gap();
    }

    fn step(&mut self, lead: &str, step: &Step, voice: &Voice, drawn: bool) {
        let wording = Wording::of(step, voice.grid, voice.symbols);
        self.hanging(lead, &self.inked(&wording.title, Ink::Strong));
        self.hanging(&" ".repeat(lead.len()), &wording.text());
        if drawn {
            self.drawing(voice, &wording.picture);
        }
    }

    fn drawing(&mut self, voice: &Voice, picture: &Picture) {
        self.gap();
        self.board(voice.grid, voice.symbols, picture);
        self.gap();
    }

    fn end(
        &mut self,
        margin: &str,
        end: &End,
        voice: &Voice,
        assumption: Option<&String>,
        deduction: &Deduction,
        detail: Detail,
    ) {
        match end {
            End::Solved => {
                let place = voice
                    .grid
                    .solution()
                    .and_then(|found| deduction.solutions.binary_search(&found).ok());
                let which = place.filter(|_| deduction.solutions.len() > 1);
                let which = which
                    .map_or(String::new(), |index| format!(": this is solution {}", index + 1));
                let label = self.inked("Solved.", Ink::Role(Role::Placed));
                self.hanging(margin, &format!("{label} The grid is full{which}."));
            }
            End::Contradiction(contradiction) => {
                let label = self.inked("Contradiction:", Ink::Role(Role::Eliminated));
                let so = assumption
                    .map_or(String::new(), |assumed| format!(", so {assumed} leads nowhere"));
                self.hanging(
                    margin,
                    &format!("{label} {}{so}.", voice.contradiction(*contradiction)),
                );
            }
            End::Branch { rule, .. } => {
                let label = self.inked("Stuck:", Ink::Shade);
                self.hanging(
                    margin,
                    &format!("{label} no step applies. But {}, so try each.", voice.options(*rule)),
                );
                if detail.grids {
                    let mut picture = Picture::default();
                    picture.mark(voice.grid.options(*rule), Role::Pattern);
                    self.drawing(voice, &picture);
                }
            }
            End::Limit => {}
        }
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
                self.solution_line(deduction, solution, number, number_width);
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

    fn solution_line(
        &mut self,
        deduction: &Deduction,
        solution: &Solution,
        number: usize,
        width: usize,
    ) {
        let mut line = format!("{number:>width$}. ");
        format::push_line(&mut line, deduction.position.puzzle(), solution);
        self.line(&line);
    }

    fn summary(&mut self, deduction: &Deduction) {
        let summary = deduction.trace.summary();
        let (steps, branches) =
            (counted(summary.steps(), "step"), counted(summary.branches, "branch"));
        let label = self.inked("Summary:", Ink::Strong);
        self.paragraph(&format!("{label} {steps}, {branches}, depth {}.", summary.depth));
        for (technique, count) in summary.techniques {
            self.line(&format!("{count:>7}  {}", technique.name()));
        }
    }
}
