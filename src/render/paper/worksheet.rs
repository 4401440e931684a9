//! Worksheets: pages of puzzles, then of answers, then of worked steps.

use itertools::Itertools;

use super::book::{Book, Content, Paper, Section, Square};
use super::canvas::Document;
use super::key_step::KeyStep;
use super::primer;
use crate::board::{Grid, Puzzle, Solution};
use crate::deduce::Deduction;
use crate::say;
use crate::text::label;
use crate::trace::{Level, Technique};
use crate::wording::Picture;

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
    key_step: Option<KeyStep>,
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
    /// Whether the rules are shown in pictures, and a first move takes the place of the key step.
    /// Nothing then names a cell by its row and column.
    pub is_for_beginners: bool,
}

impl PerPage {
    pub(super) fn across_and_down(self) -> (usize, usize) {
        [(1, 1), (1, 2), (2, 2), (2, 3)][self as usize]
    }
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
        Self { key_step: KeyStep::of(deduction, technique), ..self }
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
        let title = self.title_or(label("worksheet-title"));
        let mut book = Book::new(title, self.paper);
        let size = exercises.iter().map(|exercise| exercise.puzzle.size()).max().unwrap_or(0);
        let per_page = self.per_page.unwrap_or(match (size, exercises.len()) {
            (13.., _) | (_, 1) => PerPage::One,
            (10.., _) | (_, 2) => PerPage::Two,
            _ => PerPage::Four,
        });
        let numbered = (1..).zip(exercises);
        let squares = |content: &dyn Fn(&Exercise) -> Option<Content>| {
            let square = |(number, exercise): (usize, _)| {
                let content = content(exercise)?;
                let level = exercise.level.filter(|_| !self.is_for_beginners);
                let remark = level.map_or("", Level::title).to_owned();
                Some(Square {
                    caption: exercise.name(number),
                    remark,
                    puzzle: &exercise.puzzle,
                    content,
                })
            };
            numbered.clone().filter_map(square).collect_vec()
        };

        let primed = exercises.first().filter(|_| self.is_for_beginners);
        let banner = primed.map(|it| primer::rules(&it.puzzle, book.width())).unwrap_or_default();
        book.start(Section { heading: title.to_owned(), has_name: true, banner });
        book.squares(&squares(&|it| Some(self.content(&it.puzzle))), per_page.across_and_down());

        book.start(Section::headed(say!("worksheet-answers", title)));
        let per_page = if size > 12 { PerPage::Two } else { PerPage::Six };
        book.squares(
            &squares(&|it| it.answer.as_ref().map(Content::Answer)),
            per_page.across_and_down(),
        );

        let id =
            if self.is_for_beginners { "worksheet-first-moves" } else { "worksheet-key-steps" };
        book.start(Section::headed(say!(id, title)));
        for (number, exercise) in numbered {
            let (puzzle, name) = (&exercise.puzzle, exercise.name(number));
            match &exercise.key_step {
                Some(_) if self.is_for_beginners => primer::first_move(&mut book, puzzle, &name),
                Some(key_step) => key_step.lay_out(&mut book, puzzle, &name),
                None => {}
            }
        }
        book.finish()
    }

    pub(super) fn title_or<'a>(&'a self, usual: &'a str) -> &'a str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(usual)
    }

    fn content(&self, puzzle: &Puzzle) -> Content<'static> {
        match self.pencil_marks || puzzle.allowed().is_some() {
            true => Content::Position(Box::new((Grid::from(puzzle), Picture::bare(true))), false),
            false => Content::Givens {
                states_rules: !self.is_for_beginners || puzzle.geometry().has_clues(),
            },
        }
    }
}
