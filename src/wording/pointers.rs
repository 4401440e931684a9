//! Hints that point at a step without giving it away.

use itertools::Itertools;

use super::voice::{digits_of, houses};
use super::{Voice, Wording, list};
use crate::board::{Cell, Rule};
use crate::trace::{Reason, Step};

impl Voice<'_> {
    /// Where the step is: "rows 5 and 8", or "the cell r3c7".
    pub fn whereabouts(&self, step: &Step) -> String {
        let some_cells =
            |cells: Vec<Cell>| match self.grid.geometry().common_house(cells.iter().copied()) {
                Some(house) if cells.len() > 1 => house.to_string(),
                _ => list(cells.iter().unique().take(4), "and"),
            };
        let picture = Wording::of(step, self.grid, self.symbols).picture;
        match &step.reason {
            Reason::Single { rule: Rule::Cell(cell) }
            | Reason::Cases { rule: Rule::Cell(cell), .. } => cell.to_string(),
            Reason::Refutation(arm) => arm.assume.cell.to_string(),
            Reason::Chain(chain) if picture.houses.is_empty() || chain.links.len() > 2 => {
                some_cells(chain.links.iter().map(|link| link.from[0].cell).collect())
            }
            Reason::Colors { clusters } => {
                some_cells(clusters.iter().flatten().map(|color| color[0].cell).collect())
            }
            Reason::Exclusion { cells, .. } => some_cells(cells.clone()),
            Reason::Deadly(deadly) => {
                let has_more = |&cell: &Cell| {
                    self.grid.candidates(cell).len() > 2 || deadly.pattern.len() == 4
                };
                some_cells(deadly.pattern.iter().map(|part| part.cell).filter(has_more).collect())
            }
            _ => houses(&picture.houses),
        }
    }

    /// The technique and the digits to look for, with no cell given away.
    pub fn quarry(&self, step: &Step) -> String {
        let title = Wording::of(step, self.grid, self.symbols).title;
        if step.technique.is_single() || title == step.technique.name() {
            let digits = digits_of(&[&step.placements[..], &step.eliminations].concat());
            return format!("{} on {}", step.technique, self.digits(digits, "and"));
        }
        title
    }
}
