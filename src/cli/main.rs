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
mod language;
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
mod summaries;
mod telling;
mod terminal;
mod unread;
mod usage;
mod values;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use whydoku::Language;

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
    Solve(solve::SolveArgs),
    Explain(explain::ExplainArgs),
    Hint(hint::HintArgs),
    Check(check::CheckArgs),
    Count(count::CountArgs),
    Rate(rate::RateArgs),
    Generate(generate::GenerateArgs),
    Learn(learn::LearnArgs),
    Practice(practice::PracticeArgs),
    Progress(progress::ProgressArgs),
    Print(print::PrintArgs),
    #[cfg(feature = "play")]
    Play(play::PlayArgs),
    #[cfg(feature = "serve")]
    Serve(serve::ServeArgs),
    Convert(convert::ConvertArgs),
    Verify(verify::VerifyArgs),
    Completions(completions::CompletionsArgs),
    Man(man::ManArgs),
}

impl Cli {
    fn described() -> clap::Command {
        summaries::add(Self::command())
    }
}

fn main() -> ExitCode {
    whydoku::text::Screen::CommandLine.add_pointers();
    let language = language::choose();
    let cli = match Cli::try_parse_from(usage::arguments()) {
        Ok(cli) if language.is_ok() => cli,
        parsed => {
            let again = || Cli::described().try_get_matches_from(usage::arguments()).err();
            let answer = match language {
                Err(fault) => Some(clap::Error::raw(
                    clap::error::ErrorKind::InvalidValue,
                    format!("{fault:#}\n"),
                )),
                Ok(_) => again().or(parsed.err()),
            };
            return answer.map_or(Status::BadInput, usage::show).into();
        }
    };
    terminal::choose_color(cli.common.color);
    diagnostic::start_logging(&cli.common);
    let status = run(&cli, language.unwrap_or_default()).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Done;
        }
        log::error!("{error:#}");
        Status::BadInput
    });
    status.into()
}

fn run(cli: &Cli, language: Option<Language>) -> anyhow::Result<Status> {
    let session = Session::new(&cli.common, language)?;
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
