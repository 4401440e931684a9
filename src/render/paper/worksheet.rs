//! Worksheets: pages of puzzles, then of answers, then of worked steps.

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Color, Document, Point, point};
use super::clues;
use super::diagram::Diagram;
use super::figure::Figure;
use super::prose::Prose;
use crate::board::{Grid, Puzzle, Solution};
use crate::deduce::Deduction;
use crate::say;
use crate::text::{and, label};
use crate::trace::{Level, Step, Technique};
use crate::wording::house_kinds;
use crate::wording::{Picture, Wording};

const MARGIN: f32 = 42.0;
/// Where the page's content starts, below its heading.
const TOP: f32 = 88.0;
const GUTTER: f32 = 22.0;
/// The room above a grid for its caption, and below it for its rule.
const CAPTION: f32 = 17.0;

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many grids share a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PerPage {
    /// As wide as the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

/// A puzzle to print, with as much about it as should be printed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Exercise {
    /// Its givens are printed.
    pub puzzle: Puzzle,
    /// Stands above the grid.
    pub level: Option<Level>,
    /// Goes in the answer key.
    pub answer: Option<Solution>,
    key_step: Option<(Grid, Step)>,
}

/// How to lay out exercises.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Worksheet {
    /// Heads each page; "Sudoku" if it is empty.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// By default, what suits the size and number of the puzzles.
    pub per_page: Option<PerPage>,
    /// Whether the open cells show their candidates. A Sukaku's always do.
    pub pencil_marks: bool,
}

/// What a page holds.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
    KeySteps,
}

impl Exercise {
    /// The puzzle alone.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, level: None, answer: None, key_step: None }
    }

    /// Adds a worked step from `deduction`, which solves this puzzle: before any branch, the first
    /// that uses `technique`, or else the [key step](crate::trace::Trace::key_step), or else the first
    /// of the hardest.
    pub fn with_key_step(self, deduction: &Deduction, technique: Option<Technique>) -> Self {
        let steps = &deduction.trace.steps;
        let first = |wanted| steps.iter().position(|step| Some(step.technique) == wanted);
        let key = deduction.trace.key_step().map(|key| key.number - 1);
        let index =
            first(technique).or(key).or_else(|| first(steps.iter().map(|s| s.technique).max()));
        let key_step = index.map(|index| {
            let mut grid = Grid::from(&deduction.position);
            steps[..index].iter().for_each(|step| step.apply(&mut grid));
            (grid, steps[index].clone())
        });
        Self { key_step, ..self }
    }

    fn name(&self, number: usize) -> String {
        match self.puzzle.title() {
            Some(title) => say!("worksheet-titled-puzzle", number, title),
            None => say!("worksheet-puzzle", number),
        }
    }
}

impl Worksheet {
    /// Sets the puzzles, then their answers and their key steps, each on pages of their own.
    pub fn lay_out(&self, exercises: &[Exercise]) -> Document {
        let title = Some(self.title.trim()).filter(|title| !title.is_empty());
        let title = title.unwrap_or(label("worksheet-title"));
        let page_size = match self.paper {
            Paper::A4 => point(595.28, 841.89),
            Paper::Letter => point(612.0, 792.0),
        };
        let mut book = Document { title: title.to_owned(), page_size, pages: Vec::new() };
        let numbered = (1..).zip(exercises).collect_vec();
        let size = exercises.iter().map(|exercise| exercise.puzzle.size()).max().unwrap_or(0);
        let per_page = self.per_page.unwrap_or(match (size, exercises.len()) {
            (13.., _) | (_, 1) => PerPage::One,
            (10.., _) | (_, 2) => PerPage::Two,
            _ => PerPage::Four,
        });
        book.grids(Part::Puzzles, &numbered, per_page, |canvas, exercise, corner, side| {
            let (puzzle, diagram) =
                (&exercise.puzzle, Diagram::new(&exercise.puzzle, corner, side));
            if self.pencil_marks || puzzle.allowed().is_some() {
                diagram.grid(
                    canvas,
                    &Grid::from(puzzle),
                    puzzle.geometry().digits(),
                    &Picture::default(),
                );
            } else {
                diagram.digits(canvas, puzzle.givens());
            }
            let rule = rule(puzzle);
            let font = Color::GRAY.font((side / 30.0).min(11.0)).fitting(&rule, side);
            canvas.text(&rule, corner + point(0.0, side + font.size + 5.0), Anchor::Start, font);
            variant_rules(puzzle, side)
                .write(canvas, corner + point(0.0, side + 1.4 * font.size + 5.0));
        });

        let answered = numbered.iter().copied().filter(|(_, e)| e.answer.is_some()).collect_vec();
        let per_page = if size > 12 { PerPage::Two } else { PerPage::Six };
        book.grids(Part::Answers, &answered, per_page, |canvas, exercise, corner, side| {
            if let Some(answer) = &exercise.answer {
                Diagram::new(&exercise.puzzle, corner, side)
                    .digits(canvas, &answer.map(|&d| Some(d)));
            }
        });
        book.key_steps(&numbered);
        book.number_pages();
        book
    }
}

impl Document {
    /// Starts a page. One of puzzles has a line for the pupil's name.
    fn start_page(&mut self, part: Part) {
        let (mut page, right, baseline) = (Canvas::default(), self.page_size.x - MARGIN, 62.0);
        let title = match part {
            Part::Puzzles => self.title.clone(),
            Part::Answers => say!("worksheet-answers", title = self.title),
            Part::KeySteps => say!("worksheet-key-steps", title = self.title),
        };
        let mut room = right - MARGIN;
        if part == Part::Puzzles {
            let blank = point(right - 150.0, baseline);
            let name = label("worksheet-name");
            page.text(name, blank - point(6.0, 0.0), Anchor::End, Color::GRAY.font(10.0));
            page.lines([(blank, point(right, baseline))], Color::GRAY.pen(0.6));
            room -= 200.0;
        }
        // A long title takes two lines, rather than shrink out of sight.
        let mut font = Color::INK.font(17.0).bold().fitting(&title, room);
        let mut lines = vec![title.as_str()];
        let middle = title.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(title.len() / 2));
        if let Some((at, _)) = middle.filter(|_| font.size < 12.0) {
            lines = vec![&title[..at], &title[at + 1..]];
            font = lines.iter().fold(font.color.font(13.0).bold(), |f, l| f.fitting(l, room));
        }
        for (line, above) in lines.iter().zip((0..lines.len()).rev()) {
            page.text(line, point(MARGIN, baseline - 16.0 * above as f32), Anchor::Start, font);
        }
        self.pages.push(page);
    }

    fn last_page(&mut self) -> &mut Canvas {
        self.pages.last_mut().expect("a page has been started")
    }

    /// The bottom right of the room for content.
    fn far_corner(&self) -> Point {
        self.page_size - point(MARGIN, MARGIN)
    }

    /// Pages of captioned squares, each of which `draw` fills, given its corner and side.
    fn grids(
        &mut self,
        part: Part,
        exercises: &[(usize, &Exercise)],
        per_page: PerPage,
        draw: impl Fn(&mut Canvas, &Exercise, Point, f32),
    ) {
        let (across, down) = [(1, 1), (1, 2), (2, 2), (2, 3)][per_page as usize];
        let room = self.far_corner() - point(MARGIN, TOP) + point(GUTTER, 0.0);
        let slot = point(room.x / across as f32, room.y / down as f32);
        let widest = (slot.x - GUTTER).min(slot.y - 2.0 * CAPTION - 14.0);
        let told = exercises.iter().filter(|_| part == Part::Puzzles);
        let rules_under = |side| {
            told.clone().map(|(_, it)| variant_rules(&it.puzzle, side).height()).fold(0.0, f32::max)
        };
        // A variant's rules take room from its grid, and shrink with it.
        let mut sides = (4..=20).rev().map(|twentieths| widest * twentieths as f32 / 20.0);
        let fits = |&side: &f32| side + rules_under(side) <= slot.y - 2.0 * CAPTION - 14.0;
        let side = sides.find(fits).unwrap_or(widest / 5.0);
        let rules = rules_under(side);
        let inset =
            point(slot.x - GUTTER - side, 0.6 * (slot.y - side - rules - 2.0 * CAPTION).max(0.0))
                * 0.5;
        for (index, (number, exercise)) in exercises.iter().enumerate() {
            let place = index % (across * down);
            if place == 0 {
                self.start_page(part);
            }
            let (col, row) = ((place % across) as f32, (place / across) as f32);
            let corner = point(MARGIN + col * slot.x, TOP + CAPTION + row * slot.y) + inset;
            let (page, name) = (self.last_page(), exercise.name(*number));
            let font = Color::INK.font(11.0).bold().fitting(&name, side - 55.0);
            page.text(&name, corner - point(0.0, 7.0), Anchor::Start, font);
            if let Some(level) = exercise.level {
                let font = Color::GRAY.font(10.0);
                page.text(level.title(), corner + point(side, -7.0), Anchor::End, font);
            }
            draw(page, exercise, corner, side);
        }
    }

    /// Each step's words stand beside its figure, or below a large one, and may run on overleaf.
    fn key_steps(&mut self, exercises: &[(usize, &Exercise)]) {
        let Point { x: right, y: bottom } = self.far_corner();
        let mut top = bottom;
        for (number, exercise) in exercises {
            let (puzzle, Some((grid, step))) = (&exercise.puzzle, &exercise.key_step) else {
                continue;
            };
            let wording = Wording::of(step, grid, puzzle.symbols());
            let is_large = puzzle.size() > 9;
            let width = if is_large { right - MARGIN } else { 275.0 };
            let left = if is_large { MARGIN } else { MARGIN + width + 16.0 };
            let mut prose = Prose::new(right - left, 9.5);
            prose.heading(&wording.title);
            let filled = grid.filled_count() - puzzle.givens().entries().count();
            prose.aside(&say!("worksheet-moment", puzzle = exercise.name(*number), filled));
            prose.tell(&wording);

            let figure = Figure { puzzle, grid, picture: &wording.picture };
            let height = figure.draw(&mut Canvas::default(), point(0.0, 0.0), width);
            if top + height.max(prose.height()) > bottom {
                self.start_page(Part::KeySteps);
                top = TOP;
            }
            figure.draw(self.last_page(), point(MARGIN, top), width);
            let mut pen = point(left, top + if is_large { height + 6.0 } else { 0.0 });
            top += height;
            for row in &prose.rows {
                if pen.y + row.height > bottom {
                    self.start_page(Part::KeySteps);
                    (pen.y, top) = (TOP, TOP);
                }
                row.write(self.last_page(), &mut pen);
            }
            top = top.max(pen.y) + GUTTER;
        }
    }

    fn number_pages(&mut self) {
        let count = self.pages.len();
        let foot = point(0.5 * self.page_size.x, self.page_size.y - 26.0);
        for (page, number) in self.pages.iter_mut().zip(1..).filter(|_| count > 1) {
            page.text(&format!("{number} / {count}"), foot, Anchor::Middle, Color::GRAY.font(8.0));
        }
    }
}

/// "Each row, column and box holds 1 to 9 once."
fn rule(puzzle: &Puzzle) -> String {
    let (symbols, houses) = (puzzle.symbols().as_slice(), and(house_kinds(puzzle.geometry())));
    match symbols {
        [.., last] if puzzle.has_standard_symbols() && symbols.len() > 9 => {
            say!("worksheet-rule-letters", houses, last)
        }
        _ if puzzle.symbols().are_numbers() => {
            say!("worksheet-rule-numbers", houses, size = symbols.len())
        }
        _ => say!("worksheet-rule-symbols", houses, symbols = symbols.join(" ")),
    }
}

fn variant_rules(puzzle: &Puzzle, side: f32) -> Prose {
    clues::rules(puzzle.geometry(), side, (side / 32.0).min(10.0))
}
