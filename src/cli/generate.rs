//! `whydoku generate`

use clap::Args;
use whydoku::format::Format;

use crate::export::Export;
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
  whydoku generate --size 4 --beginner --to grid
  # A jigsaw
  whydoku generate --jigsaw --size 7 --json
  # An easy killer
  whydoku generate --variant killer --level easy --to rules";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// The format to write [default: line, or json for rules or symbols that a line cannot carry]
    #[arg(long, value_name = "FORMAT", value_parser = values::format())]
    to: Option<Format>,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &GenerateArgs, session: &Session, out: &mut Output) -> anyhow::Result<Status> {
    let mut export = Export::new(args.to, session)?;
    args.recipe.make(&args.rules, session, out, |out, puzzle| export.push(out, &puzzle.into()))
}
