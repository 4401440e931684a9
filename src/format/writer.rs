//! Writes collections in any format, and knows what each format can hold.

use super::layout::{self, spell};
use super::{
    Format, WriteError, fpuzzles, hodoku, opensudoku, pencilmarks, sdk, solo, sudokuwiki, sukaku,
    tidy, to_json,
};
use crate::board::{BoxShape, Cell, DigitSet, House, Position, Puzzle, Symbols};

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
        let symbols = &symbols_for(format, position);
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
            push_cells(out, format, puzzle, &Symbols::standard(puzzle.size()), label);
        }
        Ok(())
    }

    /// Appends whatever closes the collection.
    pub fn finish(self, out: &mut String) {
        if self.folder.is_some() {
            out.extend([opensudoku::FOLDER_END, opensudoku::END]);
        }
    }
}

impl Format {
    /// Whether the format can hold the size and all the rules of this puzzle.
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        lost_rule(self, puzzle).is_none()
    }

    /// Whether the format keeps a player's digits and pencil marks apart from the givens.
    pub fn keeps_progress(self) -> bool {
        use Format::*;
        matches!(self, Sdk | Json | Hodoku | Opensudoku | Fpuzzles | Sudokuwiki)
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

/// The puzzle's own symbols where the format can spell them and a reader can tell them from
/// blanks and frames, or else the standard ones.
fn symbols_for(format: Format, position: &Position) -> Symbols {
    let own = position.puzzle().symbols();
    let is_plain = |symbol: &String| {
        symbol.starts_with(tidy::is_symbol) && !symbol.contains(|c: char| c.is_ascii_punctuation())
    };
    let are_numbers = || own.as_slice().iter().all(|symbol| symbol.parse::<u8>().is_ok());
    let can_spell = match format {
        Format::Grid | Format::Csv => layout::are_single(own) || are_numbers(),
        Format::Sdm => false,
        Format::Sdk if position.placed().is_some() || position.marks().is_some() => false,
        _ => layout::are_single(own),
    };
    let is_usable = can_spell && own.as_slice().iter().all(is_plain);
    if is_usable { own.clone() } else { Symbols::standard(position.puzzle().size()) }
}

/// Whether the format's own way of writing cells fails to show the boxes or regions.
fn needs_map(format: Format, puzzle: &Puzzle) -> bool {
    let shape = puzzle.geometry().box_shape();
    match format {
        Format::Grid | Format::Ss | Format::Pencilmarks => shape.is_none_or(BoxShape::is_flat),
        _ => shape.is_none() || shape != BoxShape::usual(puzzle.size()),
    }
}

fn lost_rule(format: Format, puzzle: &Puzzle) -> Option<String> {
    use Format::*;
    let (geometry, size) = (puzzle.geometry(), puzzle.size());
    let extra: Vec<_> = geometry.extra_houses().map(|(house, _)| house).collect();
    let holds_extra = match format {
        Json | Fpuzzles => true,
        Solo => extra == [House::Diagonal(1), House::Diagonal(2)],
        _ => false,
    };
    let holds_regions = match format {
        Line | Grid | Csv | Pencilmarks | Json | Fpuzzles => true,
        Solo => solo::can_draw(puzzle),
        _ => !needs_map(format, puzzle),
    };
    let holds_lists = |lists: &[DigitSet]| match format {
        Fpuzzles => lists.iter().all(|list| !list.is_empty()),
        _ => matches!(format, Json | Sukaku),
    };
    if size != 9 && matches!(format, Hodoku | Opensudoku | Sudokuwiki) {
        Some(format!("a {size}x{size} grid"))
    } else if !holds_regions {
        Some(match geometry.box_shape() {
            Some(BoxShape { height, width }) => format!("boxes {height} high and {width} wide"),
            None => "these jigsaw regions".into(),
        })
    } else if let Some(house) = extra.first().filter(|_| !holds_extra) {
        Some(format!("the extra houses, such as {house}"))
    } else {
        let lists = puzzle.allowed().filter(|lists| !holds_lists(lists.values()));
        lists.map(|_| "the candidate lists of a Sukaku as rules".into())
    }
}
