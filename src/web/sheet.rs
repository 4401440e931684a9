//! A game as the page keeps it, which is stored in the browser.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::showing::Refusal;
use crate::board::{Candidate, Cell, DigitSet, Marks, PerCell, Position, Puzzle};
use crate::format;
use crate::render::paper::Board;
use crate::say;
use crate::tutor::{Game, PALETTE};

/// A position, with the jottings and colours that the stored format has no place for.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub(super) struct Sheet {
    /// Its marks are automatic candidates, if it has any.
    pub position: Position,
    pub centre: PerCell<DigitSet>,
    pub corner: PerCell<DigitSet>,
    /// A place in the palette, from 1.
    pub tints: PerCell<usize>,
    /// The setter's regions, while they do not yet make a grid.
    pub sketch: Option<PerCell<usize>>,
}

/// Each list has an entry for each cell, or is left out.
#[derive(Serialize, Deserialize)]
struct Stored {
    position: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    centre: Vec<DigitSet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corner: Vec<DigitSet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tints: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sketch: Vec<usize>,
}

impl TryFrom<Stored> for Sheet {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        fn fitted<T: Clone + Default>(values: Vec<T>, size: usize) -> PerCell<T> {
            PerCell::from_fn(size, |cell| values.get(cell.index(size)).cloned().unwrap_or_default())
        }
        let sheet =
            Self::from(format::from_json(&stored.position).map_err(|it| it.message().to_string())?);
        let (size, all) = (sheet.puzzle().size(), sheet.puzzle().geometry().digits());
        let [centre, corner] =
            [stored.centre, stored.corner].map(|it| fitted(it, size).map(|&list| list & all));
        let centre = PerCell::from_fn(size, |cell| centre[cell] | sheet.centre[cell]);
        let sketch = (!stored.sketch.is_empty()).then(|| fitted(stored.sketch, size));
        Ok(Self { centre, corner, tints: fitted(stored.tints, size), sketch, ..sheet })
    }
}

impl From<Sheet> for Stored {
    fn from(sheet: Sheet) -> Self {
        fn unless_blank<T: Clone + Default + PartialEq>(values: &PerCell<T>) -> Vec<T> {
            let is_blank = values.values().iter().all(|it| *it == T::default());
            if is_blank { Vec::new() } else { values.values().to_vec() }
        }
        Self {
            position: json!(format::to_json(&sheet.position)),
            centre: unless_blank(&sheet.centre),
            corner: unless_blank(&sheet.corner),
            tints: unless_blank(&sheet.tints),
            sketch: sheet.sketch.map(|it| it.values().to_vec()).unwrap_or_default(),
        }
    }
}

/// A player's notes become centre marks.
impl From<Position> for Sheet {
    fn from(position: Position) -> Self {
        let size = position.puzzle().size();
        let none = PerCell::filled(size, DigitSet::EMPTY);
        let (centre, position) = match position.marks() {
            Some(Marks::Notes(lists)) => (lists.clone(), unmarked(&position)),
            _ => (none.clone(), position),
        };
        Self { position, centre, corner: none, tints: PerCell::filled(size, 0), sketch: None }
    }
}

pub(super) fn unmarked(position: &Position) -> Position {
    Position::from(position.puzzle().clone())
        .with_placed(position.digits())
        .expect("they are its own digits")
}

impl Sheet {
    pub fn puzzle(&self) -> &Puzzle {
        self.position.puzzle()
    }

    pub fn game(&self) -> Game {
        Game::new(self.position.clone(), false)
    }

    /// The position as a file holds it, and as the tutor sees it: both kinds of jotting are notes.
    pub fn noted(&self) -> Position {
        let notes =
            PerCell::from_fn(self.puzzle().size(), |cell| self.centre[cell] | self.corner[cell]);
        match self.position.marks().is_some() || notes.values().iter().all(|list| list.is_empty()) {
            true => self.position.clone(),
            false => self
                .position
                .clone()
                .with_marks(Marks::Notes(notes))
                .expect("they are its own digits"),
        }
    }

    pub fn board(&self) -> Board {
        let game = self.game();
        let tints = self
            .tints
            .iter()
            .filter_map(|(cell, tint)| Some((cell, *PALETTE.get(tint.checked_sub(1)?)?)));
        let board = Board {
            digits: game.digits(),
            faulty: game.clashes(),
            tints: tints.collect(),
            ..Board::new(self.puzzle())
        };
        match game.has_automatic_marks() {
            true => Board { candidates: game.marks(), ..board },
            false => Board { centre: self.centre.clone(), corner: self.corner.clone(), ..board },
        }
    }
}

/// Refuses what lies outside a puzzle, before anything looks it up.
pub(super) fn check_inside(
    puzzle: &Puzzle,
    cells: &[Cell],
    claims: &[Candidate],
) -> Result<(), Refusal> {
    let (size, cells) =
        (puzzle.size(), cells.iter().copied().chain(claims.iter().map(|it| it.cell)));
    let fits = cells.into_iter().all(|it| it.is_inside(size))
        && claims.iter().all(|it| it.digit.get() <= size);
    if fits { Ok(()) } else { Err(say!("web-outside", size).into()) }
}
