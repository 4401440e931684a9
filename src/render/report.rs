//! A diagnosis, laid out for a setter.

mod ambiguity;
mod conflict;
mod fixes;

use std::borrow::Cow;

use itertools::Itertools;

use super::page::{Ink, Page};
use crate::board::{Candidate, Cell, PerCell, Puzzle};
use crate::diagnose::{Diagnosis, Finding, Proper};
use crate::rating::Grade;
use crate::search::{Count, Verdict};
use crate::symmetry::Symmetry;
use crate::text::{counted, list};
use crate::trace::Level;
use crate::wording::Role;

impl Page {
    /// The verdict in a few words, of which the first is its name.
    #[doc(hidden)]
    pub fn verdict_line(puzzle: &Puzzle, count: Count) -> Cow<'static, str> {
        let at_least = if count.is_exact() { "" } else { "at least " };
        match count.verdict() {
            Verdict::Unique => "unique".into(),
            Verdict::Multiple => format!("multiple: {at_least}{} solutions", count.found()).into(),
            Verdict::Unknown => "unknown: a time or work limit came first".into(),
            Verdict::None => match puzzle.clash() {
                Some(clash) => format!("none: {}", clash.describe(puzzle.symbols())).into(),
                None => "none: no solution".into(),
            },
        }
    }

    /// Gives the verdict, draws where any fault lies, and offers the best few fixes.
    pub fn diagnosis(&mut self, diagnosis: &Diagnosis, show_solution: bool) {
        self.heading(&Self::verdict_line(&diagnosis.puzzle, diagnosis.count));
        if let Some(title) = diagnosis.puzzle.title() {
            self.gap();
            self.heading(title);
        }
        let mut report = Report { page: self, diagnosis, puzzle: &diagnosis.puzzle };
        match &diagnosis.finding {
            Finding::Unique(proper) => report.proper(proper, show_solution),
            Finding::Multiple(ambiguity) => report.ambiguity(ambiguity),
            Finding::None(conflict) => report.conflict(conflict),
            Finding::Unknown {} => {}
        }
    }
}

struct Report<'a> {
    page: &'a mut Page,
    diagnosis: &'a Diagnosis,
    puzzle: &'a Puzzle,
}

impl Report<'_> {
    fn proper(&mut self, proper: &Proper, show_solution: bool) {
        let has_clues = self.diagnosis.clues > 0;
        if has_clues {
            self.draw_starred(self.puzzle, &proper.redundant, Role::Pattern);
        }
        self.page.gap();
        let lists = if self.puzzle.allowed().is_some() { ", and candidate lists" } else { "" };
        self.fact("Clues", &format!("{}{lists}", self.diagnosis.clues));
        if has_clues {
            self.fact("Symmetry", symmetry_name(self.diagnosis.symmetry));
        }
        let unrated = || format!("unknown: {}", self.limit());
        self.fact("Level", &proper.grade.map_or_else(unrated, level));
        let minimal = match (proper.minimal, proper.redundant.len()) {
            (None, _) => "unknown".to_owned(),
            (_, 0) if !has_clues => "there is no clue to take out".to_owned(),
            (_, 0) => "yes: every clue is needed".to_owned(),
            (_, 1) => "no: the clue marked * could go".to_owned(),
            (_, spare) => format!("no: the {spare} clues marked * could each go alone"),
        };
        self.fact("Minimal", &minimal);

        if !proper.redundant.is_empty() {
            let warning = match proper.removable_together {
                _ if proper.redundant.len() == 1 => "",
                Some(true) => " They could even all go together.",
                Some(false) => {
                    " They cannot all go together: once one is gone, another may be needed."
                }
                None => " That does not mean that they can all go together.",
            };
            let spare = list(self.clues(&proper.redundant), "and");
            self.say(&format!(
                "Redundant: {spare}.{warning} --minimize strips spare clues safely."
            ));
        }
        if !proper.untested.is_empty() {
            self.cut(&format!("{} went untested", counted(proper.untested.len(), "clue")));
        }
        if show_solution {
            self.say("The solution:");
            self.page.digits(self.puzzle, &proper.solution.map(|&digit| Some(digit)));
        } else {
            self.say("--show-solution draws the solution.");
        }
    }

    fn fact(&mut self, name: &str, value: &str) {
        self.page.hanging(&self.page.inked(&format!("{name:10}"), Ink::Strong), value);
    }

    /// Starts a paragraph.
    fn say(&mut self, text: &str) {
        self.page.gap();
        self.page.paragraph(text);
    }

    fn limit(&self) -> &'static str {
        if self.diagnosis.timed_out {
            "the search reached its limit"
        } else {
            "the work limit came first"
        }
    }

    /// Says what a limit left undone.
    fn cut(&mut self, undone: &str) {
        let remedy = if self.diagnosis.timed_out { "" } else { " --exhaustive lifts it." };
        self.say(&format!("Incomplete: {undone}, because {}.{remedy}", self.limit()));
    }

    /// "r3c7=4"
    fn clue(&self, clue: Candidate) -> String {
        format!("{}={}", clue.cell, &self.puzzle.symbols()[clue.digit])
    }

    fn clues(&self, clues: &[Candidate]) -> Vec<String> {
        clues.iter().map(|&clue| self.clue(clue)).collect_vec()
    }

    /// Draws the clues of `puzzle`, with a star after some.
    fn draw_starred(&mut self, puzzle: &Puzzle, starred: &[Candidate], role: Role) {
        let marks = PerCell::from_fn(puzzle.size(), |cell| {
            let clue = starred.iter().find(|clue| clue.cell == cell);
            Vec::from_iter(clue.map(|clue| format!("{}*", &puzzle.symbols()[clue.digit])))
        });
        self.draw(puzzle, &marks, role);
    }

    /// Draws the lines of `marks` in the cells that have any, and the clues of `puzzle` elsewhere.
    fn draw(&mut self, puzzle: &Puzzle, marks: &PerCell<Vec<String>>, role: Role) {
        let text = |cell: Cell| match (&marks[cell][..], puzzle.givens()[cell]) {
            ([], Some(digit)) => vec![self.page.inked(&puzzle.symbols()[digit], Ink::Strong)],
            ([], None) => vec![self.page.inked(".", Ink::Faint)],
            (lines, _) => lines.iter().map(|line| self.page.inked(line, Ink::Role(role))).collect(),
        };
        let cells = PerCell::from_fn(puzzle.size(), text);
        self.page.gap();
        self.page.walled(puzzle.geometry(), &cells, &|_| false);
    }
}

/// "hard (X-Wing)"
fn level(grade: Grade) -> String {
    match grade.hardest {
        Some(technique) => format!("{} ({})", grade.level.id(), technique.name()),
        None if grade.level == Level::Extreme => "extreme (past the work limit)".to_owned(),
        None => format!("{} (already filled in)", grade.level.id()),
    }
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "none",
        Symmetry::HalfTurn => "half turn",
        Symmetry::QuarterTurn => "quarter turn",
        Symmetry::LeftRight => "left mirrors right",
        Symmetry::TopBottom => "top mirrors bottom",
        Symmetry::BothMirrors => "left mirrors right, and top mirrors bottom",
        Symmetry::Diagonal => "mirrored in the \\ diagonal",
        Symmetry::AntiDiagonal => "mirrored in the / diagonal",
        Symmetry::BothDiagonals => "mirrored in both diagonals",
        Symmetry::Full => "full (every turn and mirror)",
    }
}
