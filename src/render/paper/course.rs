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
use crate::tutor::{Chapter, Drill};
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
            exercises(&mut body, &heading, &chapter.drills, lettered(number));
            let task = say!("course-solve", technique = chapter.lesson.technique.name());
            body.start(instructed(&body, &heading, &task));
            let usual = if chapter.puzzles.len() > 2 { PerPage::Four } else { PerPage::Two };
            body.squares(
                &puzzles(chapter, number, false),
                self.per_page.unwrap_or(usual).across_and_down(),
            );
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

    /// Sets drills on one technique, and then their key.
    pub fn lay_out_drills(&self, drills: &[Drill]) -> Document {
        let title = self.title_or(label("worksheet-title"));
        let (mut book, names) =
            (Book::new(title, self.paper), || (1..).map(|it: usize| it.to_string()));
        exercises(&mut book, title, drills, names());
        book.start(Section::headed(say!("worksheet-answers", title)));
        let mut prose = Prose::new(book.width(), 9.0);
        answers(&mut prose, drills, names());
        book.write(&prose, 0.0);
        book.finish()
    }
}

/// A section whose pages each start with this instruction.
fn instructed(book: &Book, heading: &str, text: &str) -> Section {
    let (mut prose, mut canvas) = (Prose::new(book.width(), TEXT_SIZE), Canvas::default());
    prose.say(text);
    prose.write(&mut canvas, point(MARGIN, TOP - 8.0));
    Section { banner: (canvas, prose.height()), ..Section::headed(heading.to_owned()) }
}

/// "3a", "3b" and so on.
fn lettered(number: usize) -> impl Iterator<Item = String> {
    ('a'..).map(move |letter| format!("{number}{letter}"))
}

fn exercises(
    book: &mut Book,
    heading: &str,
    drills: &[Drill],
    names: impl Iterator<Item = String>,
) {
    let Some(technique) = drills.first().map(|it| it.technique) else { return };
    let task = say!("course-spot", technique = technique.name(), places = technique.is_single());
    book.start(instructed(book, heading, &task));
    let squares = drills.iter().zip(names).map(|(drill, name)| Square {
        caption: say!("course-exercise", name),
        remark: String::new(),
        puzzle: drill.position.puzzle(),
        content: Content::Position(Box::new((Grid::from(&drill.position), drill.picture())), true),
    });
    book.squares(&squares.collect_vec(), PerPage::Four.across_and_down());
}

fn answers(prose: &mut Prose, drills: &[Drill], names: impl Iterator<Item = String>) {
    for (drill, name) in drills.iter().zip(names) {
        let (grid, symbols) = (Grid::from(&drill.position), drill.position.puzzle().symbols());
        let (wording, others) =
            (Wording::of(&drill.steps[0], &grid, symbols), drill.answers().split_off(1));
        let text = match &wording.gist {
            Some(gist) => wording.opening.iter().chain([gist]).chain(&wording.closing).join(" "),
            None => wording.text(),
        };
        let (listed, more) =
            (others.iter().take(MOST_ANSWERS).join(" "), others.len().saturating_sub(MOST_ANSWERS));
        let others = (!others.is_empty()).then(|| say!("course-also-right", listed, more));
        prose.say(&[name + ".", text].into_iter().chain(others).join(" "));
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
        answers(&mut prose, &chapter.drills, lettered(number));
        book.room(prose.height());
        book.write(&prose, 0.0);
        book.skip(8.0);
    }
}
