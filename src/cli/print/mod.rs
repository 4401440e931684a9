//! `whydoku print`

mod exercises;
mod file;

use std::path::PathBuf;

use whydoku::render::paper::{Paper, PerPage, Worksheet};
use whydoku::say;

use crate::files;
use crate::input::InputArgs;
use crate::output::Output;
use crate::recipe::RecipeArgs;
use crate::session::{Session, Status};
use crate::values::one_of;
use file::Target;

const EXAMPLES: &str = "\
Examples:
  # Your own puzzles
  whydoku print book.txt -o sheet.pdf
  # New ones, with a key and steps
  whydoku print -n 12 --needs x-wing --answers --steps -o pack.pdf
  # For small children
  whydoku print -n 6 --size 4 --clues 8 --per-page 6 -o sheet.html
  # An arithmetic lesson
  whydoku print -n 4 --size 6 --variant killer --answers -o sums.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PrintArgs {
    /// The file to write; its name ends in .pdf, .html or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Puzzles on each page [default: by their size and number]
    #[arg(long, value_name = "N", value_parser = one_of(&PER_PAGE))]
    per_page: Option<PerPage>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(&PAPERS))]
    paper: Paper,
    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add the solutions, on pages of their own
    #[arg(long)]
    answers: bool,
    /// Add each puzzle's key step, drawn and worded
    #[arg(long)]
    steps: bool,
    /// Print the candidates of each open cell
    #[arg(long, alias = "candidates")]
    pencil_marks: bool,
    /// A TrueType or OpenType font for a PDF [default: DejaVu Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    input: InputArgs,
}

const PER_PAGE: [(&str, PerPage); 4] =
    [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

pub fn run(args: &PrintArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    anyhow::ensure!(!session.json, say!("print-no-json"));
    let target = Target::new(&args.output, args.font.as_deref())?;
    let (exercises, status) = exercises::gather(args, session, out)?;
    if exercises.is_empty() {
        log::error!("{}", say!("print-not-written", file = files::name(&args.output)));
        return Ok(if status == Status::Done { Status::BadInput } else { status });
    }
    let mut worksheet = Worksheet::default();
    worksheet.title = args.title.clone().unwrap_or_default();
    worksheet.paper = args.paper;
    worksheet.per_page = args.per_page;
    worksheet.pencil_marks = args.pencil_marks;
    target.write(&worksheet.lay_out(&exercises))?;
    Ok(status)
}
