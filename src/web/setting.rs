//! A setter's edits, and the verdict that follows them.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::sheet::{Sheet, check_inside};
use super::showing::{Refusal, Reply, Studio};
use crate::board::{BoxShape, Cell, Clue, ClueKind, Digit, Geometry, Position, Puzzle};
use crate::diagnose::Finding;
use crate::format::{Format, Writer};
use crate::render::paper::Board;
use crate::render::report::fixes::instruction;
use crate::say;
use crate::tutor::Tutor;

#[derive(Deserialize)]
pub(super) struct Edit {
    /// With none, it starts from an empty 9x9.
    sheet: Option<Sheet>,
    /// In the order in which they were drawn.
    cells: Vec<Cell>,
    action: Option<Action>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Blank(usize),
    Give(Digit),
    BlankCell,
    /// Takes out the givens, or if there are none, the clues.
    Erase,
    Draw(ClueKind, Option<u32>),
    /// The cells join the region of the first.
    Region,
    /// A whole rule file.
    Text(String),
}

impl Edit {
    pub fn answer(self, studio: &mut Studio) -> Reply {
        let blank = |geometry| Sheet::from(Position::from(Puzzle::empty(geometry)));
        let mut sheet = self.sheet.unwrap_or_else(|| blank(Geometry::classic()));
        let (puzzle, cells) =
            (sheet.puzzle().clone(), self.cells.iter().copied().unique().collect_vec());
        check_inside(&puzzle, &cells, &[])?;
        let (geometry, mut sketch) = (puzzle.geometry(), sheet.sketch.take());
        let with_given = |digit| {
            let mut givens = puzzle.givens().clone();
            cells.iter().for_each(|&cell| givens[cell] = digit);
            puzzle.clone().with_givens(givens)
        };
        let with_clues = |is_dropped: &dyn Fn(&Clue) -> bool, new: Vec<Clue>| {
            let kept = geometry.clues().iter().filter(|it| !is_dropped(it)).cloned();
            puzzle.clone().with_geometry(geometry.with_clues(kept.chain(new))?)
        };
        let edited = match self.action {
            None => puzzle.clone(),
            Some(Action::Blank(size)) => {
                sketch = None;
                Puzzle::empty(Geometry::standard(size)?)
            }
            Some(Action::Text(text)) => {
                sketch = None;
                text.parse()?
            }
            Some(Action::Give(digit)) => with_given(Some(digit))?,
            Some(Action::BlankCell) => with_given(None)?,
            Some(Action::Erase) if cells.iter().any(|&it| puzzle.givens()[it].is_some()) => {
                with_given(None)?
            }
            Some(Action::Erase) => {
                with_clues(&|clue| clue.cells().iter().any(|it| cells.contains(it)), Vec::new())?
            }
            Some(Action::Draw(kind, value)) => {
                let new = drawn(kind, value, &cells);
                let is_redrawn = |old: &Clue| match kind {
                    ClueKind::Cage => {
                        old.kind() == kind && old.cells().iter().any(|it| cells.contains(it))
                    }
                    _ => {
                        old.kind().shape() == kind.shape()
                            && new.iter().any(|it| {
                                it.cells().iter().sorted().eq(old.cells().iter().sorted())
                            })
                    }
                };
                with_clues(&is_redrawn, new.clone())?
            }
            Some(Action::Region) => {
                let mut labels = sketch.take().unwrap_or_else(|| geometry.regions().clone());
                cells.iter().for_each(|&cell| labels[cell] = labels[cells[0]]);
                let finished = geometry.with_regions(&labels).ok();
                sketch = finished.is_none().then_some(labels);
                puzzle.clone().with_geometry(finished.unwrap_or_else(|| geometry.clone()))?
            }
        };
        let sheet = Sheet { sketch, ..Position::from(edited).into() };
        let mut text = String::new();
        Writer::new(Format::Rules).push(&mut text, &sheet.position)?;
        Ok(json!({ "view": studio.view(&board(&sheet)?), "text": text, "sheet": sheet }))
    }
}

/// A dot is drawn across its two cells, and a mark of one cell on each.
fn drawn(kind: ClueKind, value: Option<u32>, cells: &[Cell]) -> Vec<Clue> {
    match kind {
        ClueKind::Odd | ClueKind::Even => {
            cells.iter().map(|&cell| Clue::new(kind, [cell])).collect()
        }
        ClueKind::WhiteDot | ClueKind::BlackDot | ClueKind::X | ClueKind::V if cells.len() > 2 => {
            cells.windows(2).map(|pair| Clue::new(kind, pair)).collect()
        }
        _ => vec![Clue::new(kind, cells).with_value(value)],
    }
}

fn board(sheet: &Sheet) -> Result<Board, Refusal> {
    let (puzzle, faulty) = (sheet.puzzle(), sheet.game().clashes());
    if sheet.sketch.is_none() {
        return Ok(Board { faulty, ..Board::new(puzzle) });
    }
    let unwalled =
        puzzle.geometry().with_regions(&BoxShape { height: 1, width: puzzle.size() }.labels())?;
    Ok(Board {
        sketch: sheet.sketch.clone(),
        ..Board::new(&puzzle.clone().with_geometry(unwalled)?)
    })
}

#[derive(Deserialize)]
pub(super) struct Check {
    sheet: Sheet,
    /// The count alone comes far sooner.
    is_in_full: bool,
}

impl Check {
    pub fn answer(self, studio: &mut Studio) -> Reply {
        let (puzzle, mut own) = (self.sheet.puzzle(), board(&self.sheet)?);
        if self.sheet.sketch.is_some() {
            let (heading, text) =
                (say!("web-sketch"), say!("web-sketch-why", size = puzzle.size()));
            return Ok(
                json!({ "view": studio.view(&own), "heading": heading, "paragraphs": [text], "fixes": [] }),
            );
        }
        let (slide, diagnosis) = Tutor::with_solver(studio.solver).verdict(puzzle, self.is_in_full);
        let fixes = diagnosis.iter().filter_map(|it| match &it.finding {
            Finding::Multiple(ambiguity) => Some(&ambiguity.fixes),
            Finding::None(conflict) => Some(&conflict.fixes),
            _ => None,
        });
        let best = fixes.flat_map(|fixes| {
            let (additions, others) = fixes.shortlist();
            additions.into_iter().chain(others).map(|index| &fixes.list[index])
        });
        let fixes = best.map(|fix| json!({ "text": instruction(fix, puzzle), "sheet": Sheet::from(Position::from(fix.apply(puzzle))) }));
        own.faulty.extend(slide.faulty);
        (own.shaded, own.ambiguous) = (slide.shaded, slide.ambiguous);
        Ok(
            json!({ "view": studio.view(&own), "heading": slide.heading, "paragraphs": slide.paragraphs, "fixes": fixes.collect_vec() }),
        )
    }
}
