//! A diagnosis, laid out for a setter.

mod ambiguity;
mod conflict;
pub(crate) mod fixes;

use std::borrow::Cow;

use itertools::Itertools;

use super::page::{Ink, Page};
use crate::board::{Candidate, Cell, Clue, PerCell, Puzzle};
use crate::diagnose::{Diagnosis, FEWEST_CLASSIC_CLUES, Finding, Proper, classic_shortfall};
use crate::rating::Grade;
use crate::say;
use crate::search::{Count, Verdict};
use crate::symmetry::Symmetry;
use crate::text::{and, label};
use crate::trace::Level;
use crate::wording::{Role, clue_name, rules_in_brief};

/// The columns that the name of a fact is given.
const LABEL_WIDTH: usize = 9;
const MOST_NAMED_RULES: usize = 40;

impl Page {
    /// The verdict in a few words, of which the first is its name.
    #[doc(hidden)]
    pub fn verdict_line(puzzle: &Puzzle, count: Count) -> Cow<'static, str> {
        let (name, detail) = match count.verdict() {
            Verdict::Unique => return "unique".into(),
            Verdict::Multiple => {
                let (count, is_exact) = (count.found(), count.is_exact());
                ("multiple", say!("report-verdict-multiple", count, is_exact))
            }
            Verdict::Unknown => ("unknown", say!("report-verdict-unknown")),
            Verdict::None => match puzzle.clash() {
                Some(clash) => ("none", clash.describe(puzzle.symbols())),
                None => ("none", say!("report-verdict-none")),
            },
        };
        format!("{name}: {detail}").into()
    }

    /// Gives the verdict, draws where any fault lies, and offers the best few fixes.
    pub fn diagnosis(&mut self, diagnosis: &Diagnosis, show_solution: bool) {
        self.heading(&Self::verdict_line(&diagnosis.puzzle, diagnosis.count));
        self.after_verdict(diagnosis, show_solution);
    }

    /// Says in a line or two which rules a variant was taken to have.
    #[doc(hidden)]
    pub fn rules_as_understood(&mut self, puzzle: &Puzzle) {
        if let Some(rules) = rules_in_brief(puzzle.geometry()) {
            self.gap();
            self.paragraph(&rules);
        }
    }

    /// All of the [diagnosis](Self::diagnosis) but its first line.
    #[doc(hidden)]
    pub fn after_verdict(&mut self, diagnosis: &Diagnosis, show_solution: bool) {
        let gloss = matches!(diagnosis.finding, Finding::Unique(_)).then(|| say!("report-unique"));
        gloss.filter(|it| !it.is_empty()).into_iter().for_each(|it| self.paragraph(&it));
        if let Some(title) = diagnosis.puzzle.title() {
            self.gap();
            self.heading(title);
        }
        self.rules_as_understood(&diagnosis.puzzle);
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
        let Diagnosis { clues, symmetry, timed_out, .. } = *self.diagnosis;
        if clues > 0 || self.puzzle.geometry().has_clues() {
            self.draw_starred(self.puzzle, &proper.redundant, Role::Pattern);
        }
        self.page.gap();
        let givens = match self.puzzle.allowed() {
            Some(_) => say!("report-clues-and-lists", count = clues),
            None => clues.to_string(),
        };
        self.fact(label("report-clues-label"), &givens);
        if clues > 0 {
            self.fact(label("report-symmetry-label"), symmetry_name(symmetry));
        }
        let unrated = || say!("report-level-unknown", timed_out);
        self.fact(label("report-level-label"), &proper.grade.map_or_else(unrated, level));
        let minimal = match proper.minimal {
            None => say!("report-minimal-unknown"),
            Some(_) if self.puzzle.geometry().has_clues() => {
                say!(
                    "report-minimal-with-rules",
                    clues = proper.redundant.len(),
                    rules = proper.redundant_rules.len()
                )
            }
            Some(_) if clues == 0 => say!("report-minimal-no-clues"),
            Some(_) => say!("report-minimal", spare = proper.redundant.len()),
        };
        self.fact(label("report-minimal-label"), &minimal);

        if !proper.redundant.is_empty() {
            let together = match proper.removable_together {
                _ if proper.redundant.len() == 1 => "only-one",
                Some(true) => "yes",
                Some(false) => "no",
                None => "unknown",
            };
            let clues = and(self.clues(&proper.redundant));
            self.paragraph(say!("report-redundant", clues, together));
        }
        let count = proper.redundant_rules.len();
        if count > 2 && count == self.puzzle.geometry().clues().len() {
            self.paragraph(say!("report-every-rule-redundant", count));
        } else if count > 0 {
            let rules = self.rules(&proper.redundant_rules);
            self.paragraph(say!("report-redundant-rules", count, rules));
        }
        let count = proper.untested.len() + proper.untested_rules.len();
        if count > 0 {
            self.paragraph(say!("report-untested", count, timed_out));
        }
        if show_solution {
            self.paragraph(say!("report-solution"));
            self.page.digits(self.puzzle, &proper.solution.map(|&digit| Some(digit)));
        } else {
            self.paragraph(say!("report-solution-withheld"));
        }
    }

    fn fact(&mut self, name: &str, value: &str) {
        self.page.hanging(&self.page.inked(&format!("{name:LABEL_WIDTH$} "), Ink::Strong), value);
    }

    fn paragraph(&mut self, text: String) {
        self.page.gap();
        self.page.paragraph(&text);
    }

    /// Says that a limit left undone the part that this key of the message names.
    fn incomplete(&mut self, part: &str) {
        self.paragraph(say!("report-incomplete", part, timed_out = self.diagnosis.timed_out));
    }

    fn too_few_clues(&mut self) {
        if classic_shortfall(self.puzzle) > 0 {
            let (fewest, count) = (FEWEST_CLASSIC_CLUES, self.diagnosis.clues);
            self.paragraph(say!("report-too-few-clues", fewest, count));
        }
    }

    fn clue(&self, clue: Candidate) -> String {
        self.puzzle.symbols().assignment(clue)
    }

    fn clues(&self, clues: &[Candidate]) -> Vec<String> {
        clues.iter().map(|&clue| self.clue(clue)).collect_vec()
    }

    /// "the 10 cage at r1c1 and the thermometer from r3c1 to r4c3"
    fn rules(&self, rules: &[Clue]) -> String {
        let (named, rest) = rules.split_at(rules.len().min(MOST_NAMED_RULES));
        let rest = (!rest.is_empty()).then(|| say!("report-more-additions", count = rest.len()));
        and(named.iter().map(clue_name).chain(rest))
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

/// Those sentences that there are, one after another.
fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().join(" ")
}

/// "hard (X-Wing)"
fn level(grade: Grade) -> String {
    let level = grade.level.title();
    match grade.hardest {
        Some(technique) => say!("report-level", level, technique = technique.name()),
        None if grade.level == Level::Extreme => say!("report-level-past-limit", level),
        None => say!("report-level-filled-in", level),
    }
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    label(match symmetry {
        Symmetry::None => "report-symmetry-none",
        Symmetry::HalfTurn => "report-symmetry-half-turn",
        Symmetry::QuarterTurn => "report-symmetry-quarter-turn",
        Symmetry::LeftRight => "report-symmetry-left-right",
        Symmetry::TopBottom => "report-symmetry-top-bottom",
        Symmetry::BothMirrors => "report-symmetry-both-mirrors",
        Symmetry::Diagonal => "report-symmetry-diagonal",
        Symmetry::AntiDiagonal => "report-symmetry-anti-diagonal",
        Symmetry::BothDiagonals => "report-symmetry-both-diagonals",
        Symmetry::Full => "report-symmetry-full",
    })
}
