//! A player's moves.

use std::time::Duration;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::sheet::{Sheet, check_inside, unmarked};
use super::showing::{Refusal, Reply, Studio};
use crate::board::{Candidate, Cell, ClueKind, Digit, DigitSet, Grid, Marks, PerCell, Position};
use crate::render::paper::Board;
use crate::say;
use crate::tutor::{PALETTE, Summary};
use crate::wording::Role;

#[derive(Deserialize)]
pub(super) struct Move {
    sheet: Sheet,
    /// The selection.
    cells: Vec<Cell>,
    action: Option<Action>,
    /// The digit to pick out, if not that of the one selected cell.
    highlight: Option<Digit>,
    #[serde(default)]
    summary: Summary,
    #[serde(default)]
    seconds: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Pen(Digit),
    Centre(Digit),
    Corner(Digit),
    Erase,
    Colour,
    Automatic,
    Restart,
    /// The doubtful cells are right.
    Confirm,
    /// Take over what a slide shows.
    Adopt(Work),
}

/// The digits of a grid, and its candidates if they are to be shown.
#[derive(serde::Serialize, Deserialize)]
pub(super) struct Work {
    digits: Vec<Option<Digit>>,
    candidates: Option<Vec<DigitSet>>,
}

impl Work {
    pub fn of(grid: &Grid, shows_candidates: bool) -> Self {
        Self {
            digits: grid.digits().values().to_vec(),
            candidates: shows_candidates.then(|| grid.candidate_lists().values().to_vec()),
        }
    }
}

impl Move {
    pub fn answer(mut self, studio: &mut Studio) -> Reply {
        let digit = match self.action {
            Some(Action::Pen(digit) | Action::Centre(digit) | Action::Corner(digit)) => Some(digit),
            _ => self.highlight,
        };
        check_inside(
            self.sheet.puzzle(),
            &self.cells,
            Vec::from_iter(digit.map(|it| Cell::new(0, 0).with(it))).as_slice(),
        )?;
        self.cells = self.cells.iter().copied().unique().collect();
        let (before, action) = (self.sheet.position.digits(), self.action.take());
        let is_pen = matches!(action, Some(Action::Pen(_)));
        let refusal = action.map(|action| self.act(action)).transpose()?.flatten();

        let (mut game, mut board) = (self.sheet.game(), self.sheet.board());
        let selected = self.cells.iter().exactly_one().ok().copied();
        highlight(&mut board, self.highlight.or(selected.and_then(|cell| game.digits()[cell])));
        let is_solved = game.is_solved();
        let mut status = Vec::from_iter(refusal.or(game.breach()));
        if is_solved {
            status = self.summary.sentences(Duration::from_secs(self.seconds.min(u32::MAX.into())));
        } else if status.is_empty() && !board.faulty.is_empty() {
            status.push(say!("web-clash"));
        }
        let is_caged = |cell: &Cell| {
            game.puzzle().geometry().clues().iter().any(|it| {
                it.kind() == ClueKind::Cage && it.value().is_some() && it.cells().contains(cell)
            })
        };
        let cage = selected.filter(is_caged).map(|cell| {
            game.cursor = cell;
            game.combinations().join(" ")
        });
        let is_new = |it: &Candidate| is_pen && before[it.cell] != Some(it.digit);
        Ok(json!({
            "view": studio.view(&board),
            "isSolved": is_solved,
            "isAutomatic": game.has_automatic_marks(),
            "status": status,
            "doubt": game.doubt(),
            "doubtful": game.puzzle().doubtful(),
            "cage": cage,
            "entered": board.digits.entries().filter(is_new).collect_vec(),
            "sheet": self.sheet,
        }))
    }

    /// Gives the reason if the move was refused in every cell.
    fn act(&mut self, action: Action) -> Result<Option<String>, Refusal> {
        let (mut game, sheet, cells) = (self.sheet.game(), &mut self.sheet, &self.cells);
        let open =
            cells.iter().copied().filter(|&cell| game.digits()[cell].is_none()).collect_vec();
        let (doubtful, mut entries) = (game.puzzle().doubtful().to_vec(), Vec::new());
        match action {
            Action::Pen(digit) => {
                let is_there = cells
                    .iter()
                    .all(|cell| game.digits()[*cell] == Some(digit) && !doubtful.contains(cell));
                entries.extend(
                    cells.iter().map(|&cell| (cell, Some(digit).filter(|_| !is_there), false)),
                );
            }
            Action::Centre(digit) | Action::Corner(digit) if game.has_automatic_marks() => {
                let marks = game.marks();
                let is_anywhere = open.iter().any(|&cell| marks[cell].contains(digit));
                let changed =
                    open.iter().filter(|&&cell| marks[cell].contains(digit) == is_anywhere);
                entries.extend(changed.map(|&cell| (cell, Some(digit), true)));
            }
            Action::Centre(digit) => toggle(&mut sheet.centre, &open, digit),
            Action::Corner(digit) => toggle(&mut sheet.corner, &open, digit),
            Action::Erase => {
                let own = cells.iter().filter(|&&cell| {
                    doubtful.contains(&cell)
                        || sheet.position.placed().is_some_and(|it| it[cell].is_some())
                });
                entries.extend(own.map(|&cell| (cell, None, false)));
                let has_marks =
                    open.iter().any(|&cell| !(sheet.centre[cell] | sheet.corner[cell]).is_empty());
                for &cell in cells.iter().filter(|_| entries.is_empty()) {
                    (sheet.centre[cell], sheet.corner[cell]) = Default::default();
                    sheet.tints[cell] = if has_marks { sheet.tints[cell] } else { 0 };
                }
            }
            Action::Colour => {
                let next = cells
                    .first()
                    .map_or(0, |&cell| sheet.tints[cell].wrapping_add(1) % (PALETTE.len() + 1));
                cells.iter().for_each(|&cell| sheet.tints[cell] = next);
            }
            Action::Automatic => game.toggle_automatic_marks(),
            Action::Confirm => game.confirm(),
            Action::Restart => {
                *sheet = Position::from(sheet.puzzle().clone()).into();
                game = sheet.game();
            }
            Action::Adopt(work) => {
                let position = unmarked(&sheet.position).with_placed(PerCell::new(work.digits)?)?;
                sheet.position = match work.candidates {
                    Some(lists) => position.with_marks(Marks::Candidates(PerCell::new(lists)?))?,
                    None => position,
                };
                game = sheet.game();
            }
        }
        let enter = |(cell, digit, is_pencil)| {
            game.cursor = cell;
            game.enter(digit, is_pencil)
        };
        let outcomes = entries.into_iter().map(enter).collect_vec();
        sheet.position = game.position().clone();
        let refusals: Option<Vec<_>> = outcomes.into_iter().map(Result::err).collect();
        Ok(refusals.and_then(|all| all.first().map(ToString::to_string)))
    }
}

/// Adds a mark to all the cells, or takes it away if they all have it.
fn toggle(lists: &mut PerCell<DigitSet>, cells: &[Cell], digit: Digit) {
    let is_everywhere = cells.iter().all(|&cell| lists[cell].contains(digit));
    for &cell in cells {
        lists[cell] = if is_everywhere { lists[cell] - digit } else { lists[cell] | digit };
    }
}

fn highlight(board: &mut Board, digit: Option<Digit>) {
    let shown = |cell: Cell| {
        board.digits[cell].map_or(
            board.candidates[cell] | board.centre[cell] | board.corner[cell],
            DigitSet::from,
        )
    };
    let places = digit.into_iter().cartesian_product(board.puzzle.geometry().cells());
    let lit = places
        .filter(|&(digit, cell)| shown(cell).contains(digit))
        .map(|(digit, cell)| cell.with(digit))
        .collect_vec();
    board.picture.mark(lit, Role::Pattern);
}
