//! `whydoku completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::args::Cli;
use crate::output::Output;
use crate::session::Status;

const EXAMPLES: &str = "\
Examples:
  # For bash: source the file in .bashrc
  whydoku completions bash > whydoku.bash
  # For zsh: put the file on your fpath
  whydoku completions zsh > _whydoku
  # For fish: ~/.config/fish/completions
  whydoku completions fish > whydoku.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &CompletionsArgs, out: &mut Output) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "whydoku", &mut script);
    out.text += str::from_utf8(&script)?;
    Ok(Status::Done)
}
