//! A whole solve as one web page.
//!
//! Each frame is a heading, some words and a drawing. Drawings have most of their shapes in common,
//! so the page holds each shape once, and a frame lists those that it shows.

use std::collections::HashMap;

use itertools::Itertools;

use super::canvas::{Canvas, point};
use super::figure::Figure;
use super::markup::{INHERITED, element, escaped, html_page};
use super::prose::wording_html;
use crate::board::{Grid, Puzzle};
use crate::deduce::{Cut, Deduction};
use crate::narration::{Detail, Frame, Narrator, Scene, is_in_doubt};
use crate::say;
use crate::search::Verdict;
use crate::text::label;
use crate::wording::Picture;

const FIGURE_WIDTH: f32 = 400.0;

/// One page that steps through `deduction`, and needs no other file and no network.
pub fn walkthrough_html(deduction: &Deduction, detail: Detail) -> String {
    let puzzle = deduction.position.puzzle();
    let mut sections =
        Sections { puzzle, shapes: HashMap::new(), height: FIGURE_WIDTH, html: String::new() };
    let shapes = sections.draw(&Grid::from(&deduction.position), &Picture::default());
    sections.add("", 0, &shapes, label("walkthrough-puzzle"), &introduction(deduction));
    // Every frame is drawn anyway, so that is no reason to unfold it.
    Narrator::from(deduction).tell(Detail { grids: false, ..detail }, |it| sections.show(&it));

    let title = puzzle.title().unwrap_or(label("walkthrough-title"));
    let shapes = sections.shapes.iter().sorted_by_key(|(_, index)| *index).map(|(shape, _)| shape);
    let button = |id, key, text| {
        format!("<button id=\"{id}\" title=\"{}\">{}</button>", escaped(key), escaped(text))
    };
    let body = format!(
        r#"<svg id="board" role="img" aria-label="{grid}" viewBox="0 0 {size}" {INHERITED}></svg>
<main>
{heading}{frames}</main>
<nav>
{first}
{back}
<output id="place"></output>
{next}
{last}
</nav>
<template><svg>
{shapes}
</svg></template>
<script type="module">
{script}</script>
"#,
        size = point(FIGURE_WIDTH, sections.height),
        grid = escaped(label("walkthrough-grid")),
        first = button("first", label("walkthrough-first-key"), label("walkthrough-first")),
        back = button("back", label("walkthrough-back-key"), label("walkthrough-back")),
        next = button("next", label("walkthrough-next-key"), label("walkthrough-next")),
        last = button("last", label("walkthrough-last-key"), label("walkthrough-last")),
        heading = element("h1", title),
        frames = sections.html,
        shapes = shapes.format("\n"),
        script = include_str!("walkthrough.js"),
    );
    html_page(title, concat!(include_str!("prose.css"), include_str!("walkthrough.css")), &body)
}

fn introduction(deduction: &Deduction) -> String {
    let verdict = match (deduction.verdict, deduction.solutions.is_empty(), deduction.cut) {
        (Verdict::Unknown, ..) => say!("walkthrough-unknown"),
        (Verdict::None, ..) => say!("walkthrough-none"),
        (_, true, None) => say!("walkthrough-dead-end"),
        (Verdict::Unique, ..) => say!("walkthrough-unique"),
        (Verdict::Multiple, ..) => say!("walkthrough-multiple"),
    };
    let cut = deduction.cut.map(|cut| match cut {
        Cut::Solutions => say!("walkthrough-solution-limit", count = deduction.solutions.len()),
        Cut::Bug(bug) => bug.to_string(),
        _ => say!("walkthrough-other-limit"),
    });
    let summary = deduction.trace.summary();
    let hardest = summary.techniques.keys().last().map_or("", |technique| technique.name());
    let steps = say!("walkthrough-steps", count = summary.steps(), hardest);
    let doubt = is_in_doubt(deduction.position.puzzle(), deduction.verdict);
    let doubt = doubt.then(|| say!("deduction-unread"));
    let key = deduction.trace.key_step().map(|key| say!("deduction-key", number = key.number));
    let facts = [verdict].into_iter().chain(doubt).chain([steps]).chain(key).chain(cut).join(" ");
    [facts, say!("walkthrough-terms"), say!("walkthrough-controls")]
        .map(|text| element("p", &text))
        .concat()
}

/// The page's frames so far.
struct Sections<'a> {
    puzzle: &'a Puzzle,
    /// Each shape's markup, and its place among the page's shapes.
    shapes: HashMap<String, usize>,
    /// That of the tallest drawing.
    height: f32,
    html: String,
}

impl Sections<'_> {
    fn show(&mut self, frame: &Frame) {
        match &frame.scene {
            Scene::Suppose { is_explored: false, .. } => {}
            Scene::Singles(run) if run.len() == 1 => self.add_frame(&run[0]),
            Scene::Singles(run) => {
                self.add_frame(frame);
                let summary = escaped(label("walkthrough-unfold-singles"));
                self.html += &format!("<details class=\"run\"><summary>{summary}</summary>\n");
                run.iter().for_each(|single| self.add_frame(single));
                self.html += "</details>\n";
            }
            _ => self.add_frame(frame),
        }
    }

    fn add_frame(&mut self, frame: &Frame) {
        let wording = frame.wording();
        let (id, heading) = match frame.scene {
            Scene::Step(Some(number), _) => {
                (format!(" id=\"step-{number}\""), format!("{number}. {}", wording.title))
            }
            _ => (String::new(), wording.title.clone()),
        };
        let premise = frame.premise().map(|premise| premise + ".").unwrap_or_default();
        let words = element("small", &premise) + &wording_html(&wording);
        let shapes = self.draw(&frame.grid, &wording.picture);
        self.add(&id, frame.assumptions.len(), &shapes, &heading, &words);
    }

    /// Returns the places of the drawing's shapes.
    fn draw(&mut self, grid: &Grid, picture: &Picture) -> String {
        let mut canvas = Canvas::default();
        let figure = Figure { puzzle: self.puzzle, grid, picture };
        self.height = self.height.max(figure.draw(&mut canvas, point(0.0, 0.0), FIGURE_WIDTH));
        let place = |shape: &_| {
            let unseen = self.shapes.len();
            *self.shapes.entry(ToString::to_string(shape)).or_insert(unseen)
        };
        canvas.shapes.iter().map(place).join(" ")
    }

    fn add(&mut self, id: &str, depth: usize, shapes: &str, heading: &str, words: &str) {
        let heading = element("h2", heading);
        self.html += &format!(
            "<section{id} style=\"--depth:{depth}\" data-shapes=\"{shapes}\">\n\
             {heading}{words}</section>\n"
        );
    }
}
