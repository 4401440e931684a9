//! The `whydoku` command.

mod args;
mod batch;
mod check;
mod completions;
mod convert;
mod count;
mod diagnostic;
mod doubt;
mod explain;
mod export;
mod files;
mod generate;
mod hint;
mod input;
mod learn;
mod man;
mod output;
#[cfg(feature = "play")]
mod play;
mod practice;
mod print;
mod progress;
mod rate;
mod recipe;
mod record;
#[cfg(feature = "serve")]
mod serve;
mod session;
mod solve;
mod telling;
mod terminal;
mod unread;
mod usage;
mod values;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use session::{CommonArgs, Session, Status};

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
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: CommonArgs,
}

// Describing every command's flags would be a large part of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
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
    /// Drill a technique, or a mix of them
    Practice(practice::PracticeArgs),
    /// Show what you have practised, and what to learn next
    Progress(progress::ProgressArgs),
    /// Make worksheets with a key and worked steps, or a whole course
    Print(print::PrintArgs),
    /// Type a puzzle in, or solve one with a tutor
    #[cfg(feature = "play")]
    Play(play::PlayArgs),
    /// Run the browser app: play, watch, set, learn and teach
    #[cfg(feature = "serve")]
    Serve(serve::ServeArgs),
    /// Write puzzles in another format
    Convert(convert::ConvertArgs),
    /// Check a saved trace, step by step
    Verify(verify::VerifyArgs),
    /// Print the script that completes commands and flags in a shell
    Completions(completions::CompletionsArgs),
    /// Print the manual page
    Man(man::ManArgs),
}

fn main() -> ExitCode {
    whydoku::text::Screen::CommandLine.add_pointers();
    let cli = match Cli::try_parse_from(usage::arguments()) {
        Ok(cli) => cli,
        Err(answer) => return usage::show(answer).into(),
    };
    terminal::choose_color(cli.common.color);
    diagnostic::start_logging(&cli.common);
    let status = run(&cli).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Done;
        }
        log::error!("{error:#}");
        Status::BadInput
    });
    status.into()
}

fn run(cli: &Cli) -> anyhow::Result<Status> {
    let session = Session::new(&cli.common)?;
    let out = &mut output::Output::default();
    let status = match &cli.command {
        Command::Solve(args) => solve::run(args, &session, out),
        Command::Explain(args) => explain::run(args, &session, out),
        Command::Hint(args) => hint::run(args, &session, out),
        Command::Verify(args) => verify::run(args, &session, out),
        Command::Learn(args) => learn::run(args, &session, out),
        Command::Practice(args) => practice::run(args, &session, out),
        Command::Progress(_) => progress::run(&session, out),
        Command::Print(args) => print::run(args, &session, out),
        #[cfg(feature = "play")]
        Command::Play(args) => play::run(args, &session, out),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(args, &session, out),
        Command::Rate(args) => rate::run(args, &session, out),
        Command::Generate(args) => generate::run(args, &session, out),
        Command::Check(args) => check::run(args, &session, out),
        Command::Count(args) => count::run(args, &session, out),
        Command::Convert(args) => convert::run(args, &session, out),
        Command::Completions(args) => completions::run(args, out),
        Command::Man(_) => man::run(out),
    };
    // What was answered before a failure is still worth having.
    out.close().and(status)
}
