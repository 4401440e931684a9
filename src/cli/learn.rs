//! `whydoku learn`

use std::path::PathBuf;

use anyhow::{bail, ensure};
use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::render::lesson_json;
use whydoku::render::paper::{Document, Paper, Worksheet, lessons_html};
use whydoku::say;

use crate::files;
use crate::output::Output;
use crate::print::{PAPERS, Target};
use crate::session::{Session, Status};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # List the techniques
  whydoku learn
  # The idea, and an example
  whydoku learn x-wing
  # List one family
  whydoku learn fish
  # One level's lessons as a web page
  whydoku learn hard --html hard.html
  # On paper, with small grids
  whydoku learn medium --size 6 -o lessons.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct LearnArgs {
    /// A technique, by any of its names; or a family or a level [default: all]
    #[arg(value_name = "ID", value_parser = values::topic(), hide_possible_values = true)]
    words: Vec<String>,
    /// Show the examples on a grid of this size: 4, 6 or 9; a technique not met on one is left out
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = values::size())]
    size: usize,
    /// Write the lessons as pages to print; the name ends in .pdf, .html or .svg
    #[arg(short, long, value_name = "FILE", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// The size of those pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = values::one_of(&PAPERS))]
    paper: Paper,
    /// Write the lessons as one web page that needs no other file
    #[arg(long, value_name = "FILE", conflicts_with = "json", value_parser = values::file(&["html", "htm"]))]
    html: Option<PathBuf>,
    /// Write one technique's example as a picture for a slide
    #[arg(long, value_name = "FILE", conflicts_with = "json", requires = "words", value_parser = values::file(&["svg"]))]
    svg: Option<PathBuf>,
}

pub fn run(args: &LearnArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let lessons = match &args.words[..] {
        [] => Lesson::all(),
        words => Lesson::named(&words.join(" "))?,
    };
    let lessons: Vec<_> = lessons.into_iter().filter_map(|it| it.on_size(args.size)).collect();
    ensure!(!lessons.is_empty(), say!("learn-none-of-size", size = args.size));
    if args.output.is_some() || args.html.is_some() || args.svg.is_some() {
        write_files(args, &lessons)?;
    } else if session.json {
        for lesson in &lessons {
            out.line(whydoku::text::json(&lesson_json(lesson))?);
        }
    } else {
        let mut page = session.page();
        if let [lesson] = &lessons[..] {
            page.lesson(lesson);
        } else {
            page.catalogue(&lessons);
            page.paragraph(&say!("learn-pick-one"));
        }
        out.text += &page.finish();
    }
    Ok(Status::Done)
}

fn write_files(args: &LearnArgs, lessons: &[Lesson]) -> anyhow::Result<()> {
    if let Some(path) = &args.svg {
        let [lesson] = lessons else {
            bail!(say!("learn-several-for-svg", count = lessons.len()));
        };
        let (position, step) = lesson.example();
        let slide = Document::slide(position.puzzle(), &Grid::from(&position), &step);
        files::replace(path, slide.svg().as_bytes())?;
    }
    if let Some(path) = &args.output {
        let mut sheets = Worksheet::default();
        sheets.paper = args.paper;
        Target::new(path, None)?.write(&sheets.lay_out_lessons(lessons))?;
    }
    args.html.iter().try_for_each(|path| files::replace(path, lessons_html(lessons).as_bytes()))
}
