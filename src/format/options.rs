//! The names of formats, and what a caller may say about the input.

use std::fmt;
use std::str::FromStr;

use crate::board::BoxShape;
use crate::text::{UnknownName, Vocabulary};

/// What the caller knows about the input. Each field overrides what the text says or suggests.
#[derive(Debug, Default, Clone)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of detection.
    pub from: Option<Format>,
    /// The shape of the boxes.
    pub box_shape: Option<BoxShape>,
    /// The text of a jigsaw map: one label a cell.
    pub regions: Option<String>,
    /// Whether both long diagonals are houses.
    pub diagonal: bool,
    /// Whether the windows of a Windoku are houses.
    pub windoku: bool,
    /// The alphabet in order: a grapheme each, or symbols with commas or spaces between them.
    pub symbols: Option<String>,
    /// What lists of candidates mean.
    pub marks: Option<MarksKind>,
}

macro_rules! named {
    ($(#[$meta:meta])* $Type:ident $kind:literal { $($(#[$doc:meta])* $Variant:ident = $name:literal $(| $alias:literal)*,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $Type {
            $($(#[$doc])* $Variant,)*
        }

        impl $Type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$Variant),*];

            /// The name on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)*
                }
            }
        }

        impl fmt::Display for $Type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $Type {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                let names = [$(($name, Self::$Variant), $(($alias, Self::$Variant),)*)*];
                Vocabulary::new($kind, names).one(name)
            }
        }
    };
}

named! {
    /// What a cell's list of candidates means.
    #[non_exhaustive]
    MarksKind "marks" {
        /// The lists are part of the puzzle, as in a Sukaku.
        Rules = "rules",
        /// The lists are all that the player has left.
        All = "all",
        /// The lists are jottings, which eliminate nothing.
        Notes = "notes",
    }
}

named! {
    /// A way of writing puzzles down. Each can be read and written.
    #[non_exhaustive]
    Format "format" {
        /// One puzzle a line.
        Line = "line" | "sumocue",
        /// Rows of cells, plain or in a frame.
        Grid = "grid" | "markdown",
        /// The `.sdk` files of SudoCue and SadMan Sudoku.
        Sdk = "sdk",
        /// The `.ss` files of Simple Sudoku.
        Ss = "ss",
        /// One puzzle a line, with `0` for a blank.
        Sdm = "sdm",
        /// A spreadsheet's rows.
        Csv = "csv" | "tsv",
        /// The stored format; as input, also other JSON and array literals.
        Json = "json",
        /// A grid with a list of candidates in each open cell.
        Pencilmarks = "pencilmarks" | "sdx",
        /// One character for each candidate of each cell.
        Sukaku = "sukaku",
        /// A HoDoKu library line.
        Hodoku = "hodoku",
        /// OpenSudoku's XML.
        Opensudoku = "opensudoku",
        /// A game id of Simon Tatham's Solo.
        Solo = "solo",
        /// An f-puzzles link; as input, also a SudokuPad link.
        Fpuzzles = "fpuzzles" | "sudokupad",
        /// A SudokuWiki link; as input, also a Sudoku Exchange link.
        Sudokuwiki = "sudokuwiki",
    }
}

impl Format {
    /// Whether a collection in this format has one puzzle on each line.
    pub fn is_one_per_line(self) -> bool {
        use Format::*;
        matches!(self, Line | Sdm | Sukaku | Hodoku | Solo | Fpuzzles | Sudokuwiki)
    }
}
