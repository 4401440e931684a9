//! Checking that a clue is well formed, and giving it the one form in which equal clues compare equal.

use itertools::Itertools;

use super::data::{Clue, ClueKind};
use super::facts::{Shape, Value};
use super::fault::ClueFault;
use super::places::{Side, square_at};

/// A 25x25 grid has 1,200 edges to put dots on.
pub(crate) const MAX_CLUES: usize = 5000;
/// The cells of all the clues of a puzzle, counted again for each.
pub(crate) const MAX_CLUE_CELLS: usize = 25_000;
const MAX_VALUE: u32 = 1_000_000;
const LONGEST_PILL: usize = 4;

impl Clue {
    /// The clue as a grid of this size holds it.
    pub(crate) fn fitted(mut self, size: usize) -> Result<Self, ClueFault> {
        let facts = self.kind.facts();
        if let Some(&cell) = self.cells.iter().find(|cell| !cell.is_inside(size)) {
            return Err(ClueFault::Outside { cell, size });
        }
        if self.value > Some(MAX_VALUE) {
            return Err(ClueFault::Value { most: MAX_VALUE });
        }
        let has_its_value = match facts.value {
            Value::Never => self.value.is_none(),
            Value::Always => self.value.is_some(),
            Value::Usually(usual) => {
                self.value.take_if(|value| *value == usual(size));
                true
            }
        };
        if facts.shape.is_unordered() {
            self.cells.sort();
        }
        self.digits.sort();
        if !has_its_value || !self.has_its_shape(size) {
            return Err(ClueFault::Layout(facts.name));
        }
        self.fault(size).map_or(Ok(self), Err)
    }

    fn has_its_shape(&self, size: usize) -> bool {
        let (shape, cells) = (self.kind.facts().shape, &self.cells[..]);
        let has_cells = match shape {
            Shape::Grid => cells.is_empty(),
            Shape::Cell => cells.len() == 1,
            Shape::Group | Shape::Diagonal => !cells.is_empty(),
            Shape::Line => cells.len() > 1,
            Shape::Arrow => self.value != Some(0) && !self.pill_and_shaft().1.is_empty(),
            Shape::Edge | Shape::Sign | Shape::Twins => cells.len() == 2,
            Shape::Corner => cells
                .first()
                .and_then(|&corner| square_at(corner, size))
                .is_some_and(|it| it == cells),
            Shape::Lane | Shape::Side => Side::of(cells).is_some() && cells.len() == size,
        };
        let has_digits = match shape {
            Shape::Corner => (1..=cells.len()).contains(&self.digits.len()),
            _ => self.digits.is_empty(),
        };
        has_cells && has_digits && self.digits.iter().all(|digit| digit.get() <= size)
    }

    fn fault(&self, size: usize) -> Option<ClueFault> {
        let repeated = self.cells.iter().tuple_windows().find(|(a, b)| a == b);
        match (self.kind.facts().shape, &self.cells[..]) {
            _ if repeated.is_some() => repeated.map(|(&cell, _)| ClueFault::Repeated(cell)),
            (Shape::Edge | Shape::Sign, &[a, b]) if a.distance(b) != 1 => {
                Some(ClueFault::Apart([a, b]))
            }
            (Shape::Arrow, _) if self.pill_and_shaft().0.len() > LONGEST_PILL => {
                Some(ClueFault::Pill { most: LONGEST_PILL })
            }
            _ if matches!(self.kind, ClueKind::Entropic | ClueKind::Modular) => {
                (!size.is_multiple_of(3)).then_some(ClueFault::Thirds(size))
            }
            _ => None,
        }
    }
}
