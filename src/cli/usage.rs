//! Help, and what is said of a command line that cannot be run.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use whydoku::{Position, say};

use crate::session::Status;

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

/// Prints what the parser has to say, which may be help that was asked for.
pub fn show(mut answer: clap::Error) -> Status {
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
