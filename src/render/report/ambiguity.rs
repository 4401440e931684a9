//! The report on a puzzle with several solutions.

use itertools::Itertools;
use textwrap::core::display_width;

use super::Report;
use crate::board::{Cell, DigitSet, PerCell};
use crate::diagnose::{Ambiguity, FEWEST_CLASSIC_CLUES, Tangle, classic_shortfall};
use crate::search::Count;
use crate::text::{counted, list};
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
            self.say(&format!("Counting stopped there, because {}.", self.limit()));
        }
        if let Some(estimate) = ambiguity.estimate {
            self.say(&format!("By sampling, there are about {estimate}."));
        }
        if classic_shortfall(self.puzzle) > 0 {
            self.too_few_clues();
        }
        let everything = self.puzzle.geometry().digits();
        if ambiguity.possible.values().iter().all(|&digits| digits == everything) {
            self.say("Every cell is ambiguous, and can take any digit.");
        } else {
            self.ambiguous_cells(ambiguity);
        }
        if !ambiguity.ambiguous_is_complete {
            self.cut("there may be more ambiguous cells, and more digits in these");
        }
        self.tangles(&ambiguity.tangles);
        self.fixes(&ambiguity.fixes, ambiguity.completion.as_ref());
    }

    pub(super) fn too_few_clues(&mut self) {
        self.say(&format!(
            "No classic 9x9 with fewer than {FEWEST_CLASSIC_CLUES} clues can be unique, and this has {}.",
            self.diagnosis.clues
        ));
    }

    fn ambiguous_cells(&mut self, ambiguity: &Ambiguity) {
        let Ambiguity { ambiguous, possible, .. } = ambiguity;
        let cells = counted(ambiguous.len(), "ambiguous cell");
        let open = self.puzzle.givens().values().len() - self.diagnosis.clues;
        let is_sure = open > ambiguous.len() && ambiguity.ambiguous_is_complete;
        let dots = if is_sure { " A dot is the same in every solution." } else { "" };
        if self.draw_lists(ambiguous, possible, Role::Pattern) {
            return self
                .say(&format!("The {cells} show in braces the digits that they can take.{dots}"));
        }
        if ambiguous.len() > MOST_LISTED {
            return self
                .say(&format!("The {cells} are marked ?, and --json has their digits.{dots}"));
        }
        self.say(&format!("The {cells} are marked ?.{dots} They can take:"));
        for row in ambiguous.chunk_by(|a, b| a.row() == b.row()) {
            let named = |&cell: &Cell| {
                format!("{cell}={}", self.braced(possible[cell], usize::MAX).concat())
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
        self.say(&format!(
            "They fall into {} independent groups, and settling one does nothing for another:",
            tangles.len()
        ));
        for (number, Tangle { cells, ways }) in (1..).zip(tangles) {
            let ways = ways.map_or("many".to_owned(), |ways| ways.to_string());
            let named = cells.iter().take(MOST_NAMED).map(Cell::to_string);
            let more =
                (cells.len() > MOST_NAMED).then(|| format!("{} more", cells.len() - MOST_NAMED));
            let cells = list(named.chain(more).collect_vec(), "and");
            self.page.hanging(&format!("{number:>3}. "), &format!("{ways} ways to fill {cells}"));
        }
    }
}
