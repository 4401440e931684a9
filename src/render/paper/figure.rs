//! A step drawn: the grid with its coordinates and a key to the marks, alone or beside its words.

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Color, Document, Point, point, square};
use super::clues;
use super::diagram::{CELL_OF_STEP, Diagram, SHADE};
use super::marks::Spot;
use super::prose::Prose;
use crate::board::{Grid, Puzzle};
use crate::deduce::Deduction;
use crate::narration::{Frame, Narrator};
use crate::say;
use crate::trace::Step;
use crate::wording::{Picture, Role, houses};

const SLIDE: Point = point(960.0, 540.0);
const SLIDE_MARGIN: f32 = 22.0;
const SLIDE_FIGURE_WIDTH: f32 = 450.0;

/// A position with marks on it.
pub(super) struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: &'a Grid,
    pub picture: &'a Picture,
}

/// What stands before an entry of the key.
pub(super) enum Sample {
    Mark(Role),
    Arrow { is_strong: bool },
    Sightline,
    Shade(Color),
    Nothing,
}

impl Figure<'_> {
    /// Draws it `width` wide, and returns its height.
    pub fn draw(&self, canvas: &mut Canvas, corner: Point, width: f32) -> f32 {
        let margin = 0.05 * width;
        let diagram = Diagram::new(self.puzzle, corner + point(margin, margin), 0.935 * width);
        diagram.coordinates(canvas, margin);
        diagram.grid(canvas, self.grid, self.picture.pencilled(self.grid), self.picture);

        let font = Color::GRAY.font((0.027 * width).min(10.5));
        let (em, leading) = (font.size, 1.6 * font.size);
        let mut pen = point(margin, width + 1.3 * em);
        for (sample, meaning) in self.key() {
            let indent = match sample {
                Sample::Nothing => 0.0,
                Sample::Arrow { .. } | Sample::Sightline => 2.6 * em,
                _ => 1.6 * em,
            };
            let font = font.fitting(&meaning, width - margin - indent);
            if pen.x > margin && pen.x + indent + font.width(&meaning) > width {
                pen = point(margin, pen.y + leading);
            }
            sample.draw(canvas, corner + pen, em);
            canvas.text(&meaning, corner + pen + point(indent, 0.36 * em), Anchor::Start, font);
            pen.x += indent + font.width(&meaning) + 0.8 * em;
        }
        let rules = clues::rules(self.puzzle.geometry(), width - margin, 0.85 * em);
        rules.write(canvas, corner + point(margin, pen.y + em));
        pen.y + em + rules.height()
    }

    pub fn key(&self) -> Vec<(Sample, String)> {
        let picture = self.picture;
        let roles = picture.roles.values().sorted().dedup();
        let mut key =
            roles.map(|&r| (Sample::Mark(r), picture.meaning(r).to_owned())).collect_vec();
        if !picture.numbers.is_empty() {
            // An argument starts from its contrasting marks, and ends with what it removes.
            key.reverse();
        }
        for (is_strong, meaning) in
            [(true, say!("mark-makes-true")), (false, say!("mark-makes-false"))]
        {
            if picture.arrows.iter().any(|arrow| arrow.is_strong == is_strong) {
                key.push((Sample::Arrow { is_strong }, meaning));
            }
        }
        if !picture.sightlines.is_empty() {
            key.push((Sample::Sightline, say!("mark-blocked")));
        }
        if !picture.houses.is_empty() {
            key.push((Sample::Shade(SHADE), houses(&picture.houses)));
        }
        if !picture.clued_cells().is_empty() {
            key.push((Sample::Shade(CELL_OF_STEP), say!("mark-cells-of-step")));
        }
        if let Some(digit) = self.picture.pencilled(self.grid).only() {
            let symbol = &self.puzzle.symbols()[digit];
            key.push((Sample::Nothing, say!("mark-one-digit-shown", digit = symbol)));
        }
        key
    }
}

impl Sample {
    pub fn draw(&self, canvas: &mut Canvas, left: Point, em: f32) {
        let spot = |along, radius| Spot { center: left + point(along * em, 0.0), radius };
        match *self {
            Self::Mark(role) => canvas.mark("n", spot(0.6, 0.55 * em), role),
            Self::Arrow { is_strong } => {
                canvas.arrow(spot(0.0, 0.0), spot(2.2, 0.0), 0.0, 0.14 * em, is_strong);
            }
            Self::Sightline => canvas.sightline(spot(0.0, 0.0), spot(1.8, 0.4 * em)),
            Self::Shade(color) => {
                let edge = Color::GRAY.pen(0.04 * em);
                canvas.path(square(spot(0.6, 0.0).center, 1.1 * em), Some(color), Some(edge));
            }
            Self::Nothing => {}
        }
    }
}

impl Document {
    /// A 16:9 slide of one step, with its words. Only a very long argument makes it taller.
    ///
    /// # Panics
    /// It may, unless the step is one that was found in `grid`.
    pub fn slide(puzzle: &Puzzle, grid: &Grid, step: &Step) -> Self {
        Self::of_frame(puzzle, &Frame::of_step(step, grid, puzzle.symbols()))
    }

    /// The [slide](Self::slide) of the step with this number, from 1, if there is one.
    pub fn numbered_slide(deduction: &Deduction, wanted: usize) -> Option<Self> {
        let frame = Narrator::from(deduction).step(wanted)?;
        Some(Self::of_frame(deduction.position.puzzle(), &frame))
    }

    fn of_frame(puzzle: &Puzzle, frame: &Frame) -> Self {
        let (wording, premise) = (frame.wording(), frame.premise().map(|premise| premise + ":"));
        let mut canvas = Canvas::default();
        let figure = Figure { puzzle, grid: &frame.grid, picture: &wording.picture };
        let figure_height =
            figure.draw(&mut canvas, point(SLIDE_MARGIN, 0.6 * SLIDE_MARGIN), SLIDE_FIGURE_WIDTH);

        let left = SLIDE_FIGURE_WIDTH + 2.5 * SLIDE_MARGIN;
        let set_in = |size: u8| {
            let mut prose = Prose::new(SLIDE.x - left - SLIDE_MARGIN, size.into());
            prose.heading(&wording.title);
            premise.iter().for_each(|premise| prose.aside(premise));
            prose.tell(&wording);
            prose
        };
        let fits = |prose: &Prose| prose.height() <= SLIDE.y - 2.5 * SLIDE_MARGIN;
        let prose = (11..=19).rev().map(set_in).find(fits).unwrap_or_else(|| set_in(10));
        prose.write(&mut canvas, point(left, 1.5 * SLIDE_MARGIN));
        let height =
            SLIDE.y.max((1.5 * SLIDE_MARGIN + prose.height()).max(figure_height) + SLIDE_MARGIN);
        Self { title: wording.title, page_size: point(SLIDE.x, height), pages: vec![canvas] }
    }
}
