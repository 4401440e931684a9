//! Help, and what is said of a command line that cannot be run.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use whydoku::{Position, say};

use crate::session::Status;
use crate::terminal;

/// The command line, with a space before any puzzle that starts with a dash, lest it pass for a flag.
pub fn arguments() -> impl Iterator<Item = OsString> {
    let is_puzzle = |text: &&str| {
        text.starts_with('-')
            && !text.contains(char::is_lowercase)
            && text.parse::<Position>().is_ok()
    };
    env::args_os().map(move |word| {
        word.to_str().filter(is_puzzle).map(|puzzle| format!(" {puzzle}").into()).unwrap_or(word)
    })
}

/// What a flag says in a command line that the parser has not read.
pub fn early_value(flag: &str) -> Option<String> {
    let words = env::args_os().take_while(|word| word != "--");
    let words: Vec<_> = words.map(|word| word.to_string_lossy().into_owned()).collect();
    words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix(flag)? {
        "" => words.get(at + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    })
}

/// Prints what the parser has to say, which may be help that was asked for.
pub fn show(mut answer: clap::Error) -> Status {
    terminal::choose_color(
        early_value("--color").and_then(|it| it.parse().ok()).unwrap_or_default(),
    );
    if let Some(ContextValue::String(word)) = answer.get(ContextKind::InvalidSubcommand)
        && (Path::new(word).is_file() || word.parse::<Position>().is_ok())
    {
        let tip = say!("usage-no-command");
        answer.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    match answer.print().and_then(|()| io::stdout().flush()) {
        _ if answer.use_stderr() => Status::BadInput,
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {}: {error}", say!("batch-cannot-write"));
            Status::BadInput
        }
        _ => Status::Done,
    }
}
