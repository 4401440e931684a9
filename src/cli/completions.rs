//! `whydoku completions`

use clap::{Args, Command, ValueHint};
use clap_complete::Shell;

use crate::Cli;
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
    let (mut cli, mut script) = (Cli::described(), Vec::new());
    cli.build();
    clap_complete::generate(
        args.shell,
        &mut cli.mut_subcommands(offer_files_only_for_paths),
        "whydoku",
        &mut script,
    );
    out.text += str::from_utf8(&script)?;
    Ok(Status::Done)
}

fn offer_files_only_for_paths(command: Command) -> Command {
    command.mut_args(|arg| {
        let is_unhinted = arg.get_action().takes_values()
            && arg.get_possible_values().is_empty()
            && arg.get_value_hint() == ValueHint::Unknown;
        if is_unhinted { arg.value_hint(ValueHint::Other) } else { arg }
    })
}
