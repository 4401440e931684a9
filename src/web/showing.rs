//! Boards and slides, as the page takes them.

use std::fmt::Display;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::board::{Cell, DigitSet, Grid, PerCell, Puzzle};
use crate::render::paper::{Board, Gallery, rule_sentences};
use crate::say;
use crate::search::Solver;
use crate::text::{and, quoted, retold};
use crate::tutor::Slide;
use crate::wording::{Role, Wording, clue_name, plain_rule};

/// The lines of an argument that each get a drawing.
const MOST_DRAWN_LINKS: usize = 30;

pub(super) type Reply = Result<Value, Refusal>;

/// Why a request was not met, in words for the user.
pub(super) struct Refusal(pub String);

impl<T: Display> From<T> for Refusal {
    fn from(fault: T) -> Self {
        Self(fault.to_string())
    }
}

/// What one call works with.
pub(super) struct Studio {
    pub solver: Solver,
    pub gallery: Gallery,
}

impl Studio {
    /// A board that can be touched, with each cell in words for those who cannot see it.
    pub fn view(&mut self, board: &Board) -> Value {
        let puzzle = &board.puzzle;
        json!({
            "size": puzzle.size(),
            "symbols": puzzle.symbols().as_slice(),
            "title": puzzle.title(),
            "frame": board.frame(),
            "drawing": board.draw(&mut self.gallery),
            "labels": puzzle.geometry().cells().map(|cell| label(board, cell)).collect_vec(),
            "rules": rules(puzzle),
        })
    }

    /// A tutor's slide, drawn on this board.
    pub fn slide(&mut self, own: &Board, slide: &Slide) -> Value {
        let mut board = Board { shaded: slide.shaded.clone(), ..own.clone() };
        board.faulty.extend(&slide.faulty);
        board.ambiguous.clone_from(&slide.ambiguous);
        let is_used_to_them = own.candidates.values().iter().any(|list| !list.is_empty());
        let Some((grid, marks)) = slide.grid.as_ref().zip(slide.pencil_marks(is_used_to_them))
        else {
            let drawing = board.draw(&mut self.gallery);
            return json!({ "heading": slide.heading, "paragraphs": slide.paragraphs, "drawing": drawing });
        };
        // The player's jottings stay, where the step has nothing to draw over them.
        let kept = |lists: &PerCell<DigitSet>| {
            let is_free = |cell| {
                !slide.needs_candidates
                    && marks[cell].is_empty()
                    && slide.picture.sightline_sign(cell).is_none()
            };
            PerCell::from_fn(lists.size(), |cell| {
                if is_free(cell) { lists[cell] } else { DigitSet::EMPTY }
            })
        };
        let (centre, corner) = (kept(&own.centre), kept(&own.corner));
        let board = Board {
            centre,
            corner,
            candidates: marks,
            ..Board::of(&own.puzzle, grid, slide.picture.clone())
        };
        let plain = Wording { opening: slide.paragraphs.clone(), ..Wording::default() };
        let mut told = self.told(&board, grid, slide.wording.as_ref().unwrap_or(&plain));
        told["heading"] = json!(slide.heading);
        told
    }

    /// A step's words, its drawing and the key to that, and a drawing for each link so far.
    pub fn told(&mut self, board: &Board, grid: &Grid, wording: &Wording) -> Value {
        let links = wording.argument.iter().map(|line| {
            let number = line.number.filter(|&it| it <= MOST_DRAWN_LINKS);
            let so_far = number.map(|it| Board { picture: board.picture.up_to(it), ..board.clone() });
            let drawing = so_far.map(|board| board.draw(&mut self.gallery));
            json!({ "text": line.text, "depth": line.depth, "number": line.number, "drawing": drawing })
        });
        let links = links.collect_vec();
        let key = board.key(grid, &mut self.gallery).into_iter();
        json!({
            "key": key.map(|(drawing, text)| json!({ "drawing": drawing, "text": text })).collect_vec(),
            "heading": wording.title,
            "paragraphs": [wording.opening.join(" ")],
            "gist": wording.gist,
            "links": links,
            "closing": wording.closing.join(" "),
            "drawing": board.draw(&mut self.gallery),
        })
    }
}

fn rules(puzzle: &Puzzle) -> Vec<String> {
    let unread = and(puzzle.unread().iter().map(|text| quoted(retold(text))));
    let unread = (!unread.is_empty()).then(|| say!("web-unread", unread));
    unread
        .into_iter()
        .chain([plain_rule(puzzle)])
        .chain(rule_sentences(puzzle.geometry()))
        .collect()
}

fn label(board: &Board, cell: Cell) -> String {
    let (puzzle, symbols) = (&board.puzzle, board.puzzle.symbols());
    let listed = |list: DigitSet| list.iter().map(|digit| &symbols[digit]).join(" ");
    let content = match (
        board.digits[cell],
        board.candidates[cell] | board.centre[cell] | board.corner[cell],
    ) {
        (Some(digit), _) if puzzle.givens()[cell].is_some() => {
            say!("web-cell-given", digit = &symbols[digit])
        }
        (Some(digit), _) => symbols[digit].to_owned(),
        (None, marks) => say!("web-cell-empty", count = marks.len(), marks = listed(marks)),
    };
    let tints = board.tints.iter().filter(|it| it.0 == cell).map(|it| it.1);
    let tints =
        tints.map(|role| say!("web-cell-tint", number = role as usize - Role::Pattern as usize));
    let clues =
        puzzle.geometry().clues().iter().filter(|clue| clue.cells().contains(&cell)).map(clue_name);
    let fault = board.faulty.contains(&cell).then(|| say!("web-cell-fault"));
    let open = board.ambiguous.contains(&cell).then(|| say!("web-cell-ambiguous"));
    let doubt = puzzle.doubtful().contains(&cell).then(|| say!("web-cell-doubtful"));
    [cell.name(), content]
        .into_iter()
        .chain(doubt)
        .chain(fault)
        .chain(open)
        .chain(tints)
        .chain(clues)
        .join(", ")
}
