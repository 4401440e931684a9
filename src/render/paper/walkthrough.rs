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
use crate::board::{Candidate, Contradiction, Grid, Puzzle, Rule, Solution};
use crate::deduce::{Cut, Deduction};
use crate::render::Detail;
use crate::search::Verdict;
use crate::text::counted;
use crate::trace::{End, Event, Step};
use crate::wording::{Picture, Role, Voice, Wording};

const FIGURE_WIDTH: f32 = 400.0;

/// One page that steps through `deduction`, and needs no other file and no network.
pub fn walkthrough_html(deduction: &Deduction, detail: Detail) -> String {
    let (puzzle, start) = (deduction.position.puzzle(), Grid::from(&deduction.position));
    let mut reel = Reel {
        puzzle,
        solutions: &deduction.solutions,
        folds_singles: !deduction.trace.summary().is_all_singles() && !detail.all_steps,
        unfolds_arguments: detail.all_steps,
        assumptions: Vec::new(),
        singles: Vec::new(),
        shapes: HashMap::new(),
        height: FIGURE_WIDTH,
        frames: String::new(),
    };
    reel.frame(None, "The puzzle", &introduction(deduction), &start, &Picture::default());
    deduction.trace.walk(&start, |event, grid, depth| reel.tell(event, grid, depth));

    let title = puzzle.title().unwrap_or("Sudoku, step by step");
    let shapes = reel.shapes.iter().sorted_by_key(|(_, index)| *index).map(|(shape, _)| shape);
    let body = format!(
        r#"<svg id="board" role="img" aria-label="The grid at this step" viewBox="0 0 {size}" {INHERITED}></svg>
<main>
{heading}{frames}</main>
<nav>
<button id="first" title="Home">Start</button>
<button id="back" title="Left arrow">Back</button>
<output id="place"></output>
<button id="next" title="Right arrow">Next</button>
<button id="last" title="End">End</button>
</nav>
<template><svg>
{shapes}
</svg></template>
<script type="module">
{script}</script>
"#,
        size = point(FIGURE_WIDTH, reel.height),
        heading = element("h1", title),
        frames = reel.frames,
        shapes = shapes.format("\n"),
        script = include_str!("walkthrough.js"),
    );
    html_page(title, concat!(include_str!("prose.css"), include_str!("walkthrough.css")), &body)
}

fn introduction(deduction: &Deduction) -> String {
    let verdict = match (deduction.verdict, deduction.solutions.is_empty(), deduction.cut) {
        (Verdict::Unknown, ..) => "A limit came before its solutions were counted.",
        (Verdict::None, ..) => "It has no solution, and the steps show why.",
        (_, true, None) => "The work done on it so far has a mistake, and leads nowhere.",
        (Verdict::Unique, ..) => "It has exactly one solution.",
        (Verdict::Multiple, ..) => "It has several solutions, so reasoning alone cannot finish it.",
    };
    let cut = match deduction.cut {
        None => String::new(),
        Some(Cut::Solutions) => {
            format!(" This page stops after {}.", counted(deduction.solutions.len(), "solution"))
        }
        Some(_) => " This page stops where a limit was reached.".to_owned(),
    };
    let summary = deduction.trace.summary();
    let hardest =
        summary.techniques.keys().last().map(|t| format!(", of which the hardest is {t}"));
    let steps = counted(summary.steps(), "step") + &hardest.unwrap_or_default();
    [
        &format!("{verdict} The solve takes {steps}.{cut}"),
        "r1c2 is the cell in row 1, column 2. Small digits are candidates: what a cell could \
         still take.",
        "Move with the buttons or the arrow keys. Enter opens what is folded.",
    ]
    .map(|text| element("p", text))
    .concat()
}

/// The frames so far.
struct Reel<'a> {
    puzzle: &'a Puzzle,
    solutions: &'a [Solution],
    folds_singles: bool,
    unfolds_arguments: bool,
    assumptions: Vec<Candidate>,
    /// A run that is waiting to be told, with each step's number and the grid before it.
    singles: Vec<(usize, &'a Step, Grid)>,
    /// Each shape's markup, and its place among the page's shapes.
    shapes: HashMap<String, usize>,
    /// That of the tallest drawing.
    height: f32,
    frames: String,
}

impl<'a> Reel<'a> {
    fn tell(&mut self, event: Event<'a>, grid: &Grid, depth: usize) {
        self.assumptions.truncate(depth);
        if let Event::Step(number, step) = event
            && self.folds_singles
            && step.technique.is_single()
        {
            return self.singles.push((number, step, grid.clone()));
        }
        self.tell_singles();
        let voice = Voice { grid, symbols: self.puzzle.symbols() };
        match event {
            Event::Step(number, step) => self.step(number, step, grid),
            Event::Assume(branch) if branch.trace.is_unexplored() => {}
            Event::Assume(branch) => {
                self.assumptions.push(branch.assume);
                let mut picture = Picture::default();
                picture.mark_as([branch.assume], Role::Placed, "supposed");
                let heading = format!("Suppose {}", voice.assignment(branch.assume));
                self.frame(None, &heading, "", grid, &picture);
            }
            Event::End(end) => self.end(end, &voice),
        }
    }

    fn step(&mut self, number: usize, step: &Step, grid: &Grid) {
        let wording = Wording::of(step, grid, self.puzzle.symbols());
        let words = wording_html(&wording, self.unfolds_arguments);
        let heading = format!("{number}. {}", wording.title);
        self.frame(Some(number), &heading, &words, grid, &wording.picture);
    }

    /// A run of singles is one frame, with its steps folded below it.
    fn tell_singles(&mut self) {
        let run = std::mem::take(&mut self.singles);
        let [(first, _, grid), .., (last, ..)] = &run[..] else {
            return run.iter().for_each(|(number, step, grid)| self.step(*number, step, grid));
        };
        let placed = run.iter().flat_map(|(_, step, _)| &step.placements).copied().collect_vec();
        let text = Voice { grid, symbols: self.puzzle.symbols() }.assignments(&placed, "and");
        let mut picture = Picture::default();
        picture.mark(placed, Role::Placed);
        let words = element("p", &format!("Place {text}."));
        self.frame(None, &format!("{first}–{last}. Singles"), &words, grid, &picture);
        self.frames += "<details class=\"run\"><summary>One at a time</summary>\n";
        run.iter().for_each(|(number, step, grid)| self.step(*number, step, grid));
        self.frames += "</details>\n";
    }

    fn end(&mut self, end: &End, voice: &Voice) {
        let mut picture = Picture::default();
        let (heading, text) = match end {
            End::Solved => {
                let place =
                    voice.grid.solution().and_then(|s| self.solutions.binary_search(&s).ok());
                let which = place.filter(|_| self.solutions.len() > 1);
                let heading = which.map(|index| format!("Solution {}", index + 1));
                (heading.unwrap_or("Solved".to_owned()), "Every cell is filled.".to_owned())
            }
            End::Contradiction(cause) => {
                picture.houses = match *cause {
                    Contradiction::Clash(clash) => vec![clash.house],
                    Contradiction::Empty(Rule::Place(house, _)) => vec![house],
                    Contradiction::Empty(Rule::Cell(cell)) => {
                        voice.grid.geometry().houses_of(cell).to_vec()
                    }
                };
                let text = format!("This cannot be finished: {}.", voice.contradiction(*cause));
                ("Contradiction".to_owned(), text)
            }
            End::Branch { rule, .. } => {
                picture.mark_as(voice.grid.options(*rule), Role::Pattern, "tried in turn");
                let options = voice.options(*rule);
                ("Stuck".to_owned(), format!("No step applies. But {options}, so try each."))
            }
            End::Limit => return,
        };
        self.frame(None, &heading, &element("p", &text), voice.grid, &picture);
    }

    fn frame(
        &mut self,
        step_number: Option<usize>,
        heading: &str,
        words: &str,
        grid: &Grid,
        picture: &Picture,
    ) {
        let mut canvas = Canvas::default();
        let figure = Figure { puzzle: self.puzzle, grid, picture };
        self.height = self.height.max(figure.draw(&mut canvas, point(0.0, 0.0), FIGURE_WIDTH));
        let shapes = canvas.shapes.iter().map(|shape| {
            let unseen = self.shapes.len();
            *self.shapes.entry(shape.to_string()).or_insert(unseen)
        });
        let shapes = shapes.format(" ");
        let id = step_number.map(|number| format!(" id=\"step-{number}\"")).unwrap_or_default();
        let (depth, heading) = (self.assumptions.len(), escaped(heading));
        let premise = Voice { grid, symbols: self.puzzle.symbols() }.premise(&self.assumptions);
        let premise = premise.map(|premise| premise + ".").unwrap_or_default();
        self.frames += &format!(
            "<section{id} style=\"--depth:{depth}\" data-shapes=\"{shapes}\">\n\
             <h2>{heading}</h2>\n{}{words}</section>\n",
            element("small", &premise)
        );
    }
}
