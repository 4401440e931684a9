//! A variant's clues as a terminal can show them: outlines, signs on edges, and letters with a key.

use itertools::Itertools;

use crate::board::ClueKind::*;
use crate::board::{Cell, Clue, Geometry, PerCell, Shape, are_joined};
use crate::say;
use crate::text::{Language, label};
use crate::wording::clue_name;

/// The letters that one cell shows. The key has every clue's cells in any case.
const MOST_TAGS: usize = 3;

/// What to draw for the clues of one geometry.
#[derive(Debug, Clone)]
pub struct Legend {
    /// For each cell, the outlined cage that it is in.
    cages: PerCell<Option<usize>>,
    /// A cage's total, and the letters of other clues.
    pub labels: PerCell<String>,
    /// The signs on each cell's top edge and on its left edge.
    pub signs: PerCell<[Option<char>; 2]>,
    /// What the signs stand for, and then a line for each letter and each clue outside the grid.
    pub key: Vec<String>,
}

impl Legend {
    /// The place of the top edge in `signs` and in [`outlines`](Self::outlines).
    pub const TOP: usize = 0;
    /// That of the left edge.
    pub const LEFT: usize = 1;

    /// Gives `None` if nothing is drawn.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        let size = geometry.size();
        let drawn = geometry.clues().iter().filter(|clue| clue.kind().is_drawn()).collect_vec();
        drawn.first()?;
        let (cages, signs) = (PerCell::filled(size, None), PerCell::filled(size, [None; 2]));
        let mut this =
            Self { cages, labels: PerCell::filled(size, String::new()), signs, key: Vec::new() };
        let (mut kinds, mut rest) = (Vec::new(), Vec::new());
        for (index, clue) in drawn.into_iter().enumerate() {
            match this.outline(clue, index).or_else(|| this.sign(clue)) {
                Some(()) => kinds.push(clue.kind()),
                None => rest.push(clue),
            }
        }
        let signs = kinds
            .into_iter()
            .dedup()
            .map(|kind| say!("legend-sign", kind = kind.name()))
            .join("; ");
        this.key.extend((!signs.is_empty()).then_some(signs));
        this.add_letters(&rest);
        Some(this)
    }

    fn outline(&mut self, clue: &Clue, index: usize) -> Option<()> {
        let is_free = clue.cells().iter().all(|&cell| self.cages[cell].is_none());
        (clue.kind() == Cage && is_free && are_joined(clue.cells().to_vec())).then_some(())?;
        clue.cells().iter().for_each(|&cell| self.cages[cell] = Some(index));
        self.labels[clue.cells()[0]] =
            clue.value().map(|total| total.to_string()).unwrap_or_default();
        Some(())
    }

    fn sign(&mut self, clue: &Clue) -> Option<()> {
        let (&[a, b], None) = (clue.cells(), clue.value()) else { return None };
        let is_in_row = a.row() == b.row();
        let sign = match clue.kind() {
            WhiteDot => 'o',
            BlackDot => '*',
            X => 'X',
            V => 'V',
            GreaterThan => [['^', 'v'], ['<', '>']][usize::from(is_in_row)][usize::from(a < b)],
            _ => return None,
        };
        let place = &mut self.signs[a.max(b)][usize::from(is_in_row)];
        place.is_none().then(|| *place = Some(sign))
    }

    /// The marks of one kind on single cells share a letter. A line's first cell has it in capitals.
    fn add_letters(&mut self, clues: &[&Clue]) {
        let (mut tags, mut letters) =
            (PerCell::filled(self.labels.size(), Vec::new()), (0..).map(letter));
        for same in clues.chunk_by(|a, b| a.kind() == b.kind() && a.kind().shape() == Shape::Cell) {
            let (first, shape) = (same[0], same[0].kind().shape());
            if matches!(shape, Shape::Lane | Shape::Side | Shape::Diagonal) {
                self.key.push(described(first));
                continue;
            }
            let letter = letters.next().unwrap_or_default();
            let heads = match first.kind() {
                Thermo => 1,
                Arrow => first.pill_and_shaft().0.len(),
                _ => 0,
            };
            for (at, &cell) in same.iter().flat_map(|clue| clue.cells()).unique().enumerate() {
                tags[cell].push(if at < heads { letter.to_uppercase() } else { letter.clone() });
            }
            let others =
                same[1..].iter().map(|clue| format!(" {}", clue.cells()[0].name())).join("");
            self.key.push(format!("{letter}: {}{others}", described(first)));
        }
        for (cell, tags) in tags.iter() {
            let gap = if tags.iter().any(|tag| tag.len() > 1) { "," } else { "" };
            self.labels[cell] += &tags.iter().take(MOST_TAGS).join(gap);
        }
        if clues.iter().any(|clue| matches!(clue.kind(), Thermo | Arrow)) {
            self.key.push(label("legend-capitals").to_owned());
        }
    }

    /// Whether any cage is outlined.
    pub fn has_cages(&self) -> bool {
        self.cages.values().iter().any(Option::is_some)
    }

    /// For the top edge of a place and then its left edge, which may lie just past the grid: whether
    /// a cage's outline runs there, or `None` if the edge is inside a cage.
    pub fn outlines(&self, row: usize, col: usize) -> [Option<bool>; 2] {
        let cage = |row: usize, col: usize| {
            (row.max(col) < self.cages.size()).then(|| self.cages[Cell::new(row, col)]).flatten()
        };
        [cage(row.wrapping_sub(1), col), cage(row, col.wrapping_sub(1))].map(|other| {
            (other != cage(row, col) || other.is_none()).then_some(other != cage(row, col))
        })
    }
}

/// a to z, and then aa.
fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    format!("{}{last}", (index / 26).checked_sub(1).map(letter).unwrap_or_default())
}

/// In English, its line in a rule file, which is the shortest way to say all of it.
fn described(clue: &Clue) -> String {
    if Language::current() == Language::english() {
        return clue.to_string();
    }
    let (name, value) = (clue_name(clue), clue.value().map(|value| value.to_string()));
    let value = value.filter(|value| !name.split(' ').any(|word| word == value));
    let has_path = matches!(clue.kind().shape(), Shape::Line | Shape::Arrow | Shape::Group)
        && clue.cells().len() > 2;
    let details = value
        .into_iter()
        .chain(clue.cells().iter().filter(|_| has_path).map(|cell| cell.name()))
        .join(" ");
    if details.is_empty() { name } else { format!("{name} ({details})") }
}
