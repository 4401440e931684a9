//! `whydoku print`

mod course;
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
pub use file::Target;

const EXAMPLES: &str = "\
Examples:
  # Your own puzzles
  whydoku print book.txt -o sheet.pdf
  # New ones, with a key and steps
  whydoku print -n 12 --needs x-wing --answers --steps -o pack.pdf
  # For small children
  whydoku print -n 4 --size 4 --beginner --steps -o sheet.html
  # Lessons, exercises and puzzles
  whydoku print --course easy..pointing -o course.pdf
  # An arithmetic lesson
  whydoku print -n 4 --size 6 --variant killer --answers -o sums.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PrintArgs {
    /// The file to write; its name ends in .pdf, .html or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Make a booklet over these levels or techniques, with -n puzzles for each [default: 4]
    #[arg(long, value_name = "FROM..TO", conflicts_with_all = NOT_IN_A_COURSE)]
    course: Option<String>,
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
    #[arg(long, alias = "candidates", conflicts_with = "beginner")]
    pencil_marks: bool,
    /// A TrueType or OpenType font for a PDF [default: DejaVu Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    input: InputArgs,
}

/// A course chooses its own puzzles.
const NOT_IN_A_COURSE: [&str; 13] = [
    "inputs",
    "jigsaw",
    "variant",
    "level",
    "beginner",
    "needs",
    "techniques",
    "se",
    "minutes",
    "symmetry",
    "minimal",
    "clues",
    "pencil_marks",
];
const PER_PAGE: [(&str, PerPage); 4] =
    [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];
pub const PAPERS: [(&str, Paper); 2] = [("a4", Paper::A4), ("letter", Paper::Letter)];

pub fn run(args: &PrintArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    anyhow::ensure!(!session.json, say!("print-no-json"));
    let target = Target::new(&args.output, args.font.as_deref())?;
    let mut worksheet = Worksheet::default();
    worksheet.title = args.title.clone().unwrap_or_default();
    worksheet.paper = args.paper;
    worksheet.per_page = args.per_page;
    worksheet.pencil_marks = args.pencil_marks;
    worksheet.is_for_beginners = args.recipe.wish.beginner;
    let (document, status) = match &args.course {
        Some(range) => match course::gather(range, &args.recipe, session)? {
            Ok(chapters) => (Some(worksheet.lay_out_course(&chapters)), Status::Done),
            Err(unmet) => (None, out.error(unmet).map(|()| Status::Unknown)?),
        },
        None => {
            let (exercises, status) = exercises::gather(args, session, out)?;
            ((!exercises.is_empty()).then(|| worksheet.lay_out(&exercises)), status)
        }
    };
    let Some(document) = document else {
        log::error!("{}", say!("print-not-written", file = files::name(&args.output)));
        return Ok(if status == Status::Done { Status::BadInput } else { status });
    };
    target.write(&document).map(|()| status)
}
