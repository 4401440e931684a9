//! `whydoku rate`

use std::io::{self, IsTerminal};

use clap::Args;
use serde::Serialize;
use whydoku::rating::{Difficulty, Grade, Minutes, Rater, SeRating, Unrated};
use whydoku::render::Page;
use whydoku::{Puzzle, say};

use crate::batch::{Batch, Pace};
use crate::input::InputArgs;
use crate::output::Output;
use crate::session::{Session, Status};
use crate::terminal::wants_color;

const EXAMPLES: &str = "\
Examples:
  # Level, rating and hard steps
  whydoku rate puzzle.txt
  # ER/EP/ED, a line a puzzle
  whydoku rate --se book.txt
  # The time that each takes people
  whydoku rate --minutes book.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct RateArgs {
    /// Print only the Sudoku Explainer rating, as ER/EP/ED
    #[arg(long)]
    se: bool,
    /// Print only the predicted solving time, in minutes
    #[arg(long, conflicts_with = "se")]
    minutes: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Default, Serialize)]
struct Answer {
    #[serde(flatten)]
    grade: Option<Grade>,
    #[serde(flatten)]
    rating: Option<SeRating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<Minutes>,
    /// Why something that was asked for is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    unrated: Option<Unrated>,
}

impl Answer {
    /// Works out what was asked for, as far as it can be.
    fn fill(
        &mut self,
        rater: &Rater,
        puzzle: &Puzzle,
        args: &RateArgs,
        shows_minutes: bool,
    ) -> Result<(), Unrated> {
        if args.minutes {
            self.minutes = Some(rater.minutes(puzzle)?);
        } else if args.se {
            self.rating = Some(rater.rate_up_to(puzzle, Difficulty::MAX)?);
        } else {
            let (grade, workload) = match shows_minutes {
                true => rater.grade_with_workload(puzzle)?,
                false => (rater.grade(puzzle)?, None),
            };
            (self.grade, self.minutes) = (Some(grade), workload.as_ref().map(Minutes::from));
            self.rating = Some(rater.rate(puzzle)?);
        }
        Ok(())
    }
}

pub fn run(args: &RateArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let batch = Batch::open(&args.input, session)?;
    let shows_minutes = session.json || !batch.is_collection();
    let answer = |puzzle: &Puzzle| {
        let mut answer = Answer::default();
        let rater = Rater::new(session.solver.started());
        answer.unrated = answer.fill(&rater, puzzle, args, shows_minutes).err();
        answer
    };
    let draws_histogram = batch.is_collection() && !session.json && io::stderr().is_terminal();
    let mut by_rating = Vec::new();
    let status = batch.answer(
        Pace::Slow,
        out,
        |entries| entries.iter().map(|entry| answer(entry.position.puzzle())).collect(),
        |out, turn, answer| {
            by_rating
                .extend(answer.rating.iter().filter(|_| draws_histogram).map(|rating| rating.er));
            match (&answer.grade, &answer.rating) {
                _ if session.json => out.json(&answer)?,
                (Some(grade), Some(rating)) if !turn.in_collection => {
                    let mut page = session.page();
                    page.rating_with_minutes(turn.puzzle(), grade, rating, answer.minutes);
                    out.text += &page.finish();
                }
                (Some(grade), None)
                    if !turn.in_collection && answer.unrated == Some(Unrated::Variant) =>
                {
                    let mut page = session.page();
                    page.variant_rating(turn.puzzle(), grade);
                    out.text += &page.finish();
                }
                _ => out.line(line(&answer)),
            }
            // A variant's level is the whole of its answer.
            if answer.grade.is_some() && answer.unrated == Some(Unrated::Variant) {
                return Ok(Status::Done);
            }
            if let Some(why) = answer.unrated {
                turn.note(out, say!("rate-unrated", why = why.to_string()))?;
            }
            Ok(match answer.unrated {
                None => Status::Done,
                Some(Unrated::Multiple | Unrated::NoSolution) => Status::No,
                Some(_) => Status::Unknown,
            })
        },
    )?;
    if !by_rating.is_empty() && log::log_enabled!(log::Level::Warn) {
        let mut style = session.style;
        style.color = wants_color(&io::stderr());
        let mut page = Page::new(style);
        page.histogram(&by_rating);
        out.flush()?;
        let _ = io::Write::write_all(&mut io::stderr(), format!("\n{}", page.finish()).as_bytes());
    }
    Ok(status)
}

fn line(answer: &Answer) -> String {
    let rating = match (&answer.rating, answer.unrated) {
        (Some(rating), _) => rating.to_string(),
        (None, None) if let Some(minutes) = answer.minutes => minutes.to_string(),
        (None, Some(Unrated::Multiple)) => "multiple".to_owned(),
        (None, Some(Unrated::NoSolution)) => "none".to_owned(),
        (None, Some(Unrated::Variant)) => "variant".to_owned(),
        (None, _) => "unknown".to_owned(),
    };
    match answer.grade {
        Some(grade) => format!(
            "{:7}  {rating:14}  {}",
            grade.level,
            grade.hardest.map_or("unknown", |hardest| hardest.id())
        ),
        None => rating,
    }
}
