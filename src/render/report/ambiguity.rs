//! The report on a puzzle with several solutions.

use itertools::Itertools;
use textwrap::core::display_width;

use super::{Report, sentences};
use crate::board::{Cell, DigitSet, PerCell};
use crate::diagnose::{Ambiguity, Tangle};
use crate::say;
use crate::search::Count;
use crate::text::{and, decimal};
use crate::wording::Role;

/// A cell's digits may take this many lines of the drawing.
const MOST_LINES: usize = 2;
/// The cells of a group that are named.
const MOST_NAMED: usize = 24;
/// The cells whose digits are listed below a drawing that has no room for them.
const MOST_LISTED: usize = 160;

impl Report<'_> {
    pub(super) fn ambiguity(&mut self, ambiguity: &Ambiguity) {
        if let Count::Unknown(_) = self.diagnosis.count {
            self.paragraph(say!("report-counting-stopped", timed_out = self.diagnosis.timed_out));
        }
        if let Some(estimate) = ambiguity.estimate {
            self.paragraph(say!("report-estimate", estimate = decimal(estimate)));
        }
        self.too_few_clues();
        let everything = self.puzzle.geometry().digits();
        if ambiguity.possible.values().iter().all(|&digits| digits == everything) {
            self.paragraph(say!("report-all-ambiguous"));
        } else {
            self.ambiguous_cells(ambiguity);
        }
        if !ambiguity.ambiguous_is_complete {
            self.incomplete("ambiguous");
        }
        self.tangles(&ambiguity.tangles);
        self.fixes(&ambiguity.fixes, ambiguity.completion.as_ref());
    }

    fn ambiguous_cells(&mut self, ambiguity: &Ambiguity) {
        let Ambiguity { ambiguous, possible, .. } = ambiguity;
        let count = ambiguous.len();
        let open = self.puzzle.givens().values().len() - self.diagnosis.clues;
        let has_settled_cells = open > count && ambiguity.ambiguous_is_complete;
        let dots = has_settled_cells.then(|| say!("report-dots-are-settled"));
        if self.draw_lists(ambiguous, possible, Role::Pattern) {
            return self.paragraph(sentences([Some(say!("report-ambiguous-drawn", count)), dots]));
        }
        if count > MOST_LISTED {
            let unlisted = say!("report-ambiguous-unlisted", count);
            return self.paragraph(sentences([Some(unlisted), dots]));
        }
        let marked = say!("report-ambiguous-marked", count);
        self.paragraph(sentences([Some(marked), dots, Some(say!("report-ambiguous-list"))]));
        for row in ambiguous.chunk_by(|a, b| a.row() == b.row()) {
            let named = |&cell: &Cell| {
                format!("{}={}", cell.name(), self.braced(possible[cell], usize::MAX).concat())
            };
            self.page.hanging("  - ", &row.iter().map(named).join(" "));
        }
    }

    /// Draws the lists of these cells among the clues. Returns false if there was room only for a ?.
    pub(super) fn draw_lists(
        &mut self,
        cells: &[Cell],
        lists: &PerCell<DigitSet>,
        role: Role,
    ) -> bool {
        let size = self.puzzle.size();
        let width = (self.page.style.width.saturating_sub(5) / size).saturating_sub(2);
        let mut marks = PerCell::filled(size, Vec::new());
        cells.iter().for_each(|&cell| marks[cell] = self.braced(lists[cell], width));
        let fits = marks
            .values()
            .iter()
            .all(|lines| lines.len() <= MOST_LINES && (lines.len() < 2 || width > 3));
        if !fits {
            cells.iter().for_each(|&cell| marks[cell] = vec!["?".to_owned()]);
        }
        self.draw(self.puzzle, &marks, role);
        fits
    }

    /// "{127}", in lines of at most `width`.
    fn braced(&self, digits: DigitSet, width: usize) -> Vec<String> {
        let symbols = self.puzzle.symbols();
        let mut lines = vec![String::from(if digits.is_empty() { "{}" } else { "{" })];
        for (place, digit) in (1..).zip(digits.iter()) {
            let after = if place == digits.len() { "}" } else { symbols.separator() };
            let token = format!("{}{after}", &symbols[digit]);
            match lines.last_mut() {
                Some(line) if display_width(line) + display_width(&token) <= width => {
                    *line += &token
                }
                _ => lines.push(token),
            }
        }
        lines
    }

    fn tangles(&mut self, tangles: &[Tangle]) {
        if tangles.len() < 2 {
            return;
        }
        self.paragraph(say!("report-groups", count = tangles.len()));
        for (number, Tangle { cells, ways }) in (1..).zip(tangles) {
            let (named, rest) = cells.split_at(cells.len().min(MOST_NAMED));
            let rest = (!rest.is_empty()).then(|| say!("report-more-cells", count = rest.len()));
            let cells = and(named.iter().map(|cell| cell.name()).chain(rest));
            let group = match ways {
                Some(ways) => say!("report-group", ways, cells),
                None => say!("report-group-uncounted", cells),
            };
            self.page.hanging(&format!("{number:>3}. "), &group);
        }
    }
}
