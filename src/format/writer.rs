//! Writes collections in any format.

use super::capacity::{lost_rule, needs_map};
use super::layout::{self, spell};
use super::{
    Format, WriteError, fpuzzles, hodoku, opensudoku, pencilmarks, sdk, solo, sudokuwiki, sukaku,
    to_json,
};
use crate::board::{Cell, House, Position, Puzzle, Symbols};

const REGION_LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Writes puzzles one after another in one format.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    has_written: bool,
    /// The name of the OpenSudoku folder that is open.
    folder: Option<String>,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub fn new(format: Format) -> Self {
        Self { format, has_written: false, folder: None }
    }

    /// Appends a position, or appends nothing if the format would lose one of its rules.
    pub fn push(&mut self, out: &mut String, position: &Position) -> Result<(), WriteError> {
        use Format::*;
        let (format, puzzle) = (self.format, position.puzzle());
        if let Some(lost) = lost_rule(format, puzzle) {
            return Err(WriteError { format, lost });
        }
        let follows_another = std::mem::replace(&mut self.has_written, true);
        if follows_another && matches!(format, Grid | Sdk | Ss | Csv | Pencilmarks) {
            out.push('\n');
        }
        let standard = Symbols::standard(puzzle.size());
        let symbols = if format.keeps_symbols(position) { puzzle.symbols() } else { &standard };
        let given =
            |cell: Cell| spell(puzzle.givens()[cell], symbols, blank(format, puzzle, symbols));
        match format {
            Line | Sdm | Grid | Ss | Csv => push_cells(out, format, puzzle, symbols, given),
            Sdk => sdk::write(out, position, symbols),
            Json => {
                out.extend([&serde_json::to_string(&to_json(position)).unwrap_or_default(), "\n"])
            }
            Pencilmarks => pencilmarks::write(out, position, symbols),
            Sukaku => sukaku::write(out, position),
            Hodoku => hodoku::write(out, position),
            Solo => solo::write(out, puzzle),
            Fpuzzles => fpuzzles::write(out, position),
            Sudokuwiki => sudokuwiki::write(out, position),
            Opensudoku => {
                let name = puzzle.title().unwrap_or("Puzzles");
                if self.folder.as_deref() != Some(name) {
                    out.push_str(if follows_another {
                        opensudoku::FOLDER_END
                    } else {
                        opensudoku::HEAD
                    });
                    opensudoku::write_folder(out, self.folder.insert(name.to_owned()));
                }
                opensudoku::write_game(out, position);
            }
        }
        if needs_map(format, puzzle) && matches!(format, Line | Grid | Csv | Pencilmarks) {
            if format == Line {
                out.pop();
            }
            out.push(if format == Line { ' ' } else { '\n' });
            let label = |cell: Cell| &REGION_LABELS[puzzle.geometry().regions()[cell]..][..1];
            push_cells(out, format, puzzle, &standard, label);
        }
        Ok(())
    }

    /// What must follow the puzzles written so far, to close the collection.
    pub fn closing(&self) -> &'static str {
        if self.folder.is_some() { opensudoku::CLOSING } else { "" }
    }
}

fn push_cells<'a>(
    out: &mut String,
    format: Format,
    puzzle: &Puzzle,
    symbols: &Symbols,
    text: impl Fn(Cell) -> &'a str,
) {
    let (geometry, size) = (puzzle.geometry(), puzzle.size());
    match format {
        Format::Line | Format::Sdm => {
            out.extend(geometry.cells().map(text));
            out.push('\n');
        }
        Format::Csv => {
            for row in 0..size {
                layout::push_joined(out, (0..size).map(|col| text(Cell::new(row, col))), ",");
                out.push('\n');
            }
        }
        Format::Ss => layout::push_rows(out, geometry, 1, "", text),
        _ => layout::push_rows(out, geometry, symbols.width(), " ", text),
    }
}

fn blank(format: Format, puzzle: &Puzzle, symbols: &Symbols) -> &'static str {
    // A grid with an empty edge could be taken for a smaller one in a margin.
    let has_empty_edge = || {
        let last = puzzle.size() - 1;
        let edges = [0, last].map(|at| [House::Row(at as u8 + 1), House::Column(at as u8 + 1)]);
        let is_empty = |&house: &House| {
            puzzle.geometry().cells_of(house).iter().all(|&cell| puzzle.givens()[cell].is_none())
        };
        edges.iter().flatten().any(is_empty)
    };
    match format {
        Format::Csv if !has_empty_edge() => "",
        Format::Csv if symbols.is_standard() => "0",
        Format::Sdm => "0",
        _ => ".",
    }
}
