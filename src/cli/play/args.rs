//! The flags of `play`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::args::TechniqueArgs;
use crate::input::{GivensArgs, InputArgs};
use crate::recipe::WishArgs;
use crate::record::RecordArgs;
use crate::values;

const EXAMPLES: &str = "\
Examples:
  # Type in a puzzle, then solve it
  whydoku play
  # A new puzzle of about ten minutes
  whydoku play --minutes 8..12
  # Solve this one, and keep the game
  whydoku play puzzle.txt --save game.json
  # Resume it
  whydoku play game.json
  # Type in a 6x6
  whydoku play --edit --size 6

Press ? in the game for the keys.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs {
    /// Start in the editor, which says as you type whether the puzzle has one solution
    #[arg(long)]
    pub(super) edit: bool,
    /// Where to save; with no input, resume this file if it exists [default: a new file]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// The side of a new puzzle, or of the empty grid to type into [default: 9, or what other flags imply]
    #[arg(long, value_name = "N", conflicts_with = "inputs", value_parser = values::size())]
    pub(super) size: Option<usize>,
    #[arg(from_global)]
    pub(super) timeout: Option<Duration>,
    #[command(flatten)]
    pub(super) techniques: TechniqueArgs,
    #[command(flatten)]
    pub(super) record: RecordArgs,
    #[command(flatten)]
    pub(super) givens: GivensArgs,
    #[command(flatten)]
    pub(super) input: InputArgs,
    #[command(flatten)]
    pub(super) wish: WishArgs,
}
