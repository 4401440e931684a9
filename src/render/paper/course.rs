//! Lessons on paper, alone or as the chapters of a course.

use itertools::Itertools;

use super::book::{Book, Content, MARGIN, Section, Square, TOP};
use super::canvas::{Anchor, Canvas, Color, Document, point};
use super::figure::Figure;
use super::prose::Prose;
use super::worksheet::{PerPage, Worksheet};
use crate::board::Grid;
use crate::lesson::Lesson;
use crate::say;
use crate::text::{label, or};
use crate::tutor::Chapter;
use crate::wording::{Wording, house_kinds, plain_rule};

const TEXT_SIZE: f32 = 11.0;
/// Of an exercise's answers, the key lists so many.
const MOST_ANSWERS: usize = 6;
const SOLUTIONS_ON_A_PAGE: (usize, usize) = (3, 4);

impl Worksheet {
    /// Sets each lesson on a page of its own.
    pub fn lay_out_lessons(&self, lessons: &[Lesson]) -> Document {
        let mut book = Book::new(self.title_or(label("lesson-heading-all")), self.paper);
        lessons.iter().for_each(|it| lesson(&mut book, it, it.technique.name().to_owned()));
        book.finish()
    }

    /// Sets a booklet: its contents, the chapters, and last the key.
    pub fn lay_out_course(&self, chapters: &[Chapter]) -> Document {
        let title = self.title_or(label("course-title"));
        let (mut body, mut entries) = (Book::new(title, self.paper), Vec::new());
        for (number, chapter) in (1_usize..).zip(chapters) {
            let heading =
                say!("course-chapter", number, technique = chapter.lesson.technique.name());
            entries.push((
                heading.clone(),
                chapter.lesson.technique.level().title(),
                body.page_count(),
            ));
            lesson(&mut body, &chapter.lesson, heading.clone());
            self.exercises(&mut body, chapter, number, &heading);
        }
        entries.push((say!("course-key-to-exercises"), "", body.page_count()));
        key_to_exercises(&mut body, chapters);
        entries.push((say!("course-key-to-puzzles"), "", body.page_count()));
        body.start(Section::headed(say!("course-key-to-puzzles")));
        let solutions =
            (1_usize..).zip(chapters).flat_map(|(number, it)| puzzles(it, number, true));
        body.squares(&solutions.collect_vec(), SOLUTIONS_ON_A_PAGE);

        // The contents must be set once to learn how many pages they take.
        let front = |pages: usize| {
            let mut front = Book::new(title, self.paper);
            front.start(Section { has_name: true, ..Section::headed(title.to_owned()) });
            chapters.first().inspect(|first| preface(&mut front, &first.lesson));
            entries
                .iter()
                .for_each(|(name, level, page)| entry(&mut front, name, level, pages + page + 1));
            front
        };
        let mut book = front(front(0).page_count());
        book.append(body);
        book.finish()
    }

    fn exercises(&self, book: &mut Book, chapter: &Chapter, number: usize, heading: &str) {
        let technique = chapter.lesson.technique;
        let width = book.width();
        let section = |text: String| {
            let (mut prose, mut canvas) = (Prose::new(width, TEXT_SIZE), Canvas::default());
            prose.say(&text);
            prose.write(&mut canvas, point(MARGIN, TOP - 8.0));
            Section { banner: (canvas, prose.height()), ..Section::headed(heading.to_owned()) }
        };
        book.start(section(say!(
            "course-spot",
            technique = technique.name(),
            places = technique.is_single()
        )));
        let squares = chapter.drills.iter().zip('a'..).map(|(drill, letter)| Square {
            caption: say!("course-exercise", name = format!("{number}{letter}")),
            remark: String::new(),
            puzzle: drill.position.puzzle(),
            content: Content::Position(
                Box::new((Grid::from(&drill.position), drill.picture())),
                true,
            ),
        });
        book.squares(&squares.collect_vec(), PerPage::Four.across_and_down());
        book.start(section(say!("course-solve", technique = technique.name())));
        let usual = if chapter.puzzles.len() > 2 { PerPage::Four } else { PerPage::Two };
        book.squares(
            &puzzles(chapter, number, false),
            self.per_page.unwrap_or(usual).across_and_down(),
        );
    }
}

fn lesson(book: &mut Book, lesson: &Lesson, heading: String) {
    book.start(Section::headed(heading));
    let mut prose = Prose::new(book.width(), TEXT_SIZE);
    prose.aside(&lesson.particulars());
    prose.say(&lesson.idea);
    prose.heading(label("lesson-heading-spot"));
    prose.say(&lesson.how_to_spot);
    prose.heading(label("lesson-heading-example"));
    book.write(&prose, 0.0);
    let (position, step) = lesson.example();
    let (puzzle, grid) = (position.puzzle(), &Grid::from(&position));
    let wording = Wording::of(&step, grid, puzzle.symbols());
    let figure = Figure { puzzle, grid, picture: &wording.picture };
    book.worked(
        false,
        |page, corner, width| figure.draw(page, corner, width),
        |prose| {
            prose.heading(&wording.title);
            prose.tell(&wording);
        },
    );
}

fn puzzles(chapter: &Chapter, number: usize, are_solved: bool) -> Vec<Square<'_>> {
    let squares =
        chapter.puzzles.iter().zip(1_usize..).map(|((puzzle, solution, minutes), own)| Square {
            caption: say!("worksheet-puzzle", number = format!("{number}.{own}")),
            remark: minutes
                .filter(|_| !are_solved)
                .map(|it| say!("course-minutes", minutes = f64::from(it).round().max(1.0) as u64))
                .unwrap_or_default(),
            puzzle,
            content: if are_solved {
                Content::Answer(solution)
            } else {
                Content::Givens { states_rules: true }
            },
        });
    squares.collect()
}

fn preface(book: &mut Book, first: &Lesson) {
    let (position, mut prose) = (first.example().0, Prose::new(book.width(), TEXT_SIZE - 1.0));
    let terms = say!("walkthrough-terms", kinds = or(house_kinds(position.puzzle().geometry())));
    prose.say(&[plain_rule(position.puzzle()), terms].join(" "));
    prose.heading(label("course-contents"));
    book.write(&prose, 0.0);
}

fn entry(book: &mut Book, name: &str, level: &str, page: usize) {
    const HEIGHT: f32 = 16.0;
    let (width, font) = (book.width(), Color::INK.font(10.0));
    let (canvas, corner) = book.room(HEIGHT);
    let at = |share: f32| corner + point(share * width, font.size);
    canvas.text(name, at(0.0), Anchor::Start, font);
    canvas.text(level, at(0.7), Anchor::Start, Color::GRAY.font(font.size));
    canvas.text(&page.to_string(), at(1.0), Anchor::End, font);
    canvas
        .lines([(at(0.0) + point(0.0, 4.0), at(1.0) + point(0.0, 4.0))], Color(0xc3c7ce).pen(0.4));
    book.skip(HEIGHT);
}

fn key_to_exercises(book: &mut Book, chapters: &[Chapter]) {
    book.start(Section::headed(say!("course-key-to-exercises")));
    for (number, chapter) in (1_usize..).zip(chapters) {
        let mut prose = Prose::new(book.width(), 9.0);
        prose.heading(&say!("course-chapter", number, technique = chapter.lesson.technique.name()));
        for (drill, letter) in chapter.drills.iter().zip('a'..) {
            let (grid, symbols) = (Grid::from(&drill.position), drill.position.puzzle().symbols());
            let (wording, others) =
                (Wording::of(&drill.steps[0], &grid, symbols), drill.answers().split_off(1));
            let text = match &wording.gist {
                Some(gist) => {
                    wording.opening.iter().chain([gist]).chain(&wording.closing).join(" ")
                }
                None => wording.text(),
            };
            let (listed, more) = (
                others.iter().take(MOST_ANSWERS).join(" "),
                others.len().saturating_sub(MOST_ANSWERS),
            );
            let others = (!others.is_empty()).then(|| say!("course-also-right", listed, more));
            prose.say(&[format!("{number}{letter}."), text].into_iter().chain(others).join(" "));
        }
        book.room(prose.height());
        book.write(&prose, 0.0);
        book.skip(8.0);
    }
}
