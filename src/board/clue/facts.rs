//! The columns of the table of clues.

use super::cases::Form;
use super::condition::Condition;
use super::data::Clue;
use crate::board::Cell;

/// All that is known of one kind of clue.
pub(crate) struct Facts {
    pub name: &'static str,
    pub shape: Shape,
    pub value: Value,
    /// Its meaning.
    pub conditions: fn(&Clue, &Setting) -> Vec<Condition>,
    /// The rest of its meaning, if it has a [`Condition::Whole`].
    pub whole: Option<Whole>,
}

pub(crate) struct Whole {
    /// The definition, given the size of the grid and the digits of the condition's cells.
    pub holds: fn(&Clue, usize, &[usize]) -> bool,
    /// All that `holds` needs to know of the first few digits, so that a checker can treat alike
    /// the beginnings that have the same gist.
    pub gist: fn(&Clue, usize, &[usize]) -> Vec<usize>,
    pub form: fn(&Clue, usize) -> Form,
}

/// How a clue's cells lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// It has none: it is a rule of the whole grid.
    Grid,
    Cell,
    /// Different cells, in no order.
    Group,
    Line,
    /// A circle or a pill, and then a shaft.
    Arrow,
    /// Two neighbours, in no order.
    Edge,
    /// Two neighbours, in order.
    Sign,
    /// Any two cells.
    Twins,
    /// The four cells round a corner.
    Corner,
    /// Cells that a number outside the grid points along.
    Diagonal,
    /// A row or a column.
    Lane,
    /// A row or a column, from one of its ends.
    Side,
}

impl Shape {
    pub fn is_unordered(self) -> bool {
        matches!(self, Self::Group | Self::Edge | Self::Twins | Self::Corner | Self::Lane)
    }
}

/// Whether a clue has a number.
#[derive(Clone, Copy)]
pub(crate) enum Value {
    Never,
    Always,
    /// Without one, it has this one in a grid of that size.
    Usually(fn(usize) -> u32),
}

/// What a clue's meaning may depend on.
pub(crate) struct Setting<'a> {
    pub size: usize,
    /// The region of each cell, in reading order.
    pub regions: &'a [usize],
    /// All the clues of the puzzle.
    pub clues: &'a [Clue],
}

impl Setting<'_> {
    /// Each two cells of which the second is so many rows and columns from the first.
    pub fn pairs<const N: usize>(&self, moves: [[isize; 2]; N]) -> impl Iterator<Item = [Cell; 2]> {
        Cell::all(self.size).flat_map(move |cell| {
            moves
                .into_iter()
                .filter_map(move |step| Some([cell, cell.ray(step, self.size).nth(1)?]))
        })
    }

    /// Each two cells that share an edge, in reading order.
    pub fn neighbours(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs([[0, 1], [1, 0]])
    }
}
