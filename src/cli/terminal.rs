//! What the terminal can show.

use std::env;
use std::io::IsTerminal;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;

use clap::ColorChoice;

pub fn wants_color(choice: ColorChoice, stream: &impl IsTerminal) -> bool {
    let is_unwanted = || {
        env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb")
    };
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => stream.is_terminal() && !is_unwanted(),
    }
}

/// The width of the stream's terminal, or else what `COLUMNS` says.
pub fn columns(stream: impl Stream) -> Option<usize> {
    let measured = terminal_size::terminal_size_of(stream).map(|(width, _)| width.0.into());
    measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).filter(|&columns| columns > 0)
}

/// Whether the locale lets us draw with more than ASCII.
#[cfg(feature = "play")]
pub fn has_unicode() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8")
}
