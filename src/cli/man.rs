//! `whydoku man`: one page, in which the flags that commands share stand once.

use std::io::{self, Write};

use clap::{Arg, Args, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use itertools::Itertools;

use crate::Cli;
use crate::output::Output;
use crate::session::Status;

const EXAMPLES: &str = "\
Examples:
  # Save it, for `man ./whydoku.1`
  whydoku man > whydoku.1";

const SHARED_HEADINGS: [&str; 3] = ["Input", "Rules", "New puzzles"];

const DESCRIPTION: &str = "\
An input is a file, - or nothing for standard input, or the puzzle itself. Its format is told from \
its content, and it may hold many puzzles. Results go to standard output, and notes and errors to \
standard error. Cells are named r3c7, counted from 1.";

const EXIT_STATUS: [(&str, &str); 5] = [
    ("0", "Done. For solve and count, that includes finding no solution."),
    ("1", "The answer is no: a puzzle is not unique, or a trace is wrong."),
    ("2", "Bad usage, or input or output that failed."),
    ("3", "A time or work limit came before the answer."),
    ("130", "Ctrl-C was pressed."),
];

const ENVIRONMENT: [(&str, &str); 7] = [
    ("WHYDOKU_LANG", "The language, unless --lang is given."),
    ("COLUMNS", "The width to fit, when the output is not a terminal."),
    ("NO_COLOR", "Turns colour off, unless --color always is given."),
    ("CLICOLOR", "0 turns colour off, unless --color always or CLICOLOR_FORCE is given."),
    ("CLICOLOR_FORCE", "Turns colour on even without a terminal, unless NO_COLOR is set."),
    ("RUST_LOG", "How much to say on standard error, in place of -v and -q."),
    ("WHYDOKU_SIMD", "Forces a search back end: avx512, avx2 or portable."),
];

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ManArgs {}

pub fn run(out: &mut Output) -> anyhow::Result<Status> {
    let (mut cli, page) = (Cli::described().disable_help_subcommand(true), &mut Vec::new());
    cli.build();
    let whole = Man::new(cli.clone());
    whole.render_title(page)?;
    whole.render_name_section(page)?;
    whole.render_synopsis_section(page)?;
    Roff::new().control("SH", ["DESCRIPTION"]).text([roman(DESCRIPTION)]).to_writer(page)?;
    for command in cli.get_subcommands() {
        describe(page, command)?;
    }
    let with_all_shared = cli.find_subcommand("print").expect("it takes inputs, and makes puzzles");
    flags(page, with_all_shared, is_shared)?;
    whole.render_options_section(page)?;
    table(page, "EXIT STATUS", &EXIT_STATUS)?;
    table(page, "ENVIRONMENT", &ENVIRONMENT)?;
    out.text += str::from_utf8(page)?;
    Ok(Status::Done)
}

fn is_shared(arg: &Arg) -> bool {
    arg.get_help_heading().is_some_and(|heading| SHARED_HEADINGS.contains(&heading))
}

fn describe(page: &mut Vec<u8>, command: &Command) -> io::Result<()> {
    let name = format!("whydoku {}", command.get_name());
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let shared = command.get_arguments().filter(|arg| is_shared(arg));
    let shared =
        shared.filter_map(Arg::get_help_heading).dedup().map(str::to_uppercase).join(" and ");
    let also = if shared.is_empty() {
        shared
    } else {
        format!(" It also takes the flags under {shared}.")
    };
    Roff::new()
        .control("SH", [&*name.to_uppercase()])
        .text([roman(format!("{about}.{also}"))])
        .to_writer(page)?;

    let mut own = Vec::new();
    flags(&mut own, command, |arg| {
        !is_shared(arg) && !arg.is_global_set() && arg.get_id() != "help"
    })?;
    // Their heading would end this command's section.
    for line in own.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.starts_with(b".SH"))
    {
        page.write_all(line)?;
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Roff::new()
        .control("PP", [])
        .control("nf", [])
        .text([roman(examples)])
        .control("fi", [])
        .to_writer(page)
}

/// Writes some of a command's flags, under their headings.
fn flags(
    page: &mut Vec<u8>,
    command: &Command,
    is_wanted: impl Fn(&Arg) -> bool,
) -> io::Result<()> {
    let chosen = command.clone().mut_args(|arg| {
        let is_hidden = !is_wanted(&arg);
        arg.hide(is_hidden)
    });
    Man::new(chosen).render_options_section(page)
}

fn table(page: &mut Vec<u8>, heading: &str, rows: &[(&str, &str)]) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    for &(name, meaning) in rows {
        roff.control("TP", []).text([bold(name)]).text([roman(meaning)]);
    }
    roff.to_writer(page)
}
