//! The columns of the table of formats.

use super::xml::Document;
use crate::board::{Clue, DigitSet, Geometry, House, Position, Puzzle, Symbols};
use crate::format::base::Format;
use crate::format::draft::{Reading, Settings};
use crate::format::input::{Input, Line};
use crate::format::json::Node;

/// All that is known of one format.
pub struct Facts {
    pub name: &'static str,
    pub other_names: &'static [&'static str],
    /// A layout that has to be guessed has none.
    pub reads: &'static [Read],
    /// The formats that are read too when the caller names this one.
    pub also_reads: &'static [Format],
    /// `None` for a format that is only read.
    pub write: Option<Write>,
    pub spacing: Spacing,
    pub is_classic_only: bool,
    /// Whether it can hold this puzzle's boxes or regions.
    pub holds_partition: fn(&Puzzle) -> bool,
    pub holds_extra_houses: fn(&[House]) -> bool,
    pub holds_clue: fn(&Clue, &Geometry) -> bool,
    /// Whether it can hold these lists as the rules of a Sukaku.
    pub holds_lists: fn(&[DigitSet]) -> bool,
    /// Whether it can spell this position's own symbols.
    pub holds_symbols: fn(&Position) -> bool,
    pub holds_work: Work,
}

/// A reader, which gives `None` for what is not its own. Readers of one kind are tried in the order
/// of the table, and all of them before any layout is guessed.
pub enum Read {
    /// Of one line, which may be a string in JSON.
    Line(Trial, ReadLine),
    /// Of the lines in view. It says how many it takes up.
    Lines(ReadLines),
    /// Of an object, at any depth of some JSON.
    Object(fn(&Node) -> Option<Reading>),
    /// Of an object that holds several puzzles.
    Collection(fn(&Node) -> Option<Vec<Reading>>),
    /// Of more lines than may be in view. It takes them from the input.
    Stream(fn(&mut Input) -> Option<Reading>),
    /// Of an XML document.
    Xml(fn(&Document, &Settings) -> Option<Vec<Reading>>),
}

pub type ReadLine = fn(&Line, &Settings) -> Option<Reading>;
pub type ReadLines = fn(&[Line], &Settings) -> Option<(Reading, usize)>;

/// How a line shows its format, in the order of trial.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trial {
    /// It has signs that no other has.
    Signs,
    /// A link has a parameter that holds the cells.
    CellsInLink,
    /// It is a link to a certain site, or the payload of one.
    Link,
    /// It has the shape of a program's code for a game.
    GameId,
    /// It starts in a certain way.
    Prefix,
}

pub enum Write {
    /// Appends one position, in symbols that the format can hold.
    Each(fn(&mut String, &Position, &Symbols)),
    /// For a format that has all its positions in one document.
    Document {
        /// Appends a position. The writer keeps the name of the section that is open, if one is.
        push: fn(&mut String, &Position, &mut Option<String>),
        closing: &'static str,
    },
}

/// How one puzzle follows another.
#[derive(PartialEq)]
pub enum Spacing {
    LineEach,
    EmptyLineBetween,
    /// The format has its own syntax for that.
    Own,
    /// It holds just one.
    Alone,
}

/// What becomes of a player's digits and pencil marks.
#[derive(PartialEq)]
pub enum Work {
    Lost,
    AsGivens,
    Kept,
}
