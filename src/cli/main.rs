//! The `whydoku` command.

mod args;
mod batch;
mod check;
mod completions;
mod convert;
mod count;
mod diagnostic;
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
mod print;
mod rate;
mod recipe;
mod session;
mod solve;
mod telling;
mod terminal;
mod usage;
mod values;
mod verify;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use session::{Session, Status};

fn main() -> ExitCode {
    whydoku::text::Screen::CommandLine.add_pointers();
    let cli = match Cli::try_parse_from(usage::arguments()) {
        Ok(cli) => cli,
        Err(answer) => return usage::show(answer).into(),
    };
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
        Command::Print(args) => print::run(args, &session, out),
        #[cfg(feature = "play")]
        Command::Play(args) => play::run(args, &session, out),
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
