//! The commands, and the flags that all of them take.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{ArgAction, Args, ColorChoice, Parser, Subcommand};
use whydoku::Explainer;
use whydoku::trace::TechniqueSet;

use crate::session::Session;
use crate::values;
use crate::{
    check, completions, convert, count, explain, generate, hint, learn, man, print, rate, solve,
    verify,
};

const EXAMPLES: &str = "\
Examples:
  # Make a puzzle to try things on
  whydoku generate --level hard > puzzle.txt
  # Solve it step by step, with reasons
  whydoku explain puzzle.txt
  # Does it have exactly one solution?
  whydoku check puzzle.txt
  # Make a worksheet
  whydoku print -n 4 --level easy -o sheet.pdf

Exit status: 0 done, 1 the answer is no, 2 bad usage or input, 3 a limit came first.";

/// Solves sudoku the way a person does, and says why.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, name = "whydoku", bin_name = "whydoku", max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: CommonArgs,
}

// Describing every command's flags would be a large part of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print every solution, in lexicographic order
    Solve(solve::SolveArgs),
    /// Solve step by step, with reasons, and branch when stuck
    Explain(explain::ExplainArgs),
    /// Give the least that gets you moving, or find your mistake
    Hint(hint::HintArgs),
    /// Say whether a puzzle has one solution, and what would mend it
    Check(check::CheckArgs),
    /// Count the solutions
    Count(count::CountArgs),
    /// Give the level, the hardest technique and the SE rating
    Rate(rate::RateArgs),
    /// Make new puzzles, by level or by technique
    Generate(generate::GenerateArgs),
    /// List the techniques, or teach one with a drawn example
    Learn(learn::LearnArgs),
    /// Make worksheets, with an answer key and worked steps
    Print(print::PrintArgs),
    /// Type a puzzle in, or solve one with a tutor
    #[cfg(feature = "play")]
    Play(crate::play::PlayArgs),
    /// Write puzzles in another format
    Convert(convert::ConvertArgs),
    /// Check a saved trace, step by step
    Verify(verify::VerifyArgs),
    /// Print the script that completes commands and flags in a shell
    Completions(completions::CompletionsArgs),
    /// Print the manual page
    Man(man::ManArgs),
}

#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct CommonArgs {
    /// Write one JSON object a puzzle, a line each
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// Threads to use; the output is the same for any number [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = values::from_one)]
    pub threads: Option<NonZeroUsize>,
    /// Answer "unknown" for a puzzle that takes longer than this
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::seconds)]
    pub timeout: Option<Duration>,
    /// Say more on standard error
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
    /// Print only errors on standard error
    #[arg(short, long, global = true, conflicts_with = "verbose")]
    pub quiet: bool,
}

#[derive(Args)]
pub struct TechniqueArgs {
    /// Technique ids, families or levels, with commas between; -ID takes one out; `all` adds nested nets
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = values::techniques(), hide_possible_values = true)]
    pub techniques: Option<TechniqueSet>,
}

impl TechniqueArgs {
    pub fn explainer(&self, session: &Session) -> Explainer {
        let explainer = Explainer::new().with_solver(session.solver);
        self.techniques.into_iter().fold(explainer, Explainer::with_techniques)
    }
}

/// A `--limit` flag's value, in which 0 means none.
pub fn limit(flag: Option<u64>, default: u64) -> u64 {
    match flag {
        None => default,
        Some(0) => u64::MAX,
        Some(limit) => limit,
    }
}
