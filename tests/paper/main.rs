//! Lessons, worksheets, slides and the walkthrough.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod browser;
mod course;
mod lessons;
#[cfg(feature = "pdf")]
mod pdf;
mod walkthrough;
mod webdriver;
mod worksheets;

use common::Run;
use tempfile::TempDir;
use whydoku::format::push_line;
use whydoku::lesson::Lesson;
use whydoku::trace::Technique;
use whydoku::{Position, Solver};

const SMALL: &str = ".3.2..4..1..3.2.";
const MARKUP: &str = "</title><script>alert(1)</script> & <b>";

/// A file in a folder of its own, which goes when this does.
struct Scratch {
    path: String,
    _folder: TempDir,
}

impl Scratch {
    fn new(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().join(name).display().to_string(), _folder: folder }
    }

    /// Runs a command whose last flag wants this file's name.
    fn attempt(&self, stdin: &str, args: &[&str]) -> Run {
        common::pipe(stdin, &[args, &[&self.path]].concat())
    }

    fn text(&self) -> String {
        common::read(&self.path)
    }
}

/// The file that a successful command writes.
fn written(name: &str, stdin: &str, args: &[&str]) -> Scratch {
    let file = Scratch::new(name);
    let run = file.attempt(stdin, args);
    assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run:?}");
    file
}

/// The lines of text on each page of an SVG, which must be well formed.
fn svg_pages(svg: &str) -> Vec<Vec<String>> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = |page: roxmltree::Node| {
        let texts = page.children().filter(|node| node.has_tag_name("text"));
        texts.map(|text| text.text().unwrap_or_default().to_owned()).collect()
    };
    document.descendants().filter(|node| node.has_tag_name("g")).map(texts).collect()
}

fn json_of(position: &Position) -> String {
    serde_json::to_string(&whydoku::format::to_json(position)).unwrap()
}

/// The puzzle that a lesson's example comes from, and its solution as a line.
fn puzzle_needing(technique: Technique) -> (String, String) {
    let puzzle = Lesson::of(technique).example().0.puzzle().clone();
    let mut solution = String::new();
    push_line(&mut solution, &puzzle, &Solver::new().unique_solution(&puzzle).unwrap());
    (json_of(&puzzle.into()), solution.trim().to_owned())
}
