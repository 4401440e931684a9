//! A whole solve as one web page.

use itertools::Itertools;

use super::canvas::{Canvas, point};
use super::figure::Figure;
use super::gallery::Gallery;
use super::markup::{INHERITED, element, escaped, html_page};
use super::prose::wording_html;
use crate::board::{Grid, Puzzle};
use crate::deduce::{Cut, Deduction};
use crate::lesson::Lesson;
use crate::narration::{Detail, Frame, Narrator, Scene, is_in_doubt};
use crate::say;
use crate::search::Verdict;
use crate::text::{label, or};
use crate::trace::Technique;
use crate::wording::{Picture, house_kinds, plain_rule, rules_in_full};

const FIGURE_WIDTH: f32 = 400.0;

/// One page that steps through `deduction`, and needs no other file and no network.
pub fn walkthrough_html(deduction: &Deduction, detail: Detail) -> String {
    let puzzle = deduction.position.puzzle();
    let mut sections = Sections::new(puzzle);
    let shapes = sections.draw(&Grid::from(&deduction.position), &Picture::default());
    sections.add(None, 0, &shapes, None, label("walkthrough-puzzle"), &introduction(deduction));
    // Every frame is drawn anyway, so that is no reason to unfold it.
    Narrator::from(deduction).tell(Detail { grids: false, ..detail }, |it| sections.show(&it));

    let title = puzzle.title().unwrap_or(label("walkthrough-title"));
    let shapes = sections.shapes.into_shapes().into_iter();
    let button = |id, key, text| {
        format!("<button id=\"{id}\" title=\"{}\">{}</button>", escaped(key), escaped(text))
    };
    let body = format!(
        r#"<svg id="board" role="img" aria-label="{grid}" viewBox="0 0 {size}" {INHERITED}></svg>
<main>
{heading}<label><input type="checkbox" id="ask" checked> {ask}</label>
{frames}</main>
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
        ask = escaped(label("walkthrough-ask-first")),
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
    let (puzzle, geometry) = (deduction.position.puzzle(), deduction.position.puzzle().geometry());
    let clue_rules = geometry.has_clues().then(|| rules_in_full(geometry)).into_iter().flatten();
    let rules = [plain_rule(puzzle)].into_iter().chain(clue_rules).join(" ");
    let terms = say!("walkthrough-terms", kinds = or(house_kinds(geometry)));
    let controls =
        format!("<p class=\"controls\">{}</p>\n", escaped(&say!("walkthrough-controls")));
    [rules, terms, facts].map(|text| element("p", &text)).concat() + &controls
}

/// The page's frames so far.
struct Sections<'a> {
    puzzle: &'a Puzzle,
    shapes: Gallery,
    /// That of the tallest drawing.
    height: f32,
    html: String,
    count: usize,
    /// Those whose idea has been stated.
    introduced: Vec<Technique>,
}

impl<'a> Sections<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let (shapes, html, count, introduced) = Default::default();
        Self { puzzle, shapes, height: FIGURE_WIDTH, html, count, introduced }
    }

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
        let number =
            frame.numbers().filter(|_| matches!(frame.scene, Scene::Step(..))).map(|it| it.0);
        let heading = number.map_or(wording.title.clone(), |it| format!("{it}. {}", wording.title));
        let mut asides = Vec::from_iter(frame.premise().map(|premise| premise + "."));
        let question = match frame.scene {
            Scene::Step(_, step) => {
                if !self.introduced.contains(&step.technique) {
                    self.introduced.push(step.technique);
                    asides.push(Lesson::of(step.technique).summary.to_owned());
                }
                let place = frame.voice().whereabouts(step).to_string();
                Some((say!("walkthrough-ask-step", place), !step.technique.is_single()))
            }
            Scene::Singles(_) => Some((say!("walkthrough-ask-singles"), false)),
            _ => None,
        };
        let question = question.map(|(text, needs_candidates)| {
            (text, self.draw(&frame.grid, &Picture::bare(needs_candidates)))
        });
        let words = element("small", &asides.join(" ")) + &wording_html(&wording);
        let shapes = self.draw(&frame.grid, &wording.picture);
        self.add(number, frame.assumptions.len(), &shapes, question, &heading, &words);
    }

    /// Returns the places of the drawing's shapes.
    fn draw(&mut self, grid: &Grid, picture: &Picture) -> String {
        let mut canvas = Canvas::default();
        let figure = Figure { puzzle: self.puzzle, grid, picture };
        self.height = self.height.max(figure.draw(&mut canvas, point(0.0, 0.0), FIGURE_WIDTH));
        self.shapes.add(&canvas).iter().join(" ")
    }

    /// A `question` comes with the shapes of the bare grid that it is asked over.
    fn add(
        &mut self,
        step: Option<usize>,
        depth: usize,
        shapes: &str,
        question: Option<(String, String)>,
        heading: &str,
        words: &str,
    ) {
        self.count += 1;
        let (kind, number) = step.map_or(("frame", self.count), |number| ("step", number));
        let id = format!("{kind}-{number}");
        let question = question.map(|(text, bare)| {
            format!("<p class=\"question\" data-shapes=\"{bare}\">{}</p>\n", escaped(&text))
        });
        let (heading, question) = (element("h2", heading), question.unwrap_or_default());
        self.html += &format!(
            "<section id=\"{id}\" style=\"--depth:{depth}\" data-shapes=\"{shapes}\">\n\
             {heading}{question}{words}</section>\n"
        );
    }
}
