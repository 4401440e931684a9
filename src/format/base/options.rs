//! The formats, and what a caller may say about the input.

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
    /// More rules, each as a line of a rule file, such as `cage 10 r1c1 r1c2`.
    pub rules: Vec<String>,
    /// The alphabet in order: a grapheme each, or symbols with commas or spaces between them.
    pub symbols: Option<String>,
    /// What lists of candidates mean.
    pub marks: Option<MarksKind>,
    /// Whether the rules that are understood are all the rules, so that nothing is
    /// [unread](crate::Puzzle::unread).
    pub ignore_unread: bool,
}

/// What a cell's list of candidates means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarksKind {
    /// The lists are part of the puzzle, as in a Sukaku.
    Rules,
    /// The lists are all that the player has left.
    All,
    /// The lists are jottings, which eliminate nothing.
    Notes,
}

impl MarksKind {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::Rules, Self::All, Self::Notes];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::All => "all",
            Self::Notes => "notes",
        }
    }
}

impl fmt::Display for MarksKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for MarksKind {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Vocabulary::new("marks", Self::ALL.iter().map(|&kind| (kind.name(), kind))).one(name)
    }
}

/// A way of writing puzzles down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One puzzle a line.
    Line,
    /// Rows of cells, plain or in a frame.
    Grid,
    /// The `.sdk` files of SudoCue and SadMan Sudoku.
    Sdk,
    /// The `.ss` files of Simple Sudoku.
    Ss,
    /// One puzzle a line, with `0` for a blank.
    Sdm,
    /// A spreadsheet's rows.
    Csv,
    /// The stored format; as input, also other JSON and array literals.
    Json,
    /// A grid with a list of candidates in each open cell.
    Pencilmarks,
    /// One character for each candidate of each cell.
    Sukaku,
    /// A HoDoKu library line.
    Hodoku,
    /// OpenSudoku's XML.
    Opensudoku,
    /// A game id of Simon Tatham's Solo.
    Solo,
    /// An f-puzzles link; as input, also a SudokuPad link.
    Fpuzzles,
    /// A SudokuWiki link; as input, also a Sudoku Exchange link.
    Sudokuwiki,
    /// The JSON of ipuz, which is only read.
    Ipuz,
    /// A state or a link of sudoku.coach. It is only read.
    Coach,
    /// A Penpa+ link. It is only read.
    Penpa,
    /// A puzz.link or pzv.jp link. It is only read.
    Puzzlink,
    /// A file of puzz.link's editor. It is only read.
    Pzprv3,
    /// A backup of LibreSudoku. It is only read.
    Libresudoku,
    /// A saved game of GNOME Sudoku. It is only read.
    Gnome,
    /// A saved game of KSudoku. It is only read.
    Ksudoku,
    /// A `.1gsudoku` collection. It is only read.
    Gsudoku,
    /// A MiniZinc array. It is only read.
    Minizinc,
    /// LaTeX's `sudoku` package, or a table. It is only read.
    Latex,
    /// An HTML table. It is only read.
    Html,
    /// A grid, and then a rule a line.
    Rules,
    /// The constraints of Interactive Sudoku Solver. They are only read.
    Iss,
    /// A killer as 81 characters, or as SumoCue's 81 numbers. It is only read.
    Killer,
    /// A photo or a screenshot, as PNG, JPEG or WebP. It is only read.
    Picture,
}
