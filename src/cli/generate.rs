//! `whydoku generate`

use clap::Args;
use whydoku::Puzzle;
use whydoku::format::{Format, Writer};

use crate::input::RuleArgs;
use crate::output::Output;
use crate::recipe::RecipeArgs;
use crate::session::{Session, Status};
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # Ten hard, symmetric puzzles
  whydoku generate -n 10 --level hard --symmetry half-turn
  # The same twelve on any machine
  whydoku generate -n 12 --needs x-wing --seed 7
  # For a small child
  whydoku generate --size 4 --clues 8 --to grid
  # A jigsaw
  whydoku generate --jigsaw --size 7 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// The format to write [default: line, or json if there are rules that a line cannot carry]
    #[arg(long, value_name = "FORMAT", conflicts_with = "json", value_parser = values::format())]
    to: Option<Format>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &GenerateArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut writer = args.to.or(session.json.then_some(Format::Json)).map(Writer::new);
    let status = args.recipe.make(&args.rules, session, out, |out, puzzle| {
        let writer = writer.get_or_insert_with(|| Writer::new(one_line_format(&puzzle)));
        Ok(writer.push(&mut out.text, &puzzle.into())?)
    })?;
    writer.into_iter().for_each(|writer| writer.finish(&mut out.text));
    Ok(status)
}

/// A line of cells, or of JSON if the cells alone would lose a rule.
pub fn one_line_format(puzzle: &Puzzle) -> Format {
    if Format::Line.can_hold(puzzle) { Format::Line } else { Format::Json }
}
