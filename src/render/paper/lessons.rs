//! Lessons as one web page.

use itertools::Itertools;

use super::canvas::{Canvas, point};
use super::figure::Figure;
use super::markup::{element, html_page, inline_svg};
use super::prose::wording_html;
use crate::board::Grid;
use crate::lesson::Lesson;
use crate::narration::Frame;
use crate::text::label;

const FIGURE_WIDTH: f32 = 400.0;

/// One page with these lessons and their drawn examples, which needs no other file.
pub fn lessons_html(lessons: &[Lesson]) -> String {
    let link = |lesson: &Lesson| {
        format!("<a href=\"#{}\">{}</a>", lesson.technique.id(), lesson.technique)
    };
    let (title, contents) = match lessons {
        [only] => (only.technique.name(), String::new()),
        _ => (
            label("lesson-heading-all"),
            format!("<nav>{}</nav>\n", lessons.iter().map(link).join("\n")),
        ),
    };
    let style = concat!(include_str!("prose.css"), include_str!("lessons.css"));
    html_page(title, style, &(contents + &lessons.iter().map(article).join("")))
}

fn article(lesson: &Lesson) -> String {
    let (position, step) = lesson.example();
    let (puzzle, grid) = (position.puzzle(), &Grid::from(&position));
    let wording = Frame::of_step(&step, grid, puzzle.symbols()).wording();
    let mut canvas = Canvas::default();
    let figure = Figure { puzzle, grid, picture: &wording.picture };
    let height = figure.draw(&mut canvas, point(0.0, 0.0), FIGURE_WIDTH);
    [
        format!("<article id=\"{}\">\n", lesson.technique.id()),
        element("h1", lesson.technique.name()),
        element("small", &lesson.particulars()),
        element("p", &lesson.idea),
        element("h2", label("lesson-heading-spot")),
        element("p", &lesson.how_to_spot),
        format!("<figure>\n{}<figcaption>\n", inline_svg(&canvas, point(FIGURE_WIDTH, height))),
        element("h2", &wording.title),
        wording_html(&wording),
        "</figcaption>\n</figure>\n".to_owned(),
        element("h2", label("lesson-heading-practice")),
        lesson.practice().map(|command| element("pre", &command)).concat(),
        "</article>\n".to_owned(),
    ]
    .concat()
}
