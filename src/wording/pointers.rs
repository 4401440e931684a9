//! Hints that point at a step without giving it away.

use std::fmt;

use itertools::Itertools;

use super::voice::{digits_of, houses};
use super::{Voice, Wording, clue_name};
use crate::board::{Cell, Clue, House, Rule};
use crate::text::and;
use crate::trace::{Reason, Step, Technique};

/// Naming more would give the step away.
const MOST_CELLS: usize = 4;

/// Where to look for a step.
pub(crate) enum Whereabouts {
    Cells(Vec<Cell>),
    Houses(Vec<House>),
    Clue(Clue),
}

/// "rows 5 and 8", or "r3c7".
impl fmt::Display for Whereabouts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Cells(cells) => and(cells),
            Self::Houses(named) => houses(named),
            Self::Clue(clue) => clue_name(clue),
        })
    }
}

impl Voice<'_> {
    pub fn whereabouts(&self, step: &Step) -> Whereabouts {
        let some_cells =
            |cells: Vec<Cell>| match self.grid.geometry().common_house(cells.iter().copied()) {
                Some(house) if cells.len() > 1 => Whereabouts::Houses(vec![house]),
                _ => Whereabouts::Cells(cells.into_iter().unique().take(MOST_CELLS).collect()),
            };
        let picture = Wording::of(step, self.grid, self.symbols).picture;
        match &step.reason {
            Reason::Single { rule: Rule::Cell(cell) }
            | Reason::Cases { rule: Rule::Cell(cell), .. } => some_cells(vec![*cell]),
            Reason::Refutation(arm) => some_cells(vec![arm.assume.cell]),
            Reason::Chain(chain) if picture.houses.is_empty() || chain.links.len() > 2 => {
                some_cells(chain.links.iter().map(|link| link.from[0].cell).collect())
            }
            Reason::Colors { clusters } => {
                some_cells(clusters.iter().flatten().map(|color| color[0].cell).collect())
            }
            Reason::Exclusion { cells, .. } => some_cells(cells.clone()),
            Reason::Deadly(deadly) => {
                let is_rectangle = deadly.pattern.len() == 4;
                let has_more = |&cell: &Cell| self.grid.candidates(cell).len() > 2 || is_rectangle;
                some_cells(deadly.pattern.iter().map(|part| part.cell).filter(has_more).collect())
            }
            Reason::Clues(_) | Reason::Sum(_) if picture.houses.is_empty() => {
                match &picture.clues[..] {
                    [clue] if !clue.cells().is_empty() => Whereabouts::Clue(clue.clone()),
                    _ if step.technique == Technique::NegativeConstraint => {
                        some_cells(picture.cells[..1].to_vec())
                    }
                    _ => Whereabouts::Cells(picture.cells),
                }
            }
            _ => Whereabouts::Houses(picture.houses),
        }
    }

    /// The technique and the digits to look for, with no cell given away.
    pub fn what_to_look_for(&self, step: &Step) -> String {
        let mut wording = Wording::of(step, self.grid, self.symbols);
        if step.technique.is_single()
            || wording.title == step.technique.name() && !step.technique.needs_clues()
        {
            wording.title = step.technique.name().to_owned();
            let changes = [&step.placements[..], &step.eliminations].concat();
            wording.name_in_title(self, digits_of(&changes));
        }
        wording.title
    }
}
