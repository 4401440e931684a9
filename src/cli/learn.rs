//! `whydoku learn`

use std::path::PathBuf;

use anyhow::bail;
use whydoku::board::Grid;
use whydoku::lesson::Lesson;
use whydoku::render::lesson_json;
use whydoku::render::paper::{Document, lessons_html};
use whydoku::say;

use crate::files;
use crate::output::Output;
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
  whydoku learn hard --html hard.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct LearnArgs {
    /// A technique, by any of its names; or a family or a level [default: all]
    #[arg(value_name = "ID", value_parser = values::topic(), hide_possible_values = true)]
    words: Vec<String>,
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
    if args.html.is_some() || args.svg.is_some() {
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
    args.html.iter().try_for_each(|path| files::replace(path, lessons_html(lessons).as_bytes()))
}
