//! What each format can hold.

use itertools::Itertools;

use super::Format::{self, *};
use super::{alphabet, layout, solo, tidy};
use crate::board::{BoxShape, DigitSet, House, Position, Puzzle};

impl Format {
    /// Whether the format can hold the size and all the rules of this puzzle.
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        lost_rule(self, puzzle).is_none()
    }

    /// Whether the format is written in this position's own symbols, and not the standard ones.
    /// It must be able to spell them, and a reader to tell them from blanks, frames and each other.
    pub fn keeps_symbols(self, position: &Position) -> bool {
        let own = position.puzzle().symbols();
        if own.is_standard() || self == Json {
            return true;
        }
        let is_plain = |symbol: &String| {
            symbol.starts_with(tidy::is_symbol)
                && !symbol.contains(|c: char| c.is_ascii_punctuation())
        };
        let are_numbers = || own.as_slice().iter().all(|symbol| symbol.parse::<u8>().is_ok());
        let has_room = match self {
            Grid | Csv => layout::are_single(own) || are_numbers(),
            Sdk if position.placed().is_some() || position.marks().is_some() => false,
            Line | Sdk | Ss | Pencilmarks => layout::are_single(own),
            _ => false,
        };
        let has_twins =
            own.as_slice().iter().array_combinations().any(|[a, b]| alphabet::same(a, b));
        has_room && !has_twins && own.as_slice().iter().all(is_plain)
    }

    /// Whether the format keeps a player's digits and pencil marks apart from the givens.
    pub fn keeps_progress(self) -> bool {
        matches!(self, Sdk | Json | Hodoku | Opensudoku | Fpuzzles | Sudokuwiki)
    }
}

/// Whether the format's own way of writing cells fails to show the boxes or regions.
pub(super) fn needs_map(format: Format, puzzle: &Puzzle) -> bool {
    let shape = puzzle.geometry().box_shape();
    match format {
        Format::Grid | Format::Ss | Format::Pencilmarks => shape.is_none_or(BoxShape::is_flat),
        _ => shape.is_none() || shape != BoxShape::usual(puzzle.size()),
    }
}

pub(super) fn lost_rule(format: Format, puzzle: &Puzzle) -> Option<String> {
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
